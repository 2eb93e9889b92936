package inside

import (
	"iter"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

type upvalue struct {
	next   *upvalue
	reg    *Registry
	index  int
	value  lua.LValue
	closed bool
}

var upvaluesOffset = stateField("uvcache").Offset

// Captured is the variable that closures share with one of a frame's registers, or nil if none does.
func Captured(L *lua.LState, f *Frame, register int) *lua.Upvalue {
	for open := firstOpen(L); open != nil; open = open.next {
		if open.index == f.LocalBase+register {
			return (*lua.Upvalue)(unsafe.Pointer(open))
		}
	}
	return nil
}

// CapturedOn lists the variables that closures share with a thread's registers, each with its place in the Stack.
func CapturedOn(L *lua.LState) iter.Seq2[int, *lua.Upvalue] {
	return func(yield func(int, *lua.Upvalue) bool) {
		for open := firstOpen(L); open != nil && yield(open.index, (*lua.Upvalue)(unsafe.Pointer(open))); {
			open = open.next
		}
	}
}

// OpenUpvalues counts the locals of a thread that closures have captured.
func OpenUpvalues(L *lua.LState) (count int) {
	for open := firstOpen(L); open != nil; open = open.next {
		count++
	}
	return count
}

// CapturesFrom reports whether a closure has captured any of a thread's registers from one up.
func CapturesFrom(L *lua.LState, register int) bool {
	open := firstOpen(L)
	for open != nil && open.index < register {
		open = open.next
	}
	return open != nil
}

// Variable is where a captured local lives now. It is nil if writing there would bring a register into use.
func Variable(captured *lua.Upvalue) *lua.LValue {
	u := (*upvalue)(unsafe.Pointer(captured))
	if u.closed || u.reg == nil {
		return &u.value
	}
	if u.index < u.reg.Top {
		return &u.reg.Array[u.index]
	}
	return nil
}

func firstOpen(L *lua.LState) *upvalue {
	return *(**upvalue)(unsafe.Add(unsafe.Pointer(L), upvaluesOffset))
}
