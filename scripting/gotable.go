package scripting

import (
	"iter"
	"sync/atomic"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
)

// A Table is a Lua table as Go sees it. Its methods ignore metatables, and charge nothing.
type Table struct{ table *lua.LTable }

// NewTable makes an empty table.
func NewTable() Table { return Table{inside.NewTable(nil, 0).Lua()} }

// NewList makes a table with the keys 1 to length. It counts from 0 when it asks for each item.
func NewList(length int, item func(i int) Value) Table {
	list := NewTable()
	if length > 0 {
		items := make([]lua.LValue, length)
		for i := range items {
			items[i] = item(i).open()
		}
		inside.TableOf(list.table).Array = items
	}
	return list
}

// Value is the table as a value.
func (t Table) Value() Value { return seal(t.table) }

// Get reads a field.
func (t Table) Get(name string) Value {
	fill(t.table)
	return seal(valueAt(t.table, lua.LString(name)))
}

// A Name is that of a field which is read often.
type Name struct {
	key inside.Key
	// hint is where CallName last found it.
	hint atomic.Int32
}

// NewName takes a short name. It is slow, so call it once.
func NewName(name string) *Name { return &Name{key: inside.NamedKey(name)} }

// Field is a quicker Get.
func (t Table) Field(name *Name) Value {
	parts := inside.TableOf(t.table)
	const glance = 4
	for position := range glance {
		if parts.Has(position, name.key.Name) {
			return seal(parts.Values[position])
		}
	}
	fill(t.table)
	return seal(parts.Get(&name.key))
}

// Item reads the list, which counts from 1.
func (t Table) Item(index int) Value { return seal(t.table.RawGetInt(index)) }

// Set writes a field. A Layout does that more quickly.
func (t Table) Set(name string, value Value) {
	key := inside.KeyOf(lua.LString(name))
	inside.TableOf(t.table).Put(&key, value.open())
}

// Refill makes the table's list a copy of another's, in the memory that it has, and returns the table.
// Call it only between calls.
func (t Table) Refill(from Table) Value {
	parts, items := inside.TableOf(t.table), inside.TableOf(from.table).Array
	clear(parts.Array[min(len(items), len(parts.Array)):])
	parts.Array = append(parts.Array[:0], items...)
	return t.Value()
}

// Pairs lists the table in the order of Lua's pairs.
func (t Table) Pairs() iter.Seq2[Value, Value] {
	return func(yield func(key, value Value) bool) {
		fill(t.table)
		t.present(yield)
	}
}

// present is Pairs without any deferred field.
func (t Table) present(yield func(key, value Value) bool) {
	parts := inside.TableOf(t.table)
	for i, value := range parts.Array {
		if !isNil(value) && !yield(IntValue(i+1), seal(value)) {
			return
		}
	}
	for i, key := range parts.Keys() {
		if !isNil(parts.Values[i]) && !yield(seal(key.Value), seal(parts.Values[i])) {
			return
		}
	}
}
