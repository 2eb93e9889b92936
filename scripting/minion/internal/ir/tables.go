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

// checkTables refuses a table of several types.
func (p *Program) checkTables() {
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
			if held&Table != 0 {
				in.At.Refuse("memory cannot hold a table; keep its parts, as in memory[2 * i - 1] and memory[2 * i]")
			}
			held |= Whole
		}
		if !slices.ContainsFunc(Types, func(t Kinds) bool { return held&^t == 0 }) {
			in.refuseMixture(held)
		}
	})
}

func (in *Instr) refuseMixture(held Kinds) {
	if in.Member != "" {
		in.At.Refuse("the field %s holds one type in all these tables, but gets %s; use a field for each, "+
			"or nil for false", in.Member[1:], held)
	}
	in.At.Refuse("a table holds one type, but this one gets %s; use a table for each, or nil for false", held)
}

// settleTables makes a table with any fraction hold only floats.
func (p *Program) settleTables() {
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
		p.atStart(&Instr{Op: Copy, In: []Operand{Int(0)}, Out: []Reg{l.reg.Reg}})
	}
}

// atStart adds an operation before all others.
func (p *Program) atStart(in *Instr) {
	first := p.Blocks[0]
	in.At = first.Code[0].At
	first.Code = slices.Insert(first.Code, 0, in)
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
	if l.isExact {
		b.failIfNil(table)
	} else {
		b.findEnd(l.reg, func(key Operand) Operand { return b.Compute(Get, table, key) })
	}
	b.Assign(Operand{Reg: in.Out[0]}, Copy, l.reg)
}

func (b *Builder) failIfNil(table Operand) {
	if table.Fact.May(Nil) {
		b.Either(b.Holds(IfNil, table), func() { b.Fail(NilMessage(table, Table)) }, nil)
	}
}

// findEnd moves a register up or down to the index of a list's last item.
func (b *Builder) findEnd(end Operand, item func(key Operand) Operand) {
	up, grow := &Block{Label: "length_up"}, &Block{}
	down, look := &Block{Label: "length_down"}, &Block{}
	shrink, done := &Block{}, &Block{Label: "length_found"}
	b.Start(up)
	next := b.Compute(Add, end, Int(1))
	b.Test(IfNil, down, grow, item(next))
	b.Start(grow)
	b.Assign(end, Copy, next)
	b.Jump(up)
	b.Start(down)
	b.Test(IfLess, look, done, Int(0), end)
	b.Start(look)
	b.Test(IfNil, shrink, done, item(end))
	b.Start(shrink)
	b.Assign(end, Sub, end, Int(1))
	b.Jump(down)
	b.Start(done)
}
