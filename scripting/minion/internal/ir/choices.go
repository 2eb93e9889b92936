package ir

import (
	"maps"
	"slices"

	"grimoire/vm"
)

// This file deals with the booleans and strings in memory, each of which is kept as a number, its code.

// guessFields lets a summoner put in each field what the program seems to expect there: the strings and booleans that
// it is compared with, or a boolean if it is only ever tested or printed.
func (p *Program) guessFields() {
	p.Memory.List.add(anyWhole)
	read, copied := p.fieldsRead()
	// What a mere copy is compared with, as after `memory.state or "idle"`, may have come from elsewhere.
	isComputedWith, perhaps := map[*Field]bool{}, map[*Field]Fact{}
	p.each(func(in *Instr) {
		for i, operand := range in.In {
			for _, field := range read[operand.Reg] {
				switch {
				case slices.Contains([]Op{Copy, IfTrue, IfNil, IfString, Print, Join, Ghost, Save}, in.Op):
				case in.Op != IfEqual || !in.In[1-i].IsConstant() || in.In[1-i].Fact.May(Number):
					isComputedWith[field] = true
				case copied[operand.Reg]:
					perhaps[field] = perhaps[field].Or(in.In[1-i].Fact.only(^Nil))
				default:
					field.add(in.In[1-i].Fact.only(^Nil))
				}
			}
		}
	})
	for _, field := range slices.Concat(slices.Collect(maps.Values(read))...) {
		if !isComputedWith[field] {
			field.add(perhaps[field])
		}
		if !isComputedWith[field] && !field.holds.May(String) {
			field.add(Fact{Kinds: Boolean})
		}
	}
}

// fieldsRead lists the fields whose value each register may hold, and says which registers get theirs by a Copy.
func (p *Program) fieldsRead() (read map[Reg][]*Field, copied map[Reg]bool) {
	read, copied = map[Reg][]*Field{}, map[Reg]bool{}
	p.each(func(in *Instr) {
		if in.Op == Get && in.Field != nil && !in.Field.IsMapSize() {
			read[in.Out[0]] = []*Field{in.Field}
		} else if in.Op == Copy {
			copied[in.Out[0]] = true
			for _, field := range read[in.In[0].Reg] {
				if !slices.Contains(read[in.Out[0]], field) {
					read[in.Out[0]] = append(read[in.Out[0]], field)
				}
			}
		}
	})
	return read, copied
}

// ChoiceName is the Name of an operand that is the code of one of a field's choices.
func ChoiceName(field string, choice vm.Value) string { return field + " is " + choice.String() }

func (f *Field) code(choice int) Operand {
	code := Const(vm.ChoiceCode(choice))
	code.Name = ChoiceName(f.Name, f.choices[choice])
	return code
}

// codeChoices turns what is stored in a field into its code, and what is read back into its value.
func (p *Program) codeChoices() {
	coded := p.findCoded()
	p.Rewrite(func(b *Builder, in *Instr, next []*Block) bool {
		if in.Field != nil {
			in.In[1] = Int(in.Field.index)
		}
		switch {
		case in.Op == Get && in.Field != nil && coded[in.Out[0]] == nil:
			in.Field.decode(b, in)
			return true
		case in.Op == Set && in.Field != nil:
			in.Field.encode(b, in, coded[in.In[2].Reg])
			return true
		case len(in.In) > 0 && coded[in.In[0].Reg] != nil:
			coded[in.In[0].Reg].useCode(b, in, next)
		}
		return false
	})
}

// findCoded returns the registers that are read from a field only to be tested or put in another, with that field.
// They can hold the code itself. A variable's never does, since a debugger shows it.
func (p *Program) findCoded() map[Reg]*Field {
	coded, assignments := map[Reg]*Field{}, make([]int, len(p.Names))
	p.each(func(in *Instr) {
		for _, out := range in.Out {
			assignments[out]++
		}
		if in.Op == Get && in.Field != nil && len(in.Field.choices) > 0 && p.Names[in.Out[0]] == "" {
			coded[in.Out[0]] = in.Field
		}
	})
	p.each(func(in *Instr) {
		for i, operand := range in.In {
			field := coded[operand.Reg]
			if field != nil && (assignments[operand.Reg] > 1 || !field.canUseCode(in, i)) {
				delete(coded, operand.Reg)
			}
		}
	})
	return coded
}

func (f *Field) canUseCode(in *Instr, input int) bool {
	switch in.Op {
	case IfNil, IfTrue, Ghost:
		return true
	case IfEqual:
		return input == 0 && in.In[1].IsConstant() && slices.Contains(f.choices, in.In[1].Value)
	default:
		return in.Op == Set && in.Field != nil && input == 2
	}
}

// useCode has an operation take the field's code in place of its value.
func (f *Field) useCode(b *Builder, in *Instr, next []*Block) {
	switch no := slices.Index(f.choices, vm.BooleanValue(false)); {
	case in.Op == Ghost:
		in.In = nil
	case in.Op == IfEqual:
		in.In[1] = f.code(slices.Index(f.choices, in.In[1].Value))
	case in.Op == IfTrue && no >= 0:
		isSet, isTrue := &Block{}, &Block{}
		b.Test(IfNil, next[1], isSet, in.In[0])
		b.Start(isSet)
		b.Test(IfEqual, next[1], isTrue, in.In[0], f.code(no))
		b.Start(isTrue)
	}
}

func (f *Field) decode(b *Builder, get *Instr) {
	if len(f.choices) == 0 {
		b.Put(get)
		return
	}
	result, code := Operand{Reg: get.Out[0]}, b.NewReg("")
	get.Out = []Reg{code.Reg}
	b.Put(get)
	done := &Block{}
	for i, choice := range f.choices {
		b.Either(b.Holds(IfEqual, code, f.code(i)), func() {
			b.Assign(result, Copy, Const(choice))
			b.Jump(done)
		}, nil)
	}
	b.Assign(result, Copy, code)
	b.Start(done)
}

// encode is given the field whose code the value is, or nil if it is the value itself.
func (f *Field) encode(b *Builder, set *Instr, from *Field) {
	done := &Block{}
	for i, choice := range f.choices {
		given := Const(choice)
		if from != nil {
			theirs := slices.Index(from.choices, choice)
			if theirs < 0 || theirs == i {
				continue
			}
			given = from.code(theirs)
		}
		b.Either(b.Holds(IfEqual, set.In[2], given), func() {
			b.Put(set.clone()).In[2] = f.code(i)
			b.Jump(done)
		}, nil)
	}
	b.Put(set)
	b.Start(done)
}
