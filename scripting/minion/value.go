package minion

import (
	"math"
	"unicode/utf8"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// A value is what an expression gives: an operand, and whatever more is known of it before the program runs.
type value struct {
	ir.Operand
	// function is nil unless it is one. The machine never sees it.
	function *function
	// record is nil unless it is a table that is known, and may have named fields. The operand holds its other items.
	record *record
	// number, unless nil, is a constant as Lua would have it, which the operand may round.
	number *float64
	// mayChange says that the operand is a variable's own register, which a later assignment would alter.
	mayChange bool
	// made, unless nil, is the operation that has just made it, and which nothing else reads.
	made *ir.Instr
	// hint ends the message if it is called, and is a field that its table lacks.
	hint string
	// isUnknown is for the arguments of a function that is only being checked. Anything may be done with it.
	isUnknown bool
}

// values are what a list of expressions gives.
type values struct {
	list []value
	// count, unless nil, says at run time how many of them there are. The rest are nil.
	count *ir.Operand
}

func one(v value) values { return values{list: []value{v}} }

func both(a, b value) values { return values{list: []value{a, b}} }

// at is nil past the end.
func (vs values) at(i int) value {
	if i < len(vs.list) {
		return vs.list[i]
	}
	return constant(vm.Value{})
}

func constant(v vm.Value) value { return value{Operand: ir.Const(v)} }

func boolean(b bool) value { return constant(vm.BooleanValue(b)) }

func number(x float64) value {
	if x == 0 {
		x = 0 // the machine has no whole -0
	}
	v := constant(vm.FloatValue(float32(x)))
	if x == math.Trunc(x) && x >= math.MinInt32 && x <= math.MaxInt32 {
		v = constant(vm.IntegerValue(int32(x)))
	}
	v.number = &x
	return v
}

func (t *translator) text(s string) value {
	if len(s) > vm.MaxStringBytes {
		t.At.Refuse("a string may hold at most %d bytes", vm.MaxStringBytes)
	}
	if !utf8.ValidString(s) {
		t.At.Refuse("a minion's strings must be UTF-8; save the file as that")
	}
	return constant(vm.StringValue(s))
}

func (v value) asText() (s string, isText bool) {
	return v.Value.String(), v.IsConstant() && v.Value.Type() == vm.String
}

// truth says whether a value counts as true, if that is known already.
func (v value) truth() (isTrue, isKnown bool) {
	if v.function != nil || v.record != nil {
		return true, true
	}
	return !v.Fact.May(ir.Nil | ir.False), v.IsConstant()
}

// operand is a value as the machine is to have it.
func (t *translator) operand(v value) ir.Operand {
	switch {
	case v.function != nil:
		name := v.function.name
		if name == anonymous {
			name = "a value here"
		}
		t.At.Refuse("%s is a function, which the machine cannot hold or choose between; call it instead, "+
			"in each branch of an if, or straight from its table, as in states[name]()", name)
	case v.record != nil && v.record.isLibrary:
		t.At.Refuse("%s is a library, which the machine cannot hold; name one of its functions", v.Name)
	}
	return v.Operand
}

func (t *translator) compute(op ir.Op, in ...value) value {
	result := value{Operand: t.NewReg("")}
	result.made = t.Assign(result.Operand, op, t.operands(in)...)
	return result
}

func (t *translator) operands(in []value) (operands []ir.Operand) {
	for _, v := range in {
		operands = append(operands, t.operand(v))
	}
	return operands
}

// kept returns a value that no later assignment alters.
func (t *translator) kept(v value) value {
	if !v.mayChange {
		return v
	}
	copied := t.compute(ir.Copy, v)
	copied.Name = v.Name
	return copied
}

// keptAll returns values that no later assignment alters, and that may be used any number of times.
func (t *translator) keptAll(all values) values {
	kept := values{count: all.count}
	for _, v := range all.list {
		v = t.kept(v)
		v.made = nil
		kept.list = append(kept.list, v)
	}
	return kept
}

// escape notes that a value goes where it can be followed only at run time. A record must then be a real table.
func (t *translator) escape(v value) {
	if r := v.record; r != nil && r.constructor != nil && !t.learnt.escapes[r.constructor] {
		t.learnt.escapes[r.constructor] = true
		t.learnt.count++
	}
}

// store puts a value in a register.
func (t *translator) store(register ir.Operand, v value) {
	t.escape(v)
	if v.made != nil && t.IsLast(v.made) && v.made.Field == nil {
		v.made.Out[0] = register.Reg
		return
	}
	t.Assign(register, ir.Copy, t.operand(v))
}
