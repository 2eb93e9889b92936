package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
)

// A deferred is a field that is not built yet. Its table has a hidden metatable
// meanwhile, whose own metatable is the deferred: a value that Lua cannot make.
type deferred struct {
	hidden lua.LTable
	key    lua.LString
	build  func() lua.LValue
}

func (*deferred) Type() lua.LValueType { return lua.LTUserData }

func (*deferred) String() string { return "deferred" }

// deferredEvents is never changed, so every hidden metatable shares its maps.
var deferredEvents = func() (events lua.LTable) {
	events.RawSetString("__index", &lua.LFunction{IsG: true, GFunction: func(L *lua.LState) int {
		table, key := L.ToTable(1), L.Get(2)
		if key == deferredOf(table).key {
			Fill(table)
		}
		return give(L, table.RawGet(key))
	}})
	// Filling first keeps the order of the keys.
	events.RawSetString("__newindex", &lua.LFunction{IsG: true, GFunction: func(L *lua.LState) int {
		sandboxOf(L).store(L, checkTable(L, 1), L.Get(2), L.Get(3))
		return 0
	}})
	return events
}()

// Defer adds a last field to a table with no metatable, but builds the value only
// if it is needed. Lua cannot tell: building is free, and the table shows no
// metatable. A probe may undo the building, so build must give the same each time.
func Defer(table *lua.LTable, key string, build func() lua.LValue) {
	field := &deferred{hidden: deferredEvents, key: lua.LString(key), build: build}
	field.hidden.Metatable, table.Metatable = field, &field.hidden
}

// Fill builds a table's deferred field, if it has one. Go code calls it before it lists a table.
func Fill(table *lua.LTable) {
	if field := deferredOf(table); field != nil {
		table.Metatable = lua.LNil
		rawSet(table, field.key, field.build())
	}
}

// Refill makes a table's list hold some values, in the memory that it has. Call it only between calls.
func Refill(table *lua.LTable, values []lua.LValue) {
	parts := inside.TableOf(table)
	clear(parts.Array[min(len(values), len(parts.Array)):])
	parts.Array = append(parts.Array[:0], values...)
}

// Overwrite is RawSetString, but quicker for a key that the table has. The value must not be nil.
func Overwrite(table *lua.LTable, key string, value lua.LValue) {
	if fields := inside.TableOf(table).Strdict; fields != nil {
		count := len(fields)
		fields[key] = value
		if len(fields) == count {
			return
		}
	}
	rawSet(table, lua.LString(key), value)
}

func deferredOf(table *lua.LTable) *deferred {
	metatable, ok := table.Metatable.(*lua.LTable)
	if !ok {
		return nil
	}
	field, _ := metatable.Metatable.(*deferred)
	return field
}
