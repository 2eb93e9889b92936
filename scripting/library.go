package scripting

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Library is everything the sandbox offers, in the order that pairs visits it.
var Library = func() []Entry {
	entries := make([]Entry, len(builtins))
	for i, b := range builtins {
		name, _, _ := strings.Cut(b.signature, "(")
		entries[i] = Entry{Name: name, Signature: b.signature, Doc: b.doc}
	}
	return entries
}()

// A builtin is an Entry with its value. The value of _G is nil, since each sandbox has its own.
type builtin struct {
	signature string
	value     lua.LValue
	doc       string
}

// metered wraps a library function that needs nothing of its sandbox but the budget.
func metered(body func(*meter, *lua.LState) int) *lua.LFunction {
	return &lua.LFunction{IsG: true, GFunction: func(L *lua.LState) int { return body(&sandboxOf(L).meter, L) }}
}

func install(L *lua.LState) {
	const largestModule = 32
	globals := L.G.Global
	for i, entry := range Library {
		table, name, value := globals, entry.Name, builtins[i].value
		if module, field, ok := strings.Cut(name, "."); ok {
			table, ok = globals.RawGetString(module).(*lua.LTable)
			if !ok {
				table = L.CreateTable(0, largestModule)
				globals.RawSetString(module, table)
			}
			name = field
		}
		if value == nil {
			value = globals
		}
		table.RawSetString(name, value)
	}
	metatable := L.CreateTable(0, len(stringMetamethods)+1)
	metatable.RawSetString("__index", globals.RawGetString("string"))
	for _, method := range stringMetamethods {
		metatable.RawSetString(method.event, method.function)
	}
	L.SetMetatable(lua.LString(""), metatable)
}
