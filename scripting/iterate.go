package scripting

import lua "github.com/yuin/gopher-lua"

var (
	pairsStep  = goFunction((*Sandbox).next)
	ipairsStep = goFunction(func(_ *Sandbox, L *lua.LState) int {
		table, index := checkTable(L, 1), checkInt(L, 2)+1
		if value := item(table, index); value != lua.LNil {
			return give(L, boxInt(index), value)
		}
		return 0
	})
)

func (*Sandbox) pairs(L *lua.LState) int { return give(L, pairsStep, checkTable(L, 1), lua.LNil) }

func (*Sandbox) ipairs(L *lua.LState) int { return give(L, ipairsStep, checkTable(L, 1), boxInt(0)) }

func (*Sandbox) next(L *lua.LState) int {
	table := checkTable(L, 1)
	previous := L.Get(2)
	key, value := table.Next(previous)
	if inList(previous) && !inList(key) && table.RawGet(previous) == lua.LNil {
		// From an index that table.remove has cut off, gopher-lua skips the first named key.
		key, value = table.Next(lastIndex(table))
	}
	if key == lua.LNil {
		return give(L, lua.LNil)
	}
	return give(L, key, value)
}

// inList reports whether gopher-lua keeps a key in a table's array.
func inList(key lua.LValue) bool {
	index, ok := key.(lua.LNumber)
	return ok && index >= 1 && index <= MaxListLength && index == lua.LNumber(int(index))
}

func lastIndex(table *lua.LTable) lua.LValue {
	if n := table.Len(); n > 0 {
		return boxInt(n)
	}
	return lua.LNil
}
