package ir

import (
	"iter"
	"math/bits"
	"slices"
)

// A RegSet is a set of a program's registers.
type RegSet []uint64

// NewRegSet returns an empty set, with room for the program's registers so far.
func (p *Program) NewRegSet() RegSet { return make(RegSet, len(p.Names)/64+1) }

// Has reports whether a register is in the set.
func (s RegSet) Has(r Reg) bool { return s[r/64]>>(r%64)&1 != 0 }

// Add puts a register in the set.
func (s RegSet) Add(r Reg) { s[r/64] |= 1 << (r % 64) }

// AddAll puts another set's registers in the set.
func (s RegSet) AddAll(other RegSet) {
	for i, word := range other {
		s[i] |= word
	}
}

func (s RegSet) remove(r Reg) { s[r/64] &^= 1 << (r % 64) }

func (s RegSet) holdsJust(regs []Reg) bool {
	count := 0
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count == len(regs) && !slices.ContainsFunc(regs, func(r Reg) bool { return !s.Has(r) })
}

// All yields the registers in order.
func (s RegSet) All() iter.Seq[Reg] {
	return func(yield func(Reg) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(Reg(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Liveness says which registers hold a value that may yet be read.
type Liveness struct {
	program *Program
	order   []*Block
	// atStart lists those that are live as each block begins, by its index. They are few beside all the program's.
	atStart [][]Reg
	// live is the set that Walk works on. It is empty between walks.
	live RegSet
	// isIdle, unless nil, says which operations will be removed, so that what they read does not count.
	isIdle func(in *Instr, after RegSet) bool
}

// Liveness analyses the program as it stands.
func (p *Program) Liveness() *Liveness {
	l := &Liveness{program: p}
	l.solve()
	return l
}

func (l *Liveness) solve() {
	l.order = l.program.Order()
	l.atStart = make([][]Reg, len(l.order))
	l.live = l.program.NewRegSet()
	for changed := true; changed; {
		changed = false
		for _, b := range slices.Backward(l.order) {
			live := l.Walk(b, func(*Instr, RegSet) {})
			changed = changed || !slices.Equal(live, l.atStart[b.index])
			l.atStart[b.index] = live
		}
	}
}

// Walk visits a block's operations from last to first, each with the registers that are live after it.
// It returns those that are live at the start, in order.
func (l *Liveness) Walk(b *Block, visit func(in *Instr, after RegSet)) []Reg {
	live := l.live
	l.program.Spend((len(live)/16 + len(b.Code)) / 4)
	for _, next := range b.Next {
		for _, r := range l.atStart[next.index] {
			live.Add(r)
		}
	}
	for _, in := range slices.Backward(b.Code) {
		visit(in, live)
		if in.Op == Ghost || l.isIdle != nil && l.isIdle(in, live) {
			continue
		}
		for _, out := range in.Out {
			live.remove(out)
		}
		for _, operand := range in.In {
			if !operand.IsConstant() {
				live.Add(operand.Reg)
			}
		}
	}
	defer clear(live)
	if known := l.atStart[b.index]; live.holdsJust(known) {
		return known
	}
	return slices.Collect(live.All())
}

// removeUnused drops each operation whose results nothing needs, unless it does more than give them.
func (p *Program) removeUnused() {
	needed, known := map[*Slot]bool{}, -1
	l := &Liveness{program: p, isIdle: func(in *Instr, after RegSet) bool {
		switch {
		case in.Op == Save:
			return !needed[in.Slot]
		case in.Op == Copy && in.In[0].Reg == in.Out[0]:
			return true
		case !slices.ContainsFunc(in.Out, after.Has):
			return len(in.Out) > 0 && in.Op != Random && !in.mayFault()
		case in.Op == Restore:
			needed[in.Slot] = true
		}
		return false
	}}
	for known < len(needed) {
		known = len(needed)
		l.solve()
	}
	for _, b := range p.Blocks {
		kept := make([]*Instr, 0, len(b.Code))
		l.Walk(b, func(in *Instr, after RegSet) {
			if in.Op == Ghost || !l.isIdle(in, after) {
				kept = append(kept, in)
			} else if len(in.Out) > 0 {
				kept = append(kept, in.ghost())
			}
		})
		slices.Reverse(kept)
		b.Code = kept
	}
}

func (in *Instr) ghost() *Instr {
	ghost := &Instr{Op: Ghost, Out: in.Out, At: in.At}
	if in.Op == Copy {
		ghost.In = in.In
	}
	return ghost
}
