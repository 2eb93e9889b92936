package ir

import (
	"cmp"

	"grimoire/vm"
)

// This file numbers the tables that cannot be arrays: those that are kept in other tables, have named fields at run
// time, are compared, or are set aside by a function that calls itself.
//
// Tables that share a cell are a family. A family has an array for each field, in which a table's number is the index,
// and one array for all its items, in which the index is the number plus the key.

// The items of a numbered table have keys within ±maxNumberedKey, so the numbers are spaced out to make room.
const (
	maxNumberedKey = 1<<15 - 1
	spacing        = 1 << 16
)

// A family is the registers that stand for some numbered tables.
type family struct {
	// latest is the number of the last that was made.
	latest   Operand
	hasItems bool
	// arrays is by Instr.Member, or lengthHints.
	arrays map[string]Operand
}

// lengthHints names the array of where each table's end was last found.
const lengthHints = "#"

// numberTables reports whether there were any. If so, the program's facts are out of date.
func (p *Program) numberTables() (changed bool) {
	families := p.findFamilies()
	if len(families) == 0 {
		return false
	}
	familyOf := func(operand Operand) *family {
		if !operand.Fact.May(Table) {
			return nil
		}
		return families[operand.Fact.Elements.root()]
	}
	p.each(func(in *Instr) {
		for _, operand := range in.In {
			if f := familyOf(operand); f != nil && in.Op != Ghost {
				in.checkNumbered()
				f.hasItems = f.hasItems || in.reachesTable() && in.Member == "" && f == familyOf(in.In[0])
			}
		}
	})
	var prologue []*Instr
	p.Rewrite(func(b *Builder, in *Instr, _ []*Block) bool {
		switch {
		case in.Op == NewTable && families[in.Table.root()] != nil:
			families[in.Table.root()].create(b, in, &prologue)
		case in.reachesTable() && familyOf(in.In[0]) != nil:
			access{b, in, familyOf(in.In[0]), &prologue}.write()
		default:
			return false
		}
		return true
	})
	for _, in := range prologue {
		p.atStart(in)
	}
	p.each(func(in *Instr) {
		if in.Op == NewTable {
			in.Table = &Cell{}
		} else if in.Slot != nil {
			in.Slot.Cell = Cell{}
		}
	})
	return true
}

func (in *Instr) reachesTable() bool { return in.Op == Get || in.Op == Set || in.Op == Length }

func (p *Program) findFamilies() map[*Cell]*family {
	families := map[*Cell]*family{}
	p.each(func(in *Instr) {
		var table Operand
		switch {
		case in.Op == Save, in.Op == IfEqual && in.In[1].Fact.May(Table):
			table = in.In[0]
		case in.Op == Set && in.Field == nil:
			p.addFamily(families, in.In[2], in.At)
		}
		if in.Member != "" {
			table = in.In[0]
		}
		p.addFamily(families, table, in.At)
	})
	return families
}

func (p *Program) addFamily(families map[*Cell]*family, table Operand, at Origin) {
	if !table.Fact.May(Table) {
		return
	}
	cell := table.Fact.Elements.root()
	if cell == p.Memory.List.root() {
		at.Refuse("%s may be memory, which cannot be mixed up with other tables; name memory itself",
			cmp.Or(table.Name, "a value here"))
	}
	if families[cell] == nil {
		families[cell] = &family{arrays: map[string]Operand{}}
	}
}

// checkNumbered refuses the misuse of a table, while it can still be told from a number.
func (in *Instr) checkNumbered() {
	in.check()
	if in.Op == IfEqual && (in.In[0].Fact.May(Number) || in.In[1].Fact.May(Number)) {
		in.At.Refuse("this may compare a table with a number; compare one of its fields")
	}
}

func (f *family) create(b *Builder, in *Instr, prologue *[]*Instr) {
	if f.latest.Reg == Memory {
		f.latest = b.NewReg("last_table")
		*prologue = append(*prologue, &Instr{Op: Copy, In: []Operand{Int(0)}, Out: []Reg{f.latest.Reg}})
	}
	step := Int(1)
	if f.hasItems {
		step = Int(spacing)
		b.Either(b.Holds(IfLess, f.latest, Int(vm.MaxWhole)), nil,
			func() { b.Fail("one tick may make at most 16,384 lists that are kept in other tables") })
	}
	b.Assign(f.latest, Add, f.latest, step)
	b.Assign(Operand{Reg: in.Out[0]}, Copy, f.latest)
}

// An access is a Get, Set or Length of a numbered table, being replaced.
type access struct {
	*Builder
	in     *Instr
	family *family
	// prologue collects what must be done before all else.
	prologue *[]*Instr
}

func (a access) array(member string) Operand {
	if _, isMade := a.family.arrays[member]; !isMade {
		name := map[string]string{"": "all_items", lengthHints: "all_lengths"}[member]
		a.family.arrays[member] = a.NewReg(cmp.Or(name, "all"+member))
		*a.prologue = append(*a.prologue, &Instr{Op: NewTable, Out: []Reg{a.family.arrays[member].Reg}})
	}
	return a.family.arrays[member]
}

func (a access) write() {
	table := a.in.In[0]
	a.failIfNil(table)
	if a.in.Op == Length {
		a.measure()
		return
	}
	index, done := table, &Block{}
	if a.in.Member == "" {
		index = a.Compute(Add, table, a.usableKey(done))
	}
	inputs := append([]Operand{a.array(a.in.Member), index}, a.in.In[2:]...)
	a.Put(&Instr{Op: a.in.Op, In: inputs, Out: a.in.Out, At: a.At})
	a.Start(done)
}

// usableKey returns the key as a whole number in range. With any other, a Get gives nil and goes on to done.
func (a access) usableKey(done *Block) Operand {
	key, fact := a.in.In[1], a.in.In[1].Fact
	unusable := func() {
		if a.in.Op == Set {
			a.Fail(cmp.Or(key.Name, "a key") + " must be a whole number within ±32,767, " +
				"since its table is kept in another")
			return
		}
		a.Assign(Operand{Reg: a.in.Out[0]}, Copy, Const(vm.Value{}))
		a.Jump(done)
	}
	if fact.May(Nil) {
		a.Either(a.Holds(IfNil, key), unusable, nil)
	}
	whole := key
	if fact.May(Fraction) {
		whole = a.Compute(Floor, key)
		a.Either(a.Holds(IfEqual, key, whole), nil, unusable)
	}
	if !fact.Within(-maxNumberedKey, maxNumberedKey) {
		a.Either(a.Holds(IfLess, whole, Int(-maxNumberedKey)), unusable, nil)
		a.Either(a.Holds(IfLess, Int(maxNumberedKey), whole), unusable, nil)
	}
	return whole
}

func (a access) measure() {
	table := a.in.In[0]
	end := a.Compute(Get, a.array(lengthHints), table)
	a.Either(a.Holds(IfNil, end), func() { a.Assign(end, Copy, Int(0)) }, nil)
	a.findEnd(end, func(key Operand) Operand { return a.Compute(Get, a.array(""), a.Compute(Add, table, key)) })
	a.Do(Set, a.array(lengthHints), table, end)
	a.Assign(Operand{Reg: a.in.Out[0]}, Copy, end)
}
