package inside

import (
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// A Table is the parts of a lua.LTable, as a sandbox uses them. The list is gopher-lua's. Every other key lies in a
// Shape, which like tables share, so that a field is found by its position and not in a map.
//
// gopher-lua's methods may therefore be used only on the list, and to read a metamethod.
type Table struct {
	Metatable lua.LValue
	// Array holds the keys from 1 up, with lua.LNil in the gaps.
	Array []lua.LValue
	_     map[lua.LValue]lua.LValue
	// events repeats the metamethods where gopher-lua looks for them.
	events map[string]lua.LValue
	// Values belong to the Shape's first keys, in the order that they were added. A deleted key's is lua.LNil.
	Values []lua.LValue
	// Shape may be nil while there are no Values.
	Shape *Shape
}

// TableOf gives a table's own parts, not a copy.
func TableOf(table *lua.LTable) *Table { return (*Table)(unsafe.Pointer(table)) }

// Lua is the inverse of TableOf.
func (t *Table) Lua() *lua.LTable { return (*lua.LTable)(unsafe.Pointer(t)) }

// NewTable makes an empty table that expects the keys of a shared shape, or of nil.
// It has room for so many of them, in the same allocation if they are few.
func NewTable(shape *Shape, room int) *Table {
	var t *Table
	switch {
	case room == 0:
		t = &Table{}
	case room <= 2:
		both := &tableWith[[2]lua.LValue]{}
		t = both.holding(both.values[:0])
	case room <= 4:
		both := &tableWith[[4]lua.LValue]{}
		t = both.holding(both.values[:0])
	case room <= 6:
		both := &tableWith[[6]lua.LValue]{}
		t = both.holding(both.values[:0])
	case room <= 8:
		both := &tableWith[[8]lua.LValue]{}
		t = both.holding(both.values[:0])
	default:
		t = &Table{Values: make([]lua.LValue, 0, room)}
	}
	t.Metatable = lua.LNil
	t.Shape = shape
	return t
}

type tableWith[Values [2]lua.LValue | [4]lua.LValue | [6]lua.LValue | [8]lua.LValue] struct {
	Table
	values Values
}

func (t *Table) holding(values []lua.LValue) *Table {
	t.Values = values
	return t
}

// Clone returns parts that share nothing that can change, but for the values.
func (t *Table) Clone() Table {
	return Table{
		Metatable: t.Metatable, Array: slices.Clone(t.Array), events: maps.Clone(t.events),
		Values: slices.Clone(t.Values), Shape: t.Shape.clone(),
	}
}

// Len is the length of the list, without the empty slots at its end.
func (t *Table) Len() int {
	length := len(t.Array)
	for length > 0 && IsNil(t.Array[length-1]) {
		length--
	}
	return length
}

// Keys go with Values.
func (t *Table) Keys() []Key {
	if t.Shape == nil {
		return nil
	}
	return t.Shape.keys[:len(t.Values)]
}

// Find is a key's position, or -1 if the table has never had it.
func (t *Table) Find(key *Key) int {
	if len(t.Values) == 0 {
		return -1
	}
	return t.Shape.find(key, len(t.Values))
}

// FindHinted is Find for a NamedKey, with the position at which it was last found.
func (t *Table) FindHinted(key *Key, hint *atomic.Int32) int {
	position := int(hint.Load())
	if !t.Has(position, key.Name) || key.Name == (Name{}) {
		position = t.Find(key)
		hint.Store(int32(position))
	}
	return position
}

// Has reports whether the key at a position, which may be any number, is a certain name.
func (t *Table) Has(position int, name Name) bool {
	return uint(position) < uint(len(t.Values)) && t.Shape.keys[position].Name == name
}

// Lacks reports whether a glance at a few keys shows that the table has never had a name.
func (t *Table) Lacks(name Name) bool {
	for i := range t.Values {
		if known := t.Shape.keys[i].Name; known == name || known == (Name{}) || i == fewKeys {
			return false
		}
	}
	return true
}

// Expects reports whether the table can get a name by only appending to its Values, which have room.
func (t *Table) Expects(name Name) bool {
	next := len(t.Values)
	return next < cap(t.Values) && t.Shape != nil && next < len(t.Shape.keys) && t.Shape.keys[next].Name == name
}

// Get reads a key outside the list.
func (t *Table) Get(key *Key) lua.LValue {
	if position := t.Find(key); position >= 0 {
		return t.Values[position]
	}
	return lua.LNil
}

// Put sets or deletes a key outside the list.
func (t *Table) Put(key *Key, value lua.LValue) { t.PutAt(t.Find(key), key, value) }

// PutAt is Put for one who has called Find.
func (t *Table) PutAt(position int, key *Key, value lua.LValue) {
	switch {
	case position >= 0:
		t.replace(position, key, value)
	case IsNil(value):
		return
	default:
		t.add(key, value)
	}
	if name, _ := key.Value.(lua.LString); IsEvent(string(name)) {
		if t.events == nil {
			t.events = map[string]lua.LValue{}
		}
		t.events[strings.Clone(string(name))] = value
	}
}

// IsEvent reports whether a name may be a metamethod's, which only Put and PutAt may set.
func IsEvent(name string) bool {
	return strings.HasPrefix(name, "__") && len(name) <= len("__metatable")
}

func (t *Table) replace(position int, key *Key, value lua.LValue) {
	if shape := t.Shape; !shape.shared {
		shape.deleted += countNil(value) - countNil(t.Values[position])
	}
	t.Values[position] = value
	if text, _ := key.Value.(lua.LString); len(text) > LongestName {
		t.own().noteCopy(position, string(text), IsNil(value))
	}
}

func countNil(value lua.LValue) int {
	if IsNil(value) {
		return 1
	}
	return 0
}

func (t *Table) add(key *Key, value lua.LValue) {
	next := len(t.Values)
	if t.Shape == nil || next == len(t.Shape.keys) || !t.Shape.keys[next].equals(key) {
		t.own().add(key)
	}
	if next == cap(t.Values) {
		grown := slices.Grow(t.Values, max(next, firstKeys))
		clear(t.Values) // they may lie in the table's own allocation, and so outlive this
		t.Values = grown
	}
	t.Values = append(t.Values, value)
}

// own gives the table a shape that it may change.
func (t *Table) own() *Shape {
	if !t.OwnsShape() {
		t.Shape = newShape(t.Keys())
		for _, value := range t.Values {
			t.Shape.deleted += countNil(value)
		}
	}
	return t.Shape
}

// OwnsShape reports whether the table has a shape that is not shared.
func (t *Table) OwnsShape() bool { return t.Shape != nil && !t.Shape.shared }

// Share gives the table a shared shape of its keys, if they are all plain and not too many.
func (t *Table) Share() bool {
	if len(t.Values) > 2*MostSharedKeys {
		return false
	}
	keys := slices.Clone(t.Keys())
	for i, key := range keys {
		if !key.isPlain() {
			return false
		}
		if text, isString := key.Value.(lua.LString); isString {
			keys[i] = NamedKey(string(text))
		}
	}
	t.Shape = SharedShape(keys)
	return true
}

// Adopt gives the table a shape that Share made, if it has just those keys.
func (t *Table) Adopt(shape *Shape) bool {
	isSame := func(own, other Key) bool { return own.equals(&other) && own.isPlain() }
	fits := slices.EqualFunc(t.Keys(), shape.keys, isSame)
	if fits {
		t.Shape = shape
	}
	return fits
}

// Deleted counts the deleted keys. It may be too low for a table of up to MostSharedKeys.
func (t *Table) Deleted() (count int) {
	if t.Shape == nil {
		return 0
	}
	if !t.Shape.shared || len(t.Values) <= MostSharedKeys {
		return t.Shape.deleted
	}
	for _, value := range t.Values {
		count += countNil(value)
	}
	return count
}

// LatestCopy is the text through which a key longer than LongestName was last given a value. That may be another
// copy than the key's own, and a bot's memory counts both.
func (t *Table) LatestCopy(position int) string {
	if text, differs := t.Shape.copies[position]; differs {
		return text
	}
	text, _ := t.Shape.keys[position].Value.(lua.LString)
	return string(text)
}

// Learn lets Has recognise the key at a position, which was made while the bot ran, as the name that it spells.
func (t *Table) Learn(position int, name Name) {
	if key := &t.Shape.keys[position]; key.Name != name {
		key.Name = name
	}
}

// IsNil is faster than comparing with lua.LNil.
func IsNil(value lua.LValue) bool {
	_, is := value.(*lua.LNilType)
	return is
}

// CountNils counts the lua.LNil that values start with. A list that is indexed by tile is nearly all gaps.
func CountNils(values []lua.LValue) int {
	rest := values
	for len(rest) >= 8 && IsNil(rest[0]) && IsNil(rest[1]) && IsNil(rest[2]) && IsNil(rest[3]) &&
		IsNil(rest[4]) && IsNil(rest[5]) && IsNil(rest[6]) && IsNil(rest[7]) {
		rest = rest[8:]
	}
	for len(rest) > 0 && IsNil(rest[0]) {
		rest = rest[1:]
	}
	return len(values) - len(rest)
}
