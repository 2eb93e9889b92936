package codegen

import (
	"math/bits"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// A store keeps the values that are set aside, in an array for each type: first those that found no register, each at
// its own index, and above them a stack for functions that call themselves. A slot that may hold several types also
// has a tag that says which, among the integers at a negative index.
type store struct {
	arrays map[vm.Type]operand
	slots  int
	// top is the stack's next free index, and nothing is a register that is never written. Each is made when needed.
	top, nothing *operand
}

func (s *store) null(p *ir.Program) operand { return onDemand(&s.nothing, p, "null") }

// onDemand returns a register, which it makes the first time.
func onDemand(register **operand, p *ir.Program, name string) operand {
	if *register == nil {
		*register = new(p.NewReg(name))
	}
	return **register
}

func (l lowering) array(element vm.Type) operand {
	if _, found := l.store.arrays[element]; !found {
		l.store.arrays[element] = l.NewReg("kept_" + element.String() + "s")
	}
	return l.store.arrays[element]
}

// makeStore creates what the rest of the program has turned out to need.
func (l lowering) makeStore() {
	for _, element := range elementTypes {
		if array, isUsed := l.store.arrays[element]; isUsed {
			l.into(array, makers[element])
		}
	}
	if l.store.top != nil {
		l.copy(*l.store.top, ir.Int(int64(l.store.slots)))
	}
}

func (l lowering) indexOf(slot *ir.Slot) operand {
	if slot.Stacked {
		return onDemand(&l.store.top, l.Program, "stack_top")
	}
	return ir.Int(int64(slot.Index))
}

func (l lowering) tagIndex(index operand) operand {
	if index.IsConstant() {
		return ir.Int(-1 - index.Fact.Low)
	}
	return l.compute(vm.Not, index)
}

// storedKinds are those that a slot keeps in different arrays.
func storedKinds(slot *ir.Slot) (kinds []ir.Kinds) {
	for _, k := range []ir.Kinds{ir.Whole, ir.Fraction, ir.Boolean, ir.String} {
		if slot.Holds().May(k) {
			kinds = append(kinds, k)
		}
	}
	if kinds == nil {
		return []ir.Kinds{ir.Whole}
	}
	return kinds
}

func tagOf(kinds ir.Kinds) operand { return ir.Int(int64(bits.Len8(uint8(kinds)))) }

func (l lowering) save(slot *ir.Slot, value operand) {
	index, stored := l.indexOf(slot), storedKinds(slot)
	put := func(kinds ir.Kinds) {
		element := elementType(ir.Fact{Kinds: kinds})
		if len(stored) > 1 {
			l.run(vm.SetIntegerToArray, l.array(vm.Integer), l.tagIndex(index), tagOf(kinds))
		}
		if kinds == ir.Nil {
			l.run(vm.RemoveFromArray, l.array(elementType(ir.Fact{Kinds: stored[0]})), index)
		} else {
			l.run(setters[element], l.array(element), index, value)
		}
	}
	l.byType(value, func(value operand) {
		switch {
		case value.Fact.Kinds == ir.Number: // only a float has a point in its text
			isInteger := l.compare(vm.JMPEQ0, l.compute(vm.InitString, value), l.compute(vm.Floor, value))
			l.Either(isInteger, func() { put(ir.Whole) }, func() { put(ir.Fraction) })
		case value.Fact.May(ir.Boolean):
			put(ir.Boolean)
		default:
			put(value.Fact.Kinds)
		}
	})
	if slot.Stacked {
		l.into(index, vm.Add, index, ir.Int(1))
	}
}

func (l lowering) restore(out operand, slot *ir.Slot) {
	index, stored := l.indexOf(slot), storedKinds(slot)
	if slot.Stacked {
		l.into(index, vm.Sub, index, ir.Int(1))
	}
	take := func(kinds ir.Kinds) { l.into(out, vm.GetFromArray, l.array(elementType(ir.Fact{Kinds: kinds})), index) }
	done := &block{}
	if len(stored) > 1 {
		tag := l.compute(vm.GetFromArray, l.array(vm.Integer), l.tagIndex(index))
		for _, kinds := range stored[1:] {
			l.Either(l.compare(vm.JMPEQ0, tag, tagOf(kinds)), func() {
				take(kinds)
				l.Jump(done)
			}, nil)
		}
	}
	take(stored[0])
	l.Start(done)
}
