package scripting

import (
	"iter"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
)

// A Layout is the names of the fields of many like tables, in the order that pairs
// visits them. The tables share it, which makes them far quicker to build.
type Layout struct{ keys []lua.LValue }

// NewLayout takes a few names that differ.
func NewLayout(names ...string) Layout {
	keys := make([]lua.LValue, len(names))
	for i, name := range names {
		keys[i] = lua.LString(name)
	}
	return Layout{keys}
}

// Table has a value other than nil for each field, or for the first few. Only Overwrite may change it from Go.
func (l Layout) Table(values ...lua.LValue) *lua.LTable {
	table := &lua.LTable{Metatable: lua.LNil}
	parts := inside.TableOf(table)
	// With no spare capacity, a table that gets another key copies the rest first.
	parts.Keys = l.keys[:len(values):len(values)]
	parts.Strdict = make(map[string]lua.LValue, len(values))
	for i, key := range parts.Keys {
		name, _ := key.(lua.LString)
		parts.Strdict[string(name)] = values[i]
	}
	return table
}

// Pairs lists a table in the order of pairs, free of charge. gopher-lua's Next cannot list a sandbox's tables.
func Pairs(table *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(key, value lua.LValue) bool) {
		parts := inside.TableOf(table)
		for i, value := range parts.Array {
			if !isNil(value) && !yield(Int(i+1), value) {
				return
			}
		}
		for _, key := range parts.Keys {
			if value := table.RawGetH(key); !isNil(value) && !yield(key, value) {
				return
			}
		}
	}
}
