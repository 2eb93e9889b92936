package codegen

import (
	"math"
	"regexp"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// A test ends a block, and goes on to one of two others.
type test = func(yes, no *block)

func (l lowering) isNull(value operand) test {
	return func(yes, no *block) {
		in := l.usable(vm.IsNull, []operand{value})
		l.End(&ir.Instr{Op: ir.IfMachine, Opcode: vm.JMPNEQ0, In: in, At: l.At}, yes, no)
	}
}

// compare is the machine's own CMP, and a jump.
func (l lowering) compare(jump vm.Opcode, a, b operand) test {
	return func(yes, no *block) {
		in := l.usable(vm.CMP, []operand{a, b})
		l.End(&ir.Instr{Op: ir.IfMachine, Opcode: jump, In: in, At: l.At}, yes, no)
	}
}

func (l lowering) both(first, second test) test {
	return func(yes, no *block) {
		between := &block{}
		first(between, no)
		l.Start(between)
		second(yes, no)
	}
}

func not(t test) test { return func(yes, no *block) { t(no, yes) } }

// byType calls handle for each type that a value may have, where it is known to have that type. The ways then meet.
func (l lowering) byType(value operand, handle func(operand)) {
	for _, kinds := range []ir.Kinds{ir.Nil, ir.Boolean, ir.String} {
		if value.Fact.May(kinds) && !value.Fact.Is(kinds) {
			l.Either(l.hasType(value, kinds),
				func() { handle(value.Only(kinds)) }, func() { l.byType(value.Only(^kinds), handle) })
			return
		}
	}
	handle(value)
}

// hasType tests for a type, when each that byType tries earlier has been ruled out.
func (l lowering) hasType(value operand, kinds ir.Kinds) test {
	switch {
	case kinds == ir.Nil:
		return l.isNull(value)
	case kinds == ir.String: // adding 0 changes the text of a string, and not that of a number
		return func(yes, no *block) {
			once := l.compute(vm.Add, value, ir.Int(0))
			l.compare(vm.JMPEQ0, l.compute(vm.InitString, once), l.compute(vm.Add, once, ir.Int(0)))(no, yes)
		}
	case value.Fact.Kinds&ir.Boolean != ir.Boolean:
		return l.isBoolean(value, value.Fact.May(ir.True))
	}
	return func(yes, no *block) {
		other := &block{}
		l.isBoolean(value, false)(yes, other)
		l.Start(other)
		l.isBoolean(value, true)(yes, no)
	}
}

// isBoolean tests whether any value is true, or whether it is false.
func (l lowering) isBoolean(value operand, wanted bool) test {
	if value.Fact.Is(ir.Boolean) {
		return l.compare(vm.JMPEQ0, value, boolean(wanted))
	}
	hasItsText := l.compare(vm.JMPEQ0, text(boolean(wanted).Value.String()), value)
	if !value.Fact.May(ir.String) {
		return hasItsText
	}
	return l.both(hasItsText, l.compare(vm.JMPEQ0, value, ir.Int(int64(boolean(wanted).Value.Number()))))
}

func (l lowering) ifTrue(value operand, yes, no *block) {
	if value.Fact.May(ir.Nil) {
		rest := &block{}
		l.isNull(value)(no, rest)
		l.Start(rest)
	}
	if value.Fact.May(ir.False) {
		l.isBoolean(value.Only(^ir.Nil), false)(no, yes)
	}
	l.Jump(yes)
}

func (l lowering) ifEqual(a, b operand, yes, no *block) {
	if b.Fact.Is(ir.String) && !a.Fact.Is(ir.String) || a.IsConstant() && b.Fact.Is(a.Fact.Kinds) {
		a, b = b, a
	}
	if a.Fact.Is(ir.String) && (b.Fact.Is(ir.String|ir.Nil) || isPlainWord(a) && !b.Fact.May(ir.Table)) {
		// The other is turned into text, and null differs from any string.
		l.compare(vm.JMPEQ0, a, b)(yes, no)
		return
	}
	l.byType(a, func(a operand) {
		l.byType(b, func(b operand) {
			both := a.Fact.Kinds | b.Fact.Kinds
			switch {
			case both == ir.Nil:
				l.Jump(yes)
			case both&^ir.Number == 0:
				l.equalNumbers(a, b)(yes, no)
			case both&^ir.Boolean == 0 || both == ir.String:
				l.compare(vm.JMPEQ0, a, b)(yes, no)
			default:
				l.Jump(no)
			}
		})
	})
}

var likeOtherTypes = regexp.MustCompile(`^(true|false|NaN|-?Infinity|[-.\d]+)$`)

// isPlainWord reports whether a string is a constant that is not the text of any number or boolean.
func isPlainWord(text operand) bool {
	return text.IsConstant() && !likeOtherTypes.MatchString(text.Value.String())
}

func (l lowering) equalNumbers(a, b operand) test {
	if a.Fact.Infinite && b.Fact.Infinite { // their difference would be NaN
		return l.both(not(l.compareNumbers(vm.JMPL0, a, b)), not(l.compareNumbers(vm.JMPG0, a, b)))
	}
	return l.compareNumbers(vm.JMPEQ0, a, b)
}

var mirrored = map[vm.Opcode]vm.Opcode{vm.JMPEQ0: vm.JMPEQ0, vm.JMPL0: vm.JMPG0, vm.JMPG0: vm.JMPL0}

func (l lowering) compareNumbers(jump vm.Opcode, a, b operand) test {
	return func(yes, no *block) {
		if isBetterSecond(a, b) {
			l.compare(mirrored[jump], l.leading(b, a), a)(yes, no)
		} else {
			l.compare(jump, l.leading(a, b), b)(yes, no)
		}
	}
}

// isWhole tests whether a number is whole, and gives it as an integer for if it is.
func (l lowering) isWhole(number operand) (integer operand, holds test) {
	integer = l.convert(vm.Floor, ir.Whole, number)
	return integer, l.compare(vm.JMPEQ0, number, integer)
}

// printable returns a value whose text, as the machine writes it, is what Lua prints for another.
func (l lowering) printable(value operand) operand {
	if !value.Fact.May(ir.Nil | ir.Fraction) {
		return value
	}
	shown, done := l.NewReg(""), &block{}
	show := func(value operand) func() {
		return func() {
			l.copy(shown, value)
			l.Jump(done)
		}
	}
	if value.Fact.May(ir.Nil) {
		l.Either(l.isNull(value), show(text("nil")), nil)
	}
	if value.Fact.May(ir.Fraction) {
		l.byType(value.Only(^ir.Nil), func(value operand) {
			if value.Fact.Infinite {
				asFloat := l.asFloat(value)
				l.Either(l.compare(vm.JMPG0, asFloat, float(math.MaxFloat32)), show(text("inf")), nil)
				l.Either(l.compare(vm.JMPL0, asFloat, float(-math.MaxFloat32)), show(text("-inf")), nil)
			}
			if value.Fact.May(ir.Fraction) {
				integer, isWhole := l.isWhole(value)
				l.Either(isWhole, show(integer), nil)
			}
		})
	}
	l.copy(shown, value)
	l.Start(done)
	return shown
}

func (l lowering) join(out operand, in *ir.Instr) {
	var parts []operand
	for _, part := range in.In {
		if in.Op == ir.Concat && part.Fact.May(ir.Nil) { // the machine would write "null"
			l.Either(l.isNull(part), func() { l.Fail(ir.NilMessage(part, ir.Number|ir.String)) }, nil)
			part = part.Only(^ir.Nil)
		}
		parts = append(parts, l.printable(part))
	}
	if !in.In[0].Fact.Is(ir.String) {
		parts[0] = l.compute(vm.InitString, parts[0])
	}
	l.into(out, vm.Add, parts...)
}
