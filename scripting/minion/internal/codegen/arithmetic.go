package codegen

import (
	"math/bits"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

var opcodes = map[ir.Op]vm.Opcode{
	ir.Add: vm.Add, ir.Mul: vm.Mul, ir.Neg: vm.Neg, ir.Floor: vm.Floor, ir.Ceil: vm.Ceil, ir.Round: vm.Round,
	ir.Sqrt: vm.Sqrt, ir.Random: vm.Rnd,
}

func (l lowering) arithmetic(out operand, in *ir.Instr) {
	a, b := in.In[0], in.In[len(in.In)-1]
	switch in.Op {
	case ir.Add, ir.Mul:
		if isBetterSecond(a, b) {
			a, b = b, a
		}
		if in.Op != ir.Mul || !l.multiplyByShifting(out, a, b) {
			l.into(out, opcodes[in.Op], l.leading(a, b), b)
		}
	case ir.Sub:
		if !canLead(a, b) && canLead(b, a) && !b.IsConstant() {
			l.into(out, vm.Add, l.convert(vm.Neg, b.Fact.Kinds, b), a)
		} else {
			l.into(out, vm.Sub, l.leading(a, b), b)
		}
	case ir.Div, ir.FloorDiv, ir.CeilDiv, ir.Mod, ir.Pow:
		l.wholeOrNot(a, b,
			func(a, b operand) { l.onIntegers(out, in.Op, a, b) }, func() { l.onFloats(out, in.Op, a, b) })
	case ir.Bits:
		l.into(out, in.Opcode, in.In...)
	default:
		l.into(out, opcodes[in.Op], in.In...)
	}
}

// canLead reports whether converting the second number to the type of the first loses nothing.
func canLead(first, second operand) bool {
	return !second.Fact.May(ir.Fraction) || !first.Fact.May(ir.Whole) || first.Same(second)
}

func isBetterSecond(a, b operand) bool {
	return canLead(b, a) && !b.IsConstant() && (a.IsConstant() || !canLead(a, b))
}

// leading returns a number as an operand that can lead another.
func (l lowering) leading(first, second operand) operand {
	switch {
	case canLead(first, second):
		return first
	case !second.Fact.May(ir.Whole):
		return l.asFloat(first)
	}
	led := l.NewReg("")
	led.Name = first.Name
	l.copy(led, first)
	_, isWhole := l.isWhole(second)
	l.Either(isWhole, nil, func() { l.into(led, vm.InitFloat, led) })
	return led
}

func (l lowering) asFloat(number operand) operand {
	switch {
	case !number.Fact.May(ir.Whole):
		return number
	case number.IsConstant():
		return float(number.Value.Number())
	default:
		return l.convert(vm.InitFloat, ir.Fraction, number)
	}
}

// multiplyByShifting uses shifts, which cost a fifth of a Mul, for a constant that has one or two bits set.
func (l lowering) multiplyByShifting(out, a, b operand) (isDone bool) {
	n, isKnown := b.Fact.Whole()
	if !isKnown || n <= 0 || a.Fact.May(ir.Fraction) || bits.OnesCount64(uint64(n)) > 2 {
		return false
	}
	high, low := int64(bits.Len64(uint64(n))-1), int64(bits.TrailingZeros64(uint64(n)))
	if high == low {
		l.into(out, vm.Shl, a, ir.Int(high))
		return true
	}
	larger := l.compute(vm.Shl, a, ir.Int(high))
	if low > 0 {
		a = l.compute(vm.Shl, a, ir.Int(low))
	}
	l.into(out, vm.Add, larger, a)
	return true
}

// wholeOrNot calls one function where both numbers are whole, with them as integers, and the other where not.
func (l lowering) wholeOrNot(a, b operand, whole func(a, b operand), otherwise func()) {
	switch {
	case !a.Fact.May(ir.Whole) || !b.Fact.May(ir.Whole):
		otherwise()
		return
	case !a.Fact.May(ir.Fraction) && !b.Fact.May(ir.Fraction):
		whole(a, b)
		return
	}
	numbers := []operand{a, b}
	l.Either(func(yes, no *block) {
		for i, number := range numbers {
			if number.Fact.May(ir.Fraction) {
				var isWhole test
				numbers[i], isWhole = l.isWhole(number)
				next := &block{}
				isWhole(next, no)
				l.Start(next)
			}
		}
		l.Jump(yes)
	}, func() { whole(numbers[0], numbers[1]) }, otherwise)
}

func (l lowering) onFloats(out operand, op ir.Op, a, b operand) {
	a = l.asFloat(a)
	switch {
	case op == ir.Div:
		l.into(out, vm.Div, a, b)
	case op == ir.FloorDiv:
		l.into(out, vm.Floor, l.compute(vm.Div, a, b))
	case op == ir.CeilDiv:
		l.into(out, vm.Ceil, l.compute(vm.Div, a, b))
	case op == ir.Mod:
		times := l.compute(vm.Floor, l.compute(vm.Div, a, b))
		l.into(out, vm.Sub, a, l.compute(vm.Mul, l.asFloat(b), times))
	case b.Same(float(0.5)):
		l.into(out, vm.Sqrt, a)
	case b.Same(ir.Int(2)):
		l.into(out, vm.Mul, a, a)
	default:
		l.into(out, vm.Pow, a, b)
	}
}

// powerOfTwo returns the exponent of a constant that is such a power.
func powerOfTwo(number operand) (exponent operand, found bool) {
	n, isKnown := number.Fact.Whole()
	return ir.Int(int64(bits.TrailingZeros64(uint64(n)))), isKnown && n > 0 && n&(n-1) == 0
}

func (l lowering) onIntegers(out operand, op ir.Op, a, b operand) {
	switch {
	case op == ir.Mod:
		l.remainder(out, a, b)
	case op == ir.Pow:
		l.power(out, a, b)
	case op == ir.FloorDiv || ir.DividesExactly(a.Fact, b.Fact):
		l.divideDownward(out, a, b)
	case op == ir.CeilDiv:
		negated := l.NewReg("")
		l.divideDownward(negated, l.convert(vm.Neg, ir.Whole, a), b)
		l.into(out, vm.Neg, negated)
	default:
		l.Either(l.compare(vm.JMPEQ0, l.compute(vm.Mod, a, b), ir.Int(0)), func() {
			if exponent, isPower := powerOfTwo(b); isPower {
				l.into(out, vm.Sar, a, exponent)
			} else {
				l.into(out, vm.Div, a, b)
			}
		}, func() { l.onFloats(out, op, a, b) })
	}
}

func (l lowering) divideDownward(out, a, b operand) {
	exponent, isPower := powerOfTwo(b)
	switch {
	case isPower:
		l.into(out, vm.Sar, a, exponent)
	case a.Fact.IsAtLeast(0) && b.Fact.IsAtLeast(0) || ir.DividesExactly(a.Fact, b.Fact):
		l.into(out, vm.Div, a, b)
	default:
		rest := l.NewReg("")
		l.remainder(rest, a, b)
		l.into(out, vm.Div, l.compute(vm.Sub, a, rest), b)
	}
}

// remainder has the sign of the divisor, where the machine's has that of the dividend.
func (l lowering) remainder(out, a, b operand) {
	_, isPower := powerOfTwo(b)
	switch {
	case isPower:
		l.into(out, vm.And, a, ir.Int(b.Fact.Low-1))
	case a.Fact.IsAtLeast(0) && b.Fact.IsAtLeast(0):
		l.into(out, vm.Mod, a, b)
	default:
		l.into(out, vm.Mod, l.compute(vm.Add, l.compute(vm.Mod, a, b), b), b)
	}
}

func (l lowering) power(out, a, b operand) {
	switch {
	case b.Same(ir.Int(2)):
		l.into(out, vm.Mul, a, a)
	case b.Same(ir.Int(3)):
		l.into(out, vm.Mul, l.compute(vm.Mul, a, a), a)
	case a.Same(ir.Int(2)) && b.Fact.IsAtLeast(0):
		l.into(out, vm.Shl, ir.Int(1), b)
	case b.Fact.IsAtLeast(0):
		l.into(out, vm.Pow, a, b)
	default:
		l.Either(l.compare(vm.JMPL0, b, ir.Int(0)),
			func() { l.onFloats(out, ir.Pow, a, b) }, func() { l.into(out, vm.Pow, a, b) })
	}
}
