package inside

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

type upvalue struct {
	next  *upvalue
	reg   *Registry
	index int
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

// OpenUpvalues counts the locals of a thread that closures have captured.
func OpenUpvalues(L *lua.LState) (count int) {
	for open := firstOpen(L); open != nil; open = open.next {
		count++
	}
	return count
}

func firstOpen(L *lua.LState) *upvalue {
	return *(**upvalue)(unsafe.Add(unsafe.Pointer(L), upvaluesOffset))
}
