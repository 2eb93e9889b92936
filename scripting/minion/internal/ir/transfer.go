package ir

import (
	"math"
	"slices"

	"grimoire/vm"
)

// This file says what each operation takes, and what is known of its results.

// maxSide is the most tiles along the side of a map.
const maxSide = 1024

// takes returns the kinds that an input may have. With any other, Lua would raise an error.
func (in *Instr) takes(input int) Kinds {
	switch in.Op {
	case Copy, Save, Ghost, IfTrue, IfNil, IfString, IfEqual:
		return Any
	case Concat:
		return Number | String
	case Join, Print:
		return Scalar
	case Length:
		return Table
	case Get:
		return []Kinds{Table, Number | Nil}[input]
	case Set:
		if input == 2 && in.Field != nil {
			return Scalar
		}
		return []Kinds{Table, Number, Any}[input]
	default:
		return Number
	}
}

// mayFault reports whether the operation could end the tick. Before any analysis, most could.
func (in *Instr) mayFault() bool {
	for i, operand := range in.In {
		if wanted := in.takes(i); wanted != Any && (operand.Fact.Kinds == 0 || !operand.Fact.Is(wanted)) {
			return true
		}
	}
	switch in.Op {
	case Div, Mod, FloorDiv, CeilDiv:
		_, isConstant := in.In[1].Fact.constant()
		return !decidedUnequal(in.In[1].Fact, between(0, 0)) && (!isConstant || in.In[1].Value.Number() == 0)
	default:
		return in.Op == Look
	}
}

// results appends what follows from the facts of the inputs, and notes what the operation stores.
func (in *Instr) results(facts []Fact) []Fact {
	var inputs [3]Fact
	for i, operand := range in.In {
		inputs[i] = operand.Fact.only(in.takes(i))
	}
	a := inputs[0]
	switch in.Op {
	case Copy:
		return append(facts, a)
	case Concat, Join:
		return append(facts, anyString)
	case NewTable:
		return append(facts, Fact{Kinds: Table, Elements: in.Table})
	case Get:
		return append(facts, in.Cell().Holds().Or(onlyNil).only(in.Field.kinds()))
	case Set:
		in.Cell().add(inputs[2].only(^Nil))
	case Length:
		return append(facts, between(0, math.MaxInt32))
	case Self:
		coordinate, count := between(0, maxSide-1), between(0, math.MaxInt32)
		return append(facts, coordinate, coordinate, count, count)
	case Master:
		return append(facts, anyString)
	case Look:
		code, id := between(0, math.MaxInt8), anyString.Or(onlyNil)
		life := between(0, math.MaxInt32).Or(onlyNil)
		return append(facts, code, Fact{Kinds: Boolean}, code.Or(onlyNil), id, life, id)
	case Save:
		in.Slot.add(a)
	case Restore:
		return append(facts, in.Slot.Holds())
	default:
		if len(in.Out) > 0 {
			return append(facts, in.arithmetic(a, inputs[1]))
		}
	}
	return nil
}

// Cell is what a Get or Set reaches.
func (in *Instr) Cell() *Cell {
	if in.Field != nil {
		return &in.Field.Cell
	}
	if in.Member != "" {
		return in.In[0].Fact.Elements.member(in.Member)
	}
	return in.In[0].Fact.Elements
}

func (in *Instr) arithmetic(a, b Fact) Fact {
	if len(in.In) == 1 {
		b = a
	}
	var result Fact
	switch {
	case !a.May(Fraction) && !b.May(Fraction):
		return in.onWholeNumbers(a, b)
	case slices.Contains([]Op{FloorDiv, CeilDiv, Floor, Ceil, Round, Bits, Random}, in.Op):
		return anyWhole
	case a.May(Whole) && b.May(Whole) && in.Op != Sqrt:
		result = anyWhole // a fraction that happens to be whole may be taken as such
	}
	return result.Or(Fact{Kinds: Fraction, Infinite: a.Infinite || b.Infinite})
}

// DividesExactly reports whether one number is known to be a multiple of another, and both to be whole.
func DividesExactly(a, b Fact) bool {
	divisor, isKnown := b.Whole()
	return isKnown && divisor != 0 && !a.May(Fraction) && a.Factor%divisor == 0
}

