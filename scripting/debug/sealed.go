package debug

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting"
	"grimoire/scripting/internal/sealed"
)

// The debugger works on gopher-lua's own values. These convert from and to those that scripting exports.

func unseal(value scripting.Value) lua.LValue { return sealed.Open(sealed.Value(value)) }

func seal(value lua.LValue) scripting.Value { return scripting.Value(sealed.Seal(value)) }

func unsealThread(thread scripting.Thread) *lua.LState {
	return sealed.OpenThread(sealed.Thread(thread))
}

func globalsOf(s *scripting.Sandbox) *lua.LTable {
	globals, _ := unseal(s.Globals().Value()).(*lua.LTable)
	return globals
}
