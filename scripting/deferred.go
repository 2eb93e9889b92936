package scripting

import lua "github.com/yuin/gopher-lua"

// A deferred is a field that is not built yet. Its table has a hidden metatable
// meanwhile, whose own metatable is the deferred: a value that Lua cannot make.
type deferred struct {
	hidden lua.LTable
	key    lua.LString
	build  func() Value
}

func (*deferred) Type() lua.LValueType { return lua.LTUserData }

func (*deferred) String() string { return "deferred" }

// deferredEvents is never changed, so every hidden metatable shares its parts.
var deferredEvents = func() lua.LTable {
	events := NewTable()
	events.Set("__index", seal(goFunction(func(_ *Sandbox, L *lua.LState) int {
		table, key := L.ToTable(1), L.Get(2)
		if key == deferredOf(table).key {
			fill(table)
		}
		return give(L, valueAt(table, key))
	})))
	// Filling first keeps the order of the keys.
	events.Set("__newindex", seal(goFunction(func(s *Sandbox, L *lua.LState) int {
		s.store(L, checkTable(L, 1), L.Get(2), L.Get(3))
		return 0
	})))
	return *events.table
}()

// Defer adds a last field to a table with no metatable, but builds the value only
// if it is needed. Lua cannot tell: building is free, and the table shows no
// metatable. A probe may undo the building, so build must give the same each time.
func (t Table) Defer(key string, build func() Value) {
	field := &deferred{hidden: deferredEvents, key: lua.LString(key), build: build}
	field.hidden.Metatable = field
	t.table.Metatable = &field.hidden
}

// fill builds a table's deferred field, if it has one. Go code calls it before it lists a table.
func fill(table *lua.LTable) {
	if field := deferredOf(table); field != nil {
		table.Metatable = lua.LNil
		Table{table}.Set(string(field.key), field.build())
	}
}

func deferredOf(table *lua.LTable) *deferred {
	metatable, ok := table.Metatable.(*lua.LTable)
	if !ok {
		return nil
	}
	field, _ := metatable.Metatable.(*deferred)
	return field
}
