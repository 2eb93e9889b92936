package ir

import (
	"math"
	"slices"

	"grimoire/vm"
)

// This file packs the fields of memory into the one array that r0 is.

// MemoryUse is what a program keeps in memory.
type MemoryUse struct {
	// List is what it keeps under whole keys.
	List Cell
	// Layout is set by Prepare.
	Layout vm.Layout
	fields map[string]*Field
}

// A Field is a named part of memory.
type Field struct {
	Cell
	Name  string
	index int64
	// choices are the booleans and strings that it may hold.
	choices []vm.Value
}

// Field returns the field of some name. A summoner may put a whole number in any.
func (m *MemoryUse) Field(name string) *Field {
	if m.fields[name] == nil {
		if m.fields == nil {
			m.fields = map[string]*Field{}
		}
		m.fields[name] = &Field{Name: name, Cell: Cell{holds: anyWhole}}
		if m.fields[name].IsMapSize() {
			m.fields[name].holds = between(1, maxSide)
		}
	}
	return m.fields[name]
}

// IsMapSize reports whether the field is one that every summoner fills unasked.
func (f *Field) IsMapSize() bool {
	return f != nil && (f.Name == vm.MapWidth || f.Name == vm.MapHeight)
}

// kinds are those that reading can give. The field may be nil, for an element of a table.
func (f *Field) kinds() Kinds {
	if f.IsMapSize() {
		return Whole
	}
	return Any
}

// usedFields lists the fields in the order in which the program first names them.
func (p *Program) usedFields() (fields []*Field, hasList bool) {
	p.each(func(in *Instr) {
		isAccess := in.Op == Get || in.Op == Set || in.Op == Length
		switch {
		case in.Field != nil && !slices.Contains(fields, in.Field):
			fields = append(fields, in.Field)
		case isAccess && in.Field == nil && in.Cell().root() == p.Memory.List.root():
			hasList = true
		}
	})
	return fields, hasList
}

// shareFractions lets every number in memory be a fraction if any may, and reports whether that is news.
func (p *Program) shareFractions() (isNews bool) {
	fields, _ := p.usedFields()
	cells := []*Cell{p.Memory.List.root()}
	for _, field := range fields {
		if !field.IsMapSize() {
			cells = append(cells, &field.Cell)
		}
	}
	if !slices.ContainsFunc(cells, func(c *Cell) bool { return c.holds.May(Fraction) }) {
		return false
	}
	for _, cell := range cells {
		isNews = isNews || !cell.holds.May(Fraction)
		cell.add(anyFraction)
	}
	return isNews
}

// settleMemory gives each field its index, and has its booleans and strings kept as numbers.
func (p *Program) settleMemory() {
	fields, hasList := p.usedFields()
	layout := &p.Memory.Layout
	*layout = vm.Layout{HasFractions: p.Memory.List.Holds().May(Fraction), HasList: hasList}
	p.Memory.List.root().settle(layout.HasFractions)
	p.each(func(in *Instr) {
		if in.Op == Set && in.Field != nil {
			in.checkStore()
		}
	})
	for i, field := range fields {
		field.index = int64(i)
		if hasList {
			field.index += math.MinInt32 // out of the list's way
		}
		described := vm.Field{Name: field.Name, Index: int32(field.index), HasBooleans: field.holds.May(Boolean)}
		described.Strings = field.holds.Strings
		field.choices = described.Choices()
		field.holds = field.holds.only(Number)
		field.settle(layout.HasFractions && !field.IsMapSize())
		layout.Fields = append(layout.Fields, described)
	}
	p.codeChoices()
}

func (in *Instr) checkStore() {
	in.checkInput(2)
	switch value := in.In[2].Fact; {
	case value.May(String) && value.Strings == nil:
		in.At.Refuse("memory can hold only strings that are written out in the program; " +
			"to remember an entity, keep its tile")
	case in.Field.holds.May(String) && in.Field.holds.Strings == nil:
		in.At.Refuse("a field of memory may hold at most %d different strings; use numbers", maxStrings)
	}
}
