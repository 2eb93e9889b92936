package vm

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"grimoire/assets/wording"
)

// A Layout says how a compiled program packs the fields of its memory into r0, which is one array of numbers.
type Layout struct {
	Fields []Field `json:"fields,omitempty"`
	// HasFractions makes it an array of floats.
	HasFractions bool `json:"fractions,omitempty"`
	// HasList says that the program also keeps numbers under whole keys, each at that index.
	HasList bool `json:"list,omitempty"`
}

// A Field is one named part of memory. It is nil, a number, or one of its Choices.
type Field struct {
	Name        string   `json:"name"`
	Index       int32    `json:"index"`
	HasBooleans bool     `json:"booleans,omitempty"`
	Strings     []string `json:"strings,omitempty"`
}

// The fields that hold the size of the map. A program's own cannot have such names.
const (
	MapWidth  = "map width"
	MapHeight = "map height"
)

// The largest whole numbers that a compiled program holds exactly, and that a float does.
const (
	MaxWhole        = 1 << 30
	MaxWholeInFloat = 1 << 24
)

// Choices lists what the field may hold besides numbers. Each is kept as its ChoiceCode.
func (f Field) Choices() (choices []Value) {
	if f.HasBooleans {
		choices = []Value{BooleanValue(true), BooleanValue(false)}
	}
	for _, text := range f.Strings {
		choices = append(choices, StringValue(text))
	}
	return choices
}

// ChoiceCode is a number that no program uses, and that a float holds exactly.
func ChoiceCode(choice int) Value { return IntegerValue(int32(2_000_000_000 + 16_000*choice)) }

// IsEmpty reports whether the program has no use for r0.
func (l Layout) IsEmpty() bool { return len(l.Fields) == 0 && !l.HasList }

// Pack returns the r0 that holds some contents and the size of a map. It leaves out what the program never names.
// After an error it returns all the rest.
func (l Layout) Pack(contents Contents, width, height int) (r0 Value, err error) {
	if l.IsEmpty() {
		return Value{}, nil
	}
	array := NewArray(Integer)
	if l.HasFractions {
		array.element = Float
	}
	all := Contents{}
	maps.Copy(all, contents)
	all[MapWidth] = IntegerValue(int32(width))
	all[MapHeight] = IntegerValue(int32(height))
	for _, key := range slices.Sorted(maps.Keys(all)) {
		field, found := l.field(key)
		if !found || all[key].Type() == Null {
			continue
		}
		if failure := l.put(array, field, all[key]); err == nil {
			err = failure
		}
	}
	return ArrayValue(array), err
}

func (l Layout) field(key string) (field Field, found bool) {
	if i := slices.IndexFunc(l.Fields, func(f Field) bool { return f.Name == key }); i >= 0 {
		return l.Fields[i], true
	}
	index, err := strconv.ParseInt(key, 10, 31)
	return Field{Index: int32(index)}, err == nil && l.HasList
}

func (l Layout) put(array *Array, field Field, value Value) error {
	name, given := "memory."+field.Name, wording.Clip(value.Literal(), 40)
	if field.Name == "" {
		name = fmt.Sprintf("memory[%d]", field.Index)
	}
	isWhole := value.Number() == math.Trunc(value.Number())
	switch choice := slices.Index(field.Choices(), value); {
	case choice >= 0:
		value = ChoiceCode(choice)
	case !value.word.is(Integer|Float) && (field.Name == "" || value.Array() != nil):
		return fmt.Errorf("%s holds a number, not %s", name, given)
	case !value.word.is(Integer | Float):
		return fmt.Errorf("%s cannot hold %s, since the program never sets it to that or asks whether %s == %s",
			name, given, name, given)
	case !l.HasFractions && !isWhole:
		return fmt.Errorf("%s holds whole numbers, not %s; round it, or have the program store a fraction, "+
			"as in %s = %s or 0.5", name, given, name, name)
	case value.word.is(Integer) && l.HasFractions && math.Abs(value.Number()) > MaxWholeInFloat:
		return fmt.Errorf("%s cannot hold %s exactly, since memory holds fractions too", name, given)
	case value.word.is(Integer) && len(field.Choices()) == 0: // the program itself can store any 32 bits
	case !l.HasFractions && math.Abs(value.Number()) > MaxWhole:
		return fmt.Errorf("%s cannot hold %s, which is beyond ±2^30", name, given)
	}
	return array.Set(field.Index, Value{word: value.word.convert(array.element)})
}

// Knows reports whether the program has a use for a key of its memory.
func (l Layout) Knows(key string) bool {
	_, found := l.field(key)
	return found
}

// Names lists the program's own fields.
func (l Layout) Names() (names []string) {
	for _, field := range l.Fields {
		if field.Name != MapWidth && field.Name != MapHeight {
			names = append(names, field.Name)
		}
	}
	return names
}

// OwnContents is Unpack without the size of the map.
func (l Layout) OwnContents(r0 Value) Contents {
	contents := l.Unpack(r0)
	delete(contents, MapWidth)
	delete(contents, MapHeight)
	return contents
}

// Unpack returns what an r0 holds, the size of the map included.
func (l Layout) Unpack(r0 Value) Contents {
	contents := Contents{}
	if r0.Array() == nil {
		return contents
	}
	for index, value := range r0.Array().All() {
		isExact := math.Abs(value.Number()) <= MaxWholeInFloat // a greater one could not be packed again
		if whole, _ := value.Integer(); float64(whole) == value.Number() && isExact {
			value = IntegerValue(whole)
		}
		field := Field{Name: strconv.Itoa(int(index))}
		if i := slices.IndexFunc(l.Fields, func(f Field) bool { return f.Index == index }); i >= 0 {
			field = l.Fields[i]
		}
		contents[field.Name] = value
		for i, choice := range field.Choices() {
			if ChoiceCode(i).Number() == value.Number() {
				contents[field.Name] = choice
			}
		}
	}
	return contents
}