func (in *Instr) onWholeNumbers(a, b Fact) Fact {
	switch in.Op {
	case Add:
		return between(a.Low+b.Low, a.High+b.High).multipleOf(greatestDivisor(a.Factor, b.Factor))
	case Sub:
		return between(a.Low-b.High, a.High-b.Low).multipleOf(greatestDivisor(a.Factor, b.Factor))
	case Neg:
		return between(-a.High, -a.Low).multipleOf(a.Factor)
	case Mul:
		if in.In[0].Same(in.In[1]) {
			return square(a)
		}
		return corners(a, b, func(x, y float64) float64 { return x * y }).multipleOf(a.Factor * b.Factor)
	case Div:
		if DividesExactly(a, b) {
			return quotient(a, b, math.Floor)
		}
		return quotient(a, b, math.Floor).Or(anyFraction)
	case FloorDiv:
		return quotient(a, b, math.Floor)
	case CeilDiv:
		return quotient(a, b, math.Ceil)
	case Mod:
		return remainder(a, b)
	case Pow:
		return power(a, b)
	case Sqrt:
		return anyFraction
	case Bits:
		return bitwise(in.Opcode, a, b)
	case Random:
		return between(min(a.Low, b.Low), max(a.High, b.High))
	default: // rounding
		return a
	}
}

func (f Fact) multipleOf(factor int64) Fact {
	if f.Low != f.High && factor > 0 && factor <= math.MaxInt32 {
		f.Factor = factor
	}
	return f
}

// corners bounds a function whose extremes lie where its inputs' do.
func corners(a, b Fact, f func(x, y float64) float64) Fact {
	low, high := math.Inf(1), math.Inf(-1)
	for _, x := range []int64{a.Low, a.High} {
		for _, y := range []int64{b.Low, b.High} {
			low = min(low, f(float64(x), float64(y)))
			high = max(high, f(float64(x), float64(y)))
		}
	}
	return between(int64(low), int64(high))
}

func square(a Fact) Fact {
	least, most := max(a.Low, -a.High, 0), max(a.High, -a.Low)
	return between(least*least, most*most)
}

func quotient(a, b Fact, round func(float64) float64) Fact {
	if b.Low == 0 && b.High > 0 {
		b.Low = 1 // zero faults
	}
	if b.Low <= 0 && b.High >= 0 {
		return anyWhole
	}
	return corners(a, b, func(x, y float64) float64 { return round(x / y) })
}

func remainder(a, b Fact) Fact {
	if a.Low == a.High && b.Low == b.High && b.Low != 0 {
		n := (a.Low%b.Low + b.Low) % b.Low
		return between(n, n)
	}
	return between(min(b.Low+1, 0), max(b.High-1, 0))
}

func power(a, b Fact) Fact {
	result := anyWhole
	if exponent, isKnown := b.Whole(); isKnown && exponent == 2 {
		result = square(a)
	} else if a.Low >= 0 {
		result = between(0, math.MaxInt32)
	}
	if b.Low < 0 {
		return result.Or(anyFraction)
	}
	return result
}

func bitwise(op vm.Opcode, a, b Fact) Fact {
	switch {
	case op == vm.And && a.Low >= 0 && b.Low >= 0:
		return between(0, min(a.High, b.High))
	case op == vm.And && b.Low >= 0:
		return between(0, b.High)
	case (op == vm.And || op == vm.Shr || op == vm.Sar) && a.Low >= 0:
		return between(0, a.High)
	case (op == vm.Or || op == vm.Xor) && a.Low >= 0 && b.Low >= 0:
		return between(0, min(a.High+b.High, math.MaxInt32))
	case op == vm.Shl && a.Low >= 0 && b.Within(0, 31) && a.High<<b.High <= math.MaxInt32:
		return between(a.Low<<b.Low, a.High<<b.High)
	case op == vm.Shr && b.Within(1, 31):
		return between(0, math.MaxUint32>>b.Low)
	default:
		return anyWhole
	}
}
