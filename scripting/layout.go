package scripting

import (
	"iter"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
)

// A Table is a Lua table as Go sees it. Its methods ignore metatables, and charge nothing.
//
// A sandbox's tables often lack gopher-lua's index of their keys, on which its
// own RawSetString and Next rely. These methods work on any table.
type Table struct{ table *lua.LTable }

// NewTable makes an empty table.
func NewTable() Table { return Table{&lua.LTable{Metatable: lua.LNil}} }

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
	return seal(t.table.RawGetString(name))
}

// Item reads the list, which counts from 1.
func (t Table) Item(index int) Value { return seal(t.table.RawGetInt(index)) }

// Set writes a field. It is quickest for one that the table has.
func (t Table) Set(name string, value Value) {
	if fields := inside.TableOf(t.table).Strdict; fields != nil && !value.IsNil() {
		count := len(fields)
		fields[name] = value.open()
		if len(fields) == count {
			return
		}
	}
	rawSet(t.table, lua.LString(name), value.open())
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
		parts := inside.TableOf(t.table)
		for i, value := range parts.Array {
			if !isNil(value) && !yield(IntValue(i+1), seal(value)) {
				return
			}
		}
		for _, key := range parts.Keys {
			if value := t.table.RawGetH(key); !isNil(value) && !yield(seal(key), seal(value)) {
				return
			}
		}
	}
}

// A Layout is the names of the fields of many like tables, in the order that pairs
// visits them. The tables share it, which makes them far quicker to build.
type Layout struct{ keys []lua.LValue }

// NewLayout takes a few names that differ.
func NewLayout(names ...string) Layout { return Layout{appendOpened(nil, StringValues(names))} }

// Table takes a value for each field. A field whose value is nil is left out.
func (l Layout) Table(values ...Value) Table {
	for len(values) > 0 && values[len(values)-1].IsNil() {
		values = values[:len(values)-1]
	}
	// With no spare capacity, a table that gets another key copies the rest first.
	keys := l.keys[:len(values):len(values)]
	fields := make(map[string]lua.LValue, len(values))
	for i, key := range keys {
		if name, _ := key.(lua.LString); !values[i].IsNil() {
			fields[string(name)] = values[i].open()
		}
	}
	table := NewTable()
	parts := inside.TableOf(table.table)
	parts.Strdict = fields
	parts.Keys = keys
	if len(fields) < len(keys) {
		isLeftOut := func(key lua.LValue) bool { return isNil(table.table.RawGetH(key)) }
		parts.Keys = slices.DeleteFunc(slices.Clone(keys), isLeftOut)
	}
	return table
}

// SetIn writes a value for each field into a table that exists.
func (l Layout) SetIn(table Table, values ...Value) {
	for i, value := range values {
		name, _ := l.keys[i].(lua.LString)
		table.Set(string(name), value)
	}
}
