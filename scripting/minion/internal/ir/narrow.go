package ir

import (
	"math"
	"slices"
)

// This file says what a test tells of its operands.

// narrowed returns the facts of a test's inputs once it has held, or failed. One is empty if it cannot have.
func (in *Instr) narrowed(held bool) (a, b Fact) {
	a = in.In[0].Fact.only(in.takes(0))
	switch in.Op {
	case IfTrue:
		return a.split(Nil|False, !held), onlyNil
	case IfNil:
		return a.split(Nil, held), onlyNil
	case IfString:
		return a.split(String, held), onlyNil
	default:
	}
	b = in.In[1].Fact.only(in.takes(1))
	if a.May(Table) && b.May(Table) { // they must be kept alike to be told apart
		a.Elements.merge(b.Elements)
	}
	switch {
	case in.Op == IfEqual && held:
		return a.equalTo(b), b.equalTo(a)
	case in.Op == IfEqual:
		return a.otherThan(b), b.otherThan(a)
	case held:
		return ordered(a, b, in.Op == IfLess)
	default:
		b, a = ordered(b, a, in.Op == IfAtMost)
		return a, b
	}
}

func (f Fact) split(kinds Kinds, inside bool) Fact {
	if inside {
		return f.only(kinds)
	}
	return f.only(^kinds)
}

func (f Fact) equalTo(other Fact) Fact {
	kinds := other.Kinds
	if other.May(Number) {
		kinds |= Number
	}
	f = f.only(kinds)
	if !other.May(Fraction) {
		f = f.bounded(other.Low, other.High)
	}
	if f.May(String) && other.Strings != nil {
		return f.withStrings(other.Strings, func(s string) bool {
			return f.Strings != nil && !slices.Contains(f.Strings, s)
		})
	}
	return f
}

// withStrings lets the value be only some strings, less those that are ruled out.
func (f Fact) withStrings(strings []string, isRuledOut func(string) bool) Fact {
	f.Strings = slices.DeleteFunc(slices.Clone(strings), isRuledOut)
	if len(f.Strings) == 0 {
		return f.only(^String)
	}
	return f
}

func (f Fact) otherThan(other Fact) Fact {
	value, isKnown := other.constant()
	switch {
	case !isKnown:
	case other.Is(Nil | Boolean):
		return f.only(^other.Kinds)
	case other.Is(Whole) && f.Low == other.Low:
		return f.bounded(f.Low+1, f.High)
	case other.Is(Whole) && f.High == other.Low:
		return f.bounded(f.Low, f.High-1)
	case other.Is(String) && f.Strings != nil:
		return f.withStrings(f.Strings, func(s string) bool { return s == value.String() })
	}
	return f
}

func decidedUnequal(a, b Fact) bool { return a.equalTo(b).Kinds == 0 }

// ordered returns the facts of two numbers, given that the first is below the second or, unless strictly, equal.
func ordered(a, b Fact, strictly bool) (lower, upper Fact) {
	var gap int64
	if strictly {
		gap = 1
	}
	lower, upper = a, b
	if !b.May(Fraction) {
		lower = a.bounded(math.MinInt32, b.High-gap)
	}
	if !a.May(Fraction) {
		upper = b.bounded(a.Low+gap, math.MaxInt32)
	}
	return lower, upper
}

// dividendOf finds, for a block that ends by testing n % k == 0, the register n and the constant k.
func dividendOf(b *Block) (dividend Reg, divisor int64, found bool) {
	test := b.End()
	if test.Op != IfEqual || !test.In[1].Same(Int(0)) {
		return 0, 0, false
	}
	var written []Reg
	for _, in := range slices.Backward(b.Code) {
		written = append(written, in.Out...)
		if !slices.Contains(in.Out, test.In[0].Reg) {
			continue
		}
		if in.Op != Mod || in.In[0].IsConstant() || slices.Contains(written, in.In[0].Reg) {
			break
		}
		divisor, found = in.In[1].Fact.Whole()
		return in.In[0].Reg, divisor, found && divisor > 0
	}
	return 0, 0, false
}
