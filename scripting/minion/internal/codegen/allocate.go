package codegen

import (
	"slices"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// An allocation gives the machine's register for each of a program's. It is unused for one that nothing names.
type allocation []int

const unused = -1

// isIdle reports whether an instruction only copies a register to itself.
func (a allocation) isIdle(in *ir.Instr) bool {
	return isMove(in) && a[in.In[0].Reg] == a[in.Out[0]]
}

func isMove(in *ir.Instr) bool { return in.Op == ir.Machine && in.Opcode == vm.Mov }

// A web is some registers that are copied to one another and never differ while both are live, so that they can be one.
type web struct {
	members   []ir.Reg
	conflicts ir.RegSet
	isNamed   bool
	register  int
}

// allocate reports whether the machine has registers enough, from the lowest on. Memory has r0 in any case.
func allocate(p *ir.Program, lowest int) (registers allocation, fits bool) {
	webOf, moves, fits := findConflicts(p)
	if !fits {
		return nil, false
	}
	for _, move := range slices.Backward(moves) {
		join(webOf, webOf[move.In[0].Reg], webOf[move.Out[0]])
	}
	var webs []*web
	for r, w := range webOf {
		if w != nil && slices.Min(w.members) == ir.Reg(r) && ir.Reg(r) != ir.Memory {
			webs = append(webs, w)
		}
	}
	webOf[ir.Memory].register = 0
	if !colour(webs, webOf, lowest) {
		return nil, false
	}
	spread(webs, lowest)
	registers = slices.Repeat(allocation{unused}, len(webOf))
	for r, w := range webOf {
		if w != nil {
			registers[r] = w.register
		}
	}
	return registers, true
}

// findConflicts gives each register that is used a web of its own. It gives up once too many are live at once.
func findConflicts(p *ir.Program) (webOf []*web, moves []*ir.Instr, fits bool) {
	webOf = make([]*web, len(p.Names))
	of := func(r ir.Reg) *web {
		if webOf[r] == nil {
			webOf[r] = &web{members: []ir.Reg{r}, conflicts: p.NewRegSet(), isNamed: p.Names[r] != "", register: unused}
		}
		return webOf[r]
	}
	of(ir.Memory)
	liveness := p.Liveness()
	fits = true
	for _, b := range p.Blocks {
		atStart := liveness.Walk(b, func(in *ir.Instr, after ir.RegSet) {
			if in.Op == ir.Ghost || !fits {
				return
			}
			live := slices.Collect(after.All())
			fits = len(live) <= vm.Registers
			if isMove(in) {
				moves = append(moves, in)
			}
			for _, out := range in.Out {
				of(out)
				for _, other := range live {
					if other != out && (!isMove(in) || other != in.In[0].Reg) {
						of(out).conflicts.Add(other)
						of(other).conflicts.Add(out)
					}
				}
			}
		})
		for _, r := range atStart {
			of(r)
		}
	}
	return webOf, moves, fits
}

// join makes two webs one, unless they conflict. Memory stays apart, since the next tick reads r0.
func join(webOf []*web, kept, gone *web) {
	if kept == gone || kept == webOf[ir.Memory] || gone == webOf[ir.Memory] ||
		slices.ContainsFunc(gone.members, kept.conflicts.Has) {
		return
	}
	kept.members = append(kept.members, gone.members...)
	kept.conflicts.AddAll(gone.conflicts)
	kept.isNamed = kept.isNamed || gone.isNamed
	for _, r := range gone.members {
		webOf[r] = kept
	}
}

// colour gives each web the highest register that none of its conflicts has.
func colour(webs, webOf []*web, lowest int) (fits bool) {
	for _, w := range webs {
		var taken [vm.Registers]bool
		for r := range w.conflicts.All() {
			if register := webOf[r].register; register != unused {
				taken[register] = true
			}
		}
		w.register = vm.Registers - 1
		for w.register >= lowest && taken[w.register] {
			w.register--
		}
		if w.register < lowest {
			return false
		}
	}
	return true
}

// spread gives variables registers of their own while there are any to spare, and numbers those upward.
// The assembly can then name them, and a debugger can show them after their last use.
func spread(webs []*web, lowest int) {
	var users [vm.Registers]int
	for _, w := range webs {
		users[w.register]++
	}
	for _, w := range webs {
		if free := slices.Index(users[lowest:], 0) + lowest; w.isNamed && free >= lowest {
			users[w.register]--
			w.register = free
			users[free]++
		}
	}
}
