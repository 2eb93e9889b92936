package codegen

import (
	"cmp"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

var (
	elementTypes = []vm.Type{vm.Integer, vm.Float, vm.Boolean, vm.String}
	makers       = map[vm.Type]vm.Opcode{
		vm.Integer: vm.InitIntegerArray, vm.Float: vm.InitFloatArray, vm.Boolean: vm.InitBooleanArray,
		vm.String: vm.InitStringArray,
	}
	setters = map[vm.Type]vm.Opcode{
		vm.Integer: vm.SetIntegerToArray, vm.Float: vm.SetFloatToArray, vm.Boolean: vm.SetBooleanToArray,
		vm.String: vm.SetStringToArray,
	}
)

// elementType is the type of an array for some values.
func elementType(values ir.Fact) vm.Type {
	switch {
	case values.May(ir.Fraction):
		return vm.Float
	case values.May(ir.Boolean):
		return vm.Boolean
	case values.May(ir.String):
		return vm.String
	default:
		return vm.Integer
	}
}

func (l lowering) get(out operand, in *ir.Instr) {
	table, key := in.In[0], in.In[1]
	done := &block{}
	absent := func() {
		l.copy(out, ir.Const(vm.Value{}))
		l.Jump(done)
	}
	if key.Fact.May(ir.Nil) {
		l.Either(l.isNull(key), absent, nil)
	}
	if key.Fact.May(ir.Fraction) {
		_, isWhole := l.isWhole(key)
		l.Either(not(isWhole), absent, nil)
	}
	l.into(out, vm.GetFromArray, table, key)
	if in.Field.IsMapSize() && l.Memory.Layout.HasFractions {
		l.into(out, vm.InitInteger, out)
	}
	l.Start(done)
}

func (l lowering) set(in *ir.Instr) {
	table, key, value := in.In[0], in.In[1], in.In[2]
	if key.Fact.May(ir.Fraction) {
		_, isWhole := l.isWhole(key)
		l.Either(not(isWhole), func() { l.Fail(cmp.Or(key.Name, "a key") + " is a fraction, but must be whole") }, nil)
	}
	remove := func() { l.run(vm.RemoveFromArray, table, key) }
	put := func() {
		element := elementType(in.Cell().Holds())
		if element == vm.Float {
			l.checkFitsFloat(value)
		}
		l.run(setters[element], table, key, value)
	}
	switch {
	case value.Fact.Is(ir.Nil):
		remove()
	case value.Fact.May(ir.Nil):
		l.Either(l.isNull(value), remove, put)
	default:
		put()
	}
}

// checkFitsFloat faults on a whole number that would change among floats.
func (l lowering) checkFitsFloat(value operand) {
	wholes := value.Only(ir.Whole).Fact
	if wholes.Within(-vm.MaxWholeInFloat, vm.MaxWholeInFloat) || wholes.Low == wholes.High &&
		int64(float32(wholes.Low)) == wholes.Low {
		return
	}
	l.Either(not(l.compare(vm.JMPEQ0, value, l.compute(vm.InitFloat, value))), func() {
		l.Fail(cmp.Or(value.Name, "a whole number") + " is beyond ±16,777,216, too large to keep among fractions")
	}, nil)
}
