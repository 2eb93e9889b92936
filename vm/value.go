// Package vm assembles, checks and runs minion programs. It knows no game:
// a program sees the world through the World interface.
//
// Start with Load, which makes a Program of source or bytecode. A Machine runs a program for one tick at a time, within
// its gas, and ends with an action or a fault. The table in instructions.go describes every instruction, for the
// checker, the editor and the manual alike.
//
// For speed, runs of simple instructions are linked into chains of closures. chains_generated.go holds those, and is
// written by go generate: never edit it.
package vm

import (
	"math"
	"strconv"
)

// A Type is the type of a value. Each but Null is one bit, so that a single
// AND tests two operands.
type Type uint8

// The types.
const (
	Null    Type = 0
	Integer Type = 1 << (iota - 1)
	Float
	Boolean
	String
	IntegerArray
	FloatArray
	BooleanArray
	StringArray
)

const (
	arrayShift = 4
	scalars    = Integer | Float | Boolean
)

// ArrayOf returns the type of an array with such elements.
func ArrayOf(element Type) Type { return element << arrayShift }

// Element returns an array type's element type, and Null for other types.
func (t Type) Element() Type { return t >> arrayShift }

func (t Type) String() string {
	switch t {
	case Null:
		return "null"
	case Integer:
		return "integer"
	case Float:
		return "float"
	case Boolean:
		return "boolean"
	case String:
		return "string"
	default:
		return t.Element().String() + " array"
	}
}

// A word is a value but for its text or array: the type in the low byte, and
// a scalar in the high half.
type word uint64

func integerWord(n int32) word { return word(uint32(n))<<32 | word(Integer) }

func floatWord(f float32) word { return word(math.Float32bits(f))<<32 | word(Float) }

func booleanWord(b bool) word { return word(bit(b))<<32 | word(Boolean) }

func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

func (w word) is(t Type) bool { return Type(w)&t != 0 }

func (w word) integer() int32 { return int32(w >> 32) }

// index is an integer as an index: a negative one is beyond any array.
func (w word) index() uint { return uint(w >> 32) }

func (w word) float() float32 { return math.Float32frombits(uint32(w >> 32)) }

// floatOr is float, whatever latest is. If the word holds that very number, the processor guesses so and goes on with
// the one in its register. It need not then wait for it to be stored and loaded, which takes longer than a sum.
func (w word) floatOr(latest float32) float32 {
	if w == floatWord(latest) {
		return latest
	}
	return w.float()
}

// with returns a word of the same type that holds other bits.
func (w word) with(bits int32) word { return word(uint32(bits))<<32 | word(Type(w)) }

// convert converts one scalar to another scalar type.
func (w word) convert(to Type) word {
	number := float64(w.integer())
	if w.is(Float) {
		number = float64(w.float())
	}
	switch to {
	case Float:
		return floatWord(float32(number))
	case Boolean:
		return booleanWord(number != 0)
	default:
		return integerWord(saturate(number))
	}
}

// saturate truncates toward zero, into range. NaN gives 0.
func saturate(f float64) int32 {
	if math.IsNaN(f) {
		return 0
	}
	return int32(min(max(f, math.MinInt32), math.MaxInt32))
}

// A Value is what a register holds. The zero Value is null. Copies of an
// array value share the array.
type Value struct {
	word word
	reference
}

type reference struct {
	text  string
	array *Array
}

// IntegerValue returns an integer.
func IntegerValue(n int32) Value { return Value{word: integerWord(n)} }

// FloatValue returns a float.
func FloatValue(f float32) Value { return Value{word: floatWord(f)} }

// BooleanValue returns a boolean.
func BooleanValue(b bool) Value { return Value{word: booleanWord(b)} }

// StringValue returns a string.
func StringValue(s string) Value { return Value{word(String), reference{text: s}} }

// ArrayValue returns a value that shares an array.
func ArrayValue(a *Array) Value { return Value{word(ArrayOf(a.element)), reference{array: a}} }

// Type returns the value's type.
func (v Value) Type() Type { return Type(v.word) }

// Array returns the array that the value shares, or nil.
func (v Value) Array() *Array { return v.array }

// Number returns an integer, float or boolean as a number.
func (v Value) Number() float64 {
	if v.word.is(Float) {
		return float64(v.word.float())
	}
	return float64(v.word.integer())
}

// Integer converts an integer, float or boolean as an index or coordinate is converted.
func (v Value) Integer() (n int32, converts bool) {
	return v.word.convert(Integer).integer(), v.word.is(scalars)
}

// Clone returns an equal value that shares no array.
func (v Value) Clone() Value {
	if v.array != nil {
		v.array = v.array.clone()
	}
	return v
}

// Equal reports whether two values have the same type and content.
func (v Value) Equal(other Value) bool {
	return v.word == other.word && v.text == other.text && (v.array == nil || v.array.equal(other.array))
}

// String is the value's text, as Log writes it.
func (v Value) String() string { return v.Text(math.MaxInt) }

// Text is like String, but may stop as soon as it is longer than limit bytes.
func (v Value) Text(limit int) string {
	if v.word.is(String) {
		return v.text
	}
	return string(v.appendText(nil, limit))
}

func (v Value) appendText(text []byte, limit int) []byte {
	switch v.Type() {
	case Null:
		return append(text, "null"...)
	case Integer:
		return strconv.AppendInt(text, int64(v.word.integer()), 10)
	case Float:
		return appendFloat(text, float64(v.word.float()))
	case Boolean:
		return strconv.AppendBool(text, v.word.integer() != 0)
	case String:
		return append(text, v.text...)
	default:
		return v.array.appendText(text, limit)
	}
}

func appendFloat(text []byte, f float64) []byte {
	switch {
	case math.IsInf(f, 1):
		return append(text, "Infinity"...)
	case math.IsInf(f, -1):
		return append(text, "-Infinity"...)
	}
	text = strconv.AppendFloat(text, f, 'f', -1, 32)
	if f == math.Trunc(f) {
		text = append(text, ".0"...)
	}
	return text
}
