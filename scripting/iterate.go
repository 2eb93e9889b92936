package scripting

import lua "github.com/yuin/gopher-lua"

var (
	pairsStep  = goFunction((*Sandbox).next)
	ipairsStep = goFunction(func(_ *Sandbox, L *lua.LState) int {
		table, index := checkTable(L, 1), checkInt(L, 2)+1
		if value := item(table, index); value != lua.LNil {
			return give(L, Int(index), value)
		}
		return 0
	})
)

func (*Sandbox) pairs(L *lua.LState) int { return give(L, pairsStep, checkTable(L, 1), lua.LNil) }

func (*Sandbox) ipairs(L *lua.LState) int { return give(L, ipairsStep, checkTable(L, 1), Int(0)) }

func (s *Sandbox) next(L *lua.LState) int {
	key, value := s.following(L, checkTable(L, 1), L.Get(2))
	if key == lua.LNil {
		return give(L, lua.LNil)
	}
	return give(L, key, value)
}

func (s *Sandbox) foreach(L *lua.LState) int {
	table, visitor := checkTable(L, 1), checkFunction(L, 2)
	for key, value := s.following(L, table, lua.LNil); key != lua.LNil; key, value = s.following(L, table, key) {
		if result := s.visit(L, visitor, key, value); result != lua.LNil {
			return give(L, result)
		}
	}
	return 0
}

func (s *Sandbox) foreachi(L *lua.LState) int {
	table, visitor := checkTable(L, 1), checkFunction(L, 2)
	for i := range s.listLength(table) {
		if result := s.visit(L, visitor, Int(i+1), item(table, i+1)); result != lua.LNil {
			return give(L, result)
		}
	}
	return 0
}

// visit charges for the call, since a library function as the visitor runs no instructions.
func (s *Sandbox) visit(L *lua.LState, visitor, key, value lua.LValue) lua.LValue {
	s.Charge(L, 1)
	return callForValue(L, visitor, key, value)
}

// inList reports whether gopher-lua keeps a key in a table's array.
func inList(key lua.LValue) bool {
	index, ok := key.(lua.LNumber)
	return ok && index >= 1 && index <= MaxListLength && index == lua.LNumber(int(index))
}
