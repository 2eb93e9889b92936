package codegen

import (
	"maps"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// A location is where a value is: in one of the machine's registers, or for vm.Immediate known in advance.
type location struct {
	register int
	value    vm.Value
}

// locations has one for each of a program's registers whose value is still to be had, live or not.
type locations map[ir.Reg]location

// locate finds the locations as each block begins.
func locate(p *ir.Program, registers allocation) map[*block]locations {
	order := p.Order()
	atStart := map[*block]locations{order[0]: {ir.Memory: {}}}
	for stale := map[*block]bool{order[0]: true}; len(stale) > 0; {
		for _, b := range order {
			if !stale[b] {
				continue
			}
			delete(stale, b)
			now := maps.Clone(atStart[b])
			for _, in := range b.Code {
				p.Spend(len(now) / 2)
				now.pass(in, registers)
			}
			for _, next := range b.Next {
				if atStart[next] == nil {
					atStart[next] = maps.Clone(now)
					stale[next] = true
				} else if atStart[next].keepShared(now) {
					stale[next] = true
				}
			}
		}
	}
	return atStart
}

func (l locations) keepShared(other locations) (changed bool) {
	before := len(l)
	maps.DeleteFunc(l, func(r ir.Reg, here location) bool {
		there, found := other[r]
		return !found || there != here
	})
	return len(l) < before
}

func (l locations) of(value operand) (where location, found bool) {
	if value.IsConstant() {
		return location{vm.Immediate, value.Value}, true
	}
	where, found = l[value.Reg]
	return where, found
}

// pass brings the locations past an instruction.
func (l locations) pass(in *ir.Instr, registers allocation) {
	if in.Op == ir.Ghost {
		for _, out := range in.Out {
			l.passGhost(out, in.In)
		}
		return
	}
	for _, out := range in.Out {
		if !registers.isIdle(in) {
			maps.DeleteFunc(l, func(_ ir.Reg, where location) bool { return where.register == registers[out] })
		}
		l[out] = location{register: registers[out]}
	}
}

// passGhost finds a value whose assignment was removed wherever its original is, if it was a copy.
func (l locations) passGhost(out ir.Reg, copied []operand) {
	if len(copied) > 0 {
		if where, found := l.of(copied[0]); found {
			l[out] = where
			return
		}
	}
	delete(l, out)
}
