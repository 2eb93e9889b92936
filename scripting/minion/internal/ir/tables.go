package ir

import "slices"

// This file decides how tables are kept. Each is one of the machine's arrays, which hold one type and have no length.

// each visits every operation.
func (p *Program) each(visit func(*Instr)) {
	for _, b := range p.Blocks {
		for _, in := range b.Code {
			visit(in)
		}
	}
}

// settleTables refuses a table of several types, and makes one with any fraction hold only floats.
func (p *Program) settleTables() {
	first := map[*Cell]Kinds{}
	p.each(func(in *Instr) {
		if in.Op != Set || in.Field != nil {
			return
		}
		in.checkInput(2)
		cell := in.Cell().root()
		first[cell] |= in.In[2].Fact.Kinds &^ Nil
		held := first[cell]
		if cell == p.Memory.List.root() {
			held |= Whole
		}
		if !slices.ContainsFunc(Types, func(t Kinds) bool { return held&^t == 0 }) {
			in.At.Refuse("a table holds one type, but this one gets %s; use a table for each, or nil for false", held)
		}
	})
	p.each(func(in *Instr) {
		if in.Op == NewTable {
			in.Table.root().settle(in.Table.Holds().May(Fraction))
		}
	})
}

func (c *Cell) settle(asFloats bool) {
	c.isSettled = true
	if asFloats {
		c.holds = Fact{Kinds: Fraction, Infinite: c.holds.Infinite}
	}
}

// A length is the register that stands for the length of the tables that share a cell.
type length struct {
	reg Operand
	// isExact says that there is one such table at a time, and that it changes only at its end. Otherwise the register
	// is only where the search for the end begins.
	isExact bool
}

// keepLengths replaces each Length.
func (p *Program) keepLengths() {
	lengths := p.planLengths()
	first := p.Blocks[0]
	p.Rewrite(func(b *Builder, in *Instr, _ []*Block) bool {
		var l *length
		if in.Op == NewTable {
			l = lengths[in.Table.root()]
		} else if in.Op == Length || in.Op == Set && in.Field == nil {
			l = lengths[in.Cell().root()]
		}
		switch {
		case l == nil:
		case in.Op == Length:
			l.measure(b, in)
			return true
		case in.Op == NewTable:
			b.Assign(l.reg, Copy, Int(0))
		case l.isExact && in.Growth > 0:
			b.Put(in)
			b.Assign(l.reg, Copy, in.In[1])
			return true
		case l.isExact:
			b.Put(in)
			b.Either(b.Holds(IfLess, Int(0), l.reg), func() { b.Assign(l.reg, Sub, l.reg, Int(1)) }, nil)
			return true
		}
		return false
	})
	if l := lengths[p.Memory.List.root()]; l != nil {
		start := &Instr{Op: Copy, In: []Operand{Int(0)}, Out: []Reg{l.reg.Reg}, At: first.Code[0].At}
		first.Code = slices.Insert(first.Code, 0, start)
	}
}

func (p *Program) planLengths() map[*Cell]*length {
	lengths, holders := map[*Cell]*length{}, map[*Cell][]Reg{}
	p.each(func(in *Instr) {
		if in.Op == Length && lengths[in.Cell().root()] == nil {
			lengths[in.Cell().root()] = &length{p.NewReg("length"), in.Cell().root() != p.Memory.List.root()}
		}
		for i, result := range in.Results {
			if result.May(Table) {
				holders[result.Elements.root()] = append(holders[result.Elements.root()], in.Out[i])
			}
		}
	})
	liveness := p.Liveness()
	for _, b := range p.Blocks {
		liveness.Walk(b, func(in *Instr, after RegSet) {
			switch {
			case in.Op == NewTable && lengths[in.Table.root()] != nil:
				isOther := func(r Reg) bool { return r != in.Out[0] && after.Has(r) }
				if slices.ContainsFunc(holders[in.Table.root()], isOther) {
					lengths[in.Table.root()].isExact = false
				}
			case in.Op == Set && in.Field == nil && lengths[in.Cell().root()] != nil:
				if in.Growth == 0 || in.Growth > 0 && in.In[2].Fact.May(Nil) {
					lengths[in.Cell().root()].isExact = false
				}
			}
		})
	}
	return lengths
}

func (l *length) measure(b *Builder, in *Instr) {
	table := in.In[0]
	in.checkInput(0)
	if l.isExact && table.Fact.May(Nil) {
		b.Either(b.Holds(IfNil, table), func() { b.Fail(NilMessage(table, Table)) }, nil)
	}
	if !l.isExact {
		up, grow := &Block{}, &Block{}
		down, look := &Block{}, &Block{}
		shrink, done := &Block{}, &Block{}
		b.Start(up)
		next := b.Compute(Add, l.reg, Int(1))
		b.Test(IfNil, down, grow, b.Compute(Get, table, next))
		b.Start(grow)
		b.Assign(l.reg, Copy, next)
		b.Jump(up)
		b.Start(down)
		b.Test(IfLess, look, done, Int(0), l.reg)
		b.Start(look)
		b.Test(IfNil, shrink, done, b.Compute(Get, table, l.reg))
		b.Start(shrink)
		b.Assign(l.reg, Sub, l.reg, Int(1))
		b.Jump(down)
		b.Start(done)
	}
	b.Assign(Operand{Reg: in.Out[0]}, Copy, l.reg)
}
