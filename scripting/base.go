package scripting

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/wording"
	"grimoire/scripting/number"
)

// show is tostring. Objects are numbered as they are first shown, since addresses vary.
func (s *Sandbox) show(L *lua.LState, value lua.LValue) lua.LValue {
	if handler := L.GetMetaField(value, "__tostring"); !isNil(handler) {
		return callForValue(L, handler, value)
	}
	s.spend(L, numberTextCost)
	switch v := value.(type) {
	case lua.LString:
		return value
	case lua.LNumber:
		return lua.LString(number.Format(float64(v)))
	case lua.LBool, *lua.LNilType:
		return lua.LString(v.String())
	}
	s.readsPresent()
	if s.identities[value] == 0 {
		s.allocate(L, identityBytes)
		s.identities[value] = len(s.identities) + 1
	}
	return lua.LString(fmt.Sprintf("%v: %08x", value.Type(), s.identities[value]))
}

func (s *Sandbox) tostring(L *lua.LState) int { return give(L, s.show(L, L.CheckAny(1))) }

func (s *Sandbox) print(L *lua.LState) int {
	var line strings.Builder
	for i := 1; i <= L.GetTop(); i++ {
		text, ok := asText(s.show(L, L.Get(i)))
		if !ok {
			L.RaiseError("'tostring' must return a string to 'print'")
		}
		if line.Len() > MaxLineBytes {
			continue
		}
		if i > 1 {
			line.WriteByte('\t')
		}
		line.WriteString(text[:min(len(text), MaxLineBytes+1)])
	}
	s.spend(L, printCost+line.Len()/bytesScannedPerInstruction)
	if s.unwritten.isBegun && !s.probing() {
		s.write(L, line.String()+"\n")
	} else if s.config.Print != nil && !s.probing() {
		s.config.Print(wording.Clip(line.String(), MaxLineBytes), where(L))
	}
	return 0
}

func baseTonumber(m *meter, L *lua.LState) int {
	x, ok := readNumber(L, L.CheckAny(1))
	if base := optionalInt(L, 2, 10); base != 10 {
		text := checkText(L, 1)
		if base < 2 || base > 36 {
			L.ArgError(2, "base out of range")
		}
		m.chargeScan(L, text)
		x, ok = number.ParseBase(text, base)
	}
	if !ok {
		return give(L, lua.LNil)
	}
	return giveNumber(L, x)
}

var typeNames = func() (names [lua.LTChannel + 1]lua.LValue) {
	for t := range names {
		names[t] = lua.LString(lua.LValueType(t).String())
	}
	return names
}()

func baseType(_ *meter, L *lua.LState) int { return give(L, typeNames[L.CheckAny(1).Type()]) }

func baseSelect(m *meter, L *lua.LState) int {
	count := L.GetTop() - 1
	m.spend(L, count/valuesMovedPerInstruction)
	if text, ok := L.Get(1).(lua.LString); ok && strings.HasPrefix(string(text), "#") {
		return give(L, boxInt(count))
	}
	first := checkInt(L, 1)
	if first < 0 {
		first += count + 1
	}
	if first < 1 {
		L.ArgError(1, "index out of range")
	}
	return max(count-first+1, 0)
}

func baseRawequal(m *meter, L *lua.LState) int {
	m.spend(L, hashCost(L.Get(1)))
	return give(L, lua.LBool(L.RawEqual(L.CheckAny(1), L.CheckAny(2))))
}

func baseRawget(m *meter, L *lua.LState) int {
	m.spend(L, hashCost(L.Get(2)))
	return give(L, valueAt(checkTable(L, 1), L.CheckAny(2)))
}

func baseRawset(m *meter, L *lua.LState) int {
	m.store(L, checkTable(L, 1), L.CheckAny(2), L.CheckAny(3))
	return give(L, L.Get(1))
}

func baseGetmetatable(_ *meter, L *lua.LState) int {
	if table, ok := L.Get(1).(*lua.LTable); ok {
		fill(table)
		if unlistedOf(table) != nil {
			return give(L, lua.LNil)
		}
	}
	return give(L, L.GetMetatable(L.CheckAny(1)))
}

func baseSetmetatable(m *meter, L *lua.LState) int {
	table, metatable := checkTable(L, 1), L.Get(2)
	if L.GetTop() < 2 || !isNil(metatable) && metatable.Type() != lua.LTTable {
		L.ArgError(2, "nil or table expected")
	}
	if !isNil(table.Metatable) && L.GetMetaField(table, "__metatable") != lua.LNil {
		L.RaiseError("cannot change a protected metatable")
	}
	m.sandbox.setMetatable(table, metatable)
	return give(L, table)
}

// chosenFunction reads the first argument of getfenv and setfenv.
func (s *Sandbox) chosenFunction(L *lua.LState) *lua.LFunction {
	if function, ok := L.Get(1).(*lua.LFunction); ok {
		return function
	}
	level := optionalInt(L, 1, 1)
	found := s.callerAt(L, level).function
	if level < 0 || found == nil {
		L.ArgError(1, "invalid level")
	}
	return found
}

func (s *Sandbox) getfenv(L *lua.LState) int {
	if function := s.chosenFunction(L); !function.IsG {
		return give(L, function.Env)
	}
	return give(L, L.G.Global)
}

func (s *Sandbox) setfenv(L *lua.LState) int {
	environment, function := checkTable(L, 2), s.chosenFunction(L)
	if function.IsG {
		L.RaiseError("'setfenv' cannot change environment of given object")
	}
	s.refuseInProbe(L, "call setfenv")
	s.history.noteEnvironment(function)
	function.Env = environment
	return give(L, function)
}

// baseCollectgarbage reports nothing, because real figures would differ between runs.
func baseCollectgarbage(_ *meter, L *lua.LState) int { return giveNumber(L, 0) }
