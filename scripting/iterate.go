package scripting

import lua "github.com/yuin/gopher-lua"

var (
	pairsStep  = metered(baseNext)
	ipairsStep = goFunction(func(_ *Sandbox, L *lua.LState) int {
		table, index := checkTable(L, 1), checkInt(L, 2)+1
		if value := item(table, index); !isNil(value) {
			return give(L, boxInt(index), value)
		}
		return 0
	})
)

func basePairs(_ *meter, L *lua.LState) int { return give(L, pairsStep, checkTable(L, 1), lua.LNil) }

func baseIpairs(_ *meter, L *lua.LState) int { return give(L, ipairsStep, checkTable(L, 1), boxInt(0)) }

func baseNext(m *meter, L *lua.LState) int {
	key, value := m.following(L, checkTable(L, 1), L.Get(2))
	if isNil(key) {
		return give(L, lua.LNil)
	}
	return give(L, key, value)
}

func tableForeach(m *meter, L *lua.LState) int {
	table, visitor := checkTable(L, 1), checkFunction(L, 2)
	for key, value := m.following(L, table, lua.LNil); !isNil(key); key, value = m.following(L, table, key) {
		if result := visitPair(m, L, visitor, key, value); !isNil(result) {
			return give(L, result)
		}
	}
	return 0
}

func tableForeachi(m *meter, L *lua.LState) int {
	table, visitor := checkTable(L, 1), checkFunction(L, 2)
	for i := range m.listLength(table) {
		if result := visitPair(m, L, visitor, boxInt(i+1), item(table, i+1)); !isNil(result) {
			return give(L, result)
		}
	}
	return 0
}

// visitPair charges for the call, since a library function as the visitor runs no instructions.
func visitPair(m *meter, L *lua.LState, visitor, key, value lua.LValue) lua.LValue {
	m.spend(L, 1)
	return callForValue(L, visitor, key, value)
}

// inList reports whether gopher-lua keeps a key in a table's array.
func inList(key lua.LValue) bool {
	index, ok := key.(lua.LNumber)
	return ok && index >= 1 && index <= MaxListLength && index == lua.LNumber(int(index))
}
