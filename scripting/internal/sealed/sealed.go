// Package sealed wraps gopher-lua's values so that they can pass through the
// rest of Grimoire unopened. Only scripting and its debugger can import it, so
// only they can get at what is inside.
package sealed

import lua "github.com/yuin/gopher-lua"

// A Value holds a Lua value. The zero Value holds nil.
type Value struct{ held lua.LValue }

// Seal wraps a value.
func Seal(value lua.LValue) Value {
	if _, isNil := value.(*lua.LNilType); isNil {
		return Value{}
	}
	return Value{value}
}

// Open unwraps a value.
func Open(value Value) lua.LValue {
	if value.held == nil {
		return lua.LNil
	}
	return value.held
}

// IsNil reports whether a value holds nil.
func IsNil(value Value) bool { return value.held == nil }

// A Thread holds a Lua thread.
type Thread struct{ state *lua.LState }

// SealThread wraps a thread.
func SealThread(state *lua.LState) Thread { return Thread{state} }

// OpenThread unwraps a thread.
func OpenThread(thread Thread) *lua.LState { return thread.state }
