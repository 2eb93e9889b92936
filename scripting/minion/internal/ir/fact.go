package ir

import (
	"math"
	"slices"

	"grimoire/assets/wording"
	"grimoire/vm"
)

// Kinds is a set of the kinds that a value may have.
type Kinds uint8

// The kinds. A number is Whole if the machine holds it as an integer, and a Fraction if as a float.
const (
	Nil Kinds = 1 << iota
	False
	True
	Whole
	Fraction
	String
	Table

	Boolean = False | True
	Number  = Whole | Fraction
	Scalar  = Nil | Boolean | Number | String
	Any     = Scalar | Table
)

// Types are the kinds that Lua itself tells apart.
var Types = []Kinds{Nil, Boolean, Number, String, Table}

func (k Kinds) String() string {
	var names []string
	for i, name := range []string{"nil", "a boolean", "a number", "a string", "a table"} {
		if k&Types[i] != 0 {
			names = append(names, name)
		}
	}
	return wording.List(names, "or")
}

// A Fact is what is known of a value. The zero Fact is of no value at all.
type Fact struct {
	Kinds Kinds
	// Low and High bound it if it is Whole, and it is then a multiple of Factor.
	Low, High, Factor int64
	// Float, unless null, is what it is if it is a Fraction.
	Float vm.Value
	// Infinite says that it may come of math.huge.
	Infinite bool
	// Strings, unless nil, are all that it can be if it is a String, in order.
	Strings []string
	// Elements are what it holds if it is a Table.
	Elements *Cell
}

// maxStrings is how many different strings a Fact keeps track of.
const maxStrings = 32

var (
	anyWhole    = between(math.MinInt32, math.MaxInt32)
	anyFraction = Fact{Kinds: Fraction}
	anyString   = Fact{Kinds: String}
	onlyNil     = Fact{Kinds: Nil}
)

// between takes it that no whole number outgrows the machine's, as programs are told to see to.
func between(low, high int64) Fact {
	if low > high {
		return Fact{}
	}
	if low > math.MaxInt32 || high < math.MinInt32 {
		low, high = math.MinInt32, math.MaxInt32
	}
	f := Fact{Kinds: Whole, Low: max(low, math.MinInt32), High: min(high, math.MaxInt32), Factor: 1}
	if low == high {
		f.Factor = max(low, -low)
	}
	return f
}

func factOf(value vm.Value) Fact {
	switch value.Type() {
	case vm.Integer:
		return between(int64(value.Number()), int64(value.Number()))
	case vm.Float:
		return Fact{Kinds: Fraction, Float: value, Infinite: math.IsInf(value.Number(), 0)}
	case vm.Boolean:
		return Fact{Kinds: False << int(value.Number())}
	case vm.String:
		return Fact{Kinds: String, Strings: []string{value.String()}}
	default:
		return onlyNil
	}
}

// May reports whether the value can have one of some kinds.
func (f Fact) May(kinds Kinds) bool { return f.Kinds&kinds != 0 }

// Is reports whether the value must have one of some kinds.
func (f Fact) Is(kinds Kinds) bool { return f.Kinds&^kinds == 0 }

// Within reports whether the value, if it is a number, is a whole one between two bounds.
func (f Fact) Within(low, high int64) bool {
	return !f.May(Fraction) && f.Low >= low && f.High <= high
}

// IsAtLeast is Within, with no upper bound.
func (f Fact) IsAtLeast(low int64) bool { return f.Within(low, math.MaxInt32) }

// Whole returns the one whole number that the value can be.
func (f Fact) Whole() (n int64, isKnown bool) { return f.Low, f.Kinds == Whole && f.Low == f.High }

// constant returns the one value that fits.
func (f Fact) constant() (value vm.Value, isKnown bool) {
	switch f.Kinds {
	case Nil:
		return vm.Value{}, true
	case False, True:
		return vm.BooleanValue(f.Kinds == True), true
	case Whole:
		return vm.IntegerValue(int32(f.Low)), f.Low == f.High
	case Fraction:
		return f.Float, f.Float.Type() != vm.Null
	case String:
		if len(f.Strings) == 1 {
			return vm.StringValue(f.Strings[0]), true
		}
	default:
	}
	return vm.Value{}, false
}

func (f Fact) only(kinds Kinds) Fact {
	kept := Fact{Kinds: f.Kinds & kinds}
	if kept.May(Whole) {
		kept.Low, kept.High = f.Low, f.High
		kept.Factor = f.Factor
	}
	if kept.May(Fraction) {
		kept.Float, kept.Infinite = f.Float, f.Infinite
	}
	if kept.May(String) {
		kept.Strings = f.Strings
	}
	if kept.May(Table) {
		kept.Elements = f.Elements
	}
	return kept
}

// bounded keeps only those of the whole numbers that lie between two bounds.
func (f Fact) bounded(low, high int64) Fact {
	if !f.May(Whole) {
		return f
	}
	f.Low = max(f.Low, low)
	f.High = min(f.High, high)
	if f.Low > f.High {
		return f.only(^Whole)
	}
	return f
}

// Or returns what is known of a value that fits either of two facts. Two tables then count as holding the same.
func (f Fact) Or(other Fact) Fact {
	both, added := f.Kinds&other.Kinds, other.Kinds&^f.Kinds
	f.Kinds |= added
	f.Infinite = f.Infinite || other.Infinite
	if added&Whole != 0 {
		f.Low, f.High = other.Low, other.High
		f.Factor = other.Factor
	} else if both&Whole != 0 {
		f.Low = min(f.Low, other.Low)
		f.High = max(f.High, other.High)
		f.Factor = greatestDivisor(f.Factor, other.Factor)
	}
	if added&Fraction != 0 {
		f.Float = other.Float
	} else if both&Fraction != 0 && f.Float != other.Float {
		f.Float = vm.Value{}
	}
	if added&String != 0 {
		f.Strings = other.Strings
	} else if both&String != 0 {
		f.Strings = eitherStrings(f.Strings, other.Strings)
	}
	if added&Table != 0 {
		f.Elements = other.Elements
	} else if both&Table != 0 {
		f.Elements.merge(other.Elements)
	}
	return f
}

func greatestDivisor(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func eitherStrings(a, b []string) []string {
	if slices.Equal(a, b) {
		return a
	}
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
	if a == nil || b == nil || len(all) > maxStrings {
		return nil
	}
	return all
}

// widened is Or, but moves a bound that has to move as far as it is likely to go, so that the analysis of a loop ends.
func (f Fact) widened(other Fact) Fact {
	either := f.Or(other)
	if !f.May(Whole) {
		return either
	}
	if either.Low < min(f.Low, -1) {
		either.Low = math.MinInt32
	} else if either.Low < f.Low {
		either.Low = min(either.Low, 1)
	}
	if either.High > max(f.High, 1) {
		either.High = math.MaxInt32
	} else if either.High > f.High {
		either.High = max(either.High, -1)
	}
	return either
}

// equal leaves out the elements of a table, which Or has made the same.
func (f Fact) equal(other Fact) bool {
	return f.Kinds == other.Kinds && f.Low == other.Low && f.High == other.High && f.Factor == other.Factor &&
		f.Float == other.Float && f.Infinite == other.Infinite && slices.Equal(f.Strings, other.Strings)
}
