// Package inside reaches what gopher-lua keeps private: call frames, registers
// and the parts of a table. Its own accessors allocate, misname locals and add
// false frames. A test holds these mirrors against the library's layout.
package inside

import (
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// A Frame is a call under way. It holds until that call ends.
type Frame struct {
	// Idx counts the frames beneath it on its thread.
	Idx    int
	Fn     *lua.LFunction
	Parent *Frame
	// Pc is one past the running instruction.
	Pc         int
	Base       int
	LocalBase  int
	ReturnBase int
	NArgs      int
	NRet       int
	TailCall   int
}

// Begin fills in a frame for a function that lies in the register base, with its arguments above.
func (f *Frame) Begin(caller *Frame, callee *lua.LFunction, base, arguments, wanted int) {
	f.Idx = caller.Idx + 1
	f.Fn = callee
	f.Parent = caller
	f.Pc = 0
	f.Base = base
	f.LocalBase = base + 1
	f.ReturnBase = base
	f.NArgs = arguments
	f.NRet = wanted
	f.TailCall = 0
}

// A Registry holds the registers of all a thread's frames.
type Registry struct {
	Array []lua.LValue
	// Top is one past the last in use.
	Top int
}

// RegistryOf gives a thread's own registry, not a copy.
func RegistryOf(L *lua.LState) *Registry {
	return *(**Registry)(unsafe.Add(unsafe.Pointer(L), registryOffset))
}

// Set writes a register of a call under way.
func (r *Registry) Set(index int, value lua.LValue) {
	r.Array[index] = value
	r.Top = max(r.Top, index+1)
}

// Move puts so many values lower down, with nil for any more that are wanted. Those above are then for Drop.
func (r *Registry) Move(to, from, count, wanted int) {
	count = min(count, wanted, r.Top-from)
	for i := range wanted {
		if i < count {
			r.Array[to+i] = r.Array[from+i]
		} else {
			r.Array[to+i] = lua.LNil
		}
	}
}

// Drop forgets the registers from one up, as far as they are in use or up to past, whichever is further.
func (r *Registry) Drop(from, past int) {
	dropped := r.Array[from:max(from, past, r.Top)]
	for i := 0; i < len(dropped); i++ { // clear would be a call, and they are too few to pay for one
		dropped[i] = nil
	}
	r.Top = from
}

var frameOffset, registryOffset = stateField("currentFrame").Offset, stateField("reg").Offset

func stateField(name string) reflect.StructField { return fieldOf[lua.LState](name) }

// Running is a thread's innermost frame, or nil.
func Running(L *lua.LState) *Frame { return *(**Frame)(unsafe.Add(unsafe.Pointer(L), frameOffset)) }

// FrameOf is the frame that GetStack found.
func FrameOf(debug *lua.Debug) *Frame { return *(**Frame)(unsafe.Pointer(debug)) }

// Stack is the values of all a thread's frames. Some may be nil, rather than lua.LNil.
func Stack(L *lua.LState) []lua.LValue {
	r := RegistryOf(L)
	return r.Array[:r.Top]
}

// Register reads a register of one of a thread's frames.
func Register(L *lua.LState, f *Frame, register int) lua.LValue {
	if stack, i := Stack(L), f.LocalBase+register; i < len(stack) && stack[i] != nil {
		return stack[i]
	}
	return lua.LNil
}

// Argument is L.Get, for an argument of the Go function that is running. They count from 1.
func Argument(L *lua.LState, n int) lua.LValue {
	if r, i := RegistryOf(L), Running(L).LocalBase+n-1; i < r.Top {
		return r.Array[i]
	}
	return lua.LNil
}

// Word is the instruction that a Lua frame is running.
func (f *Frame) Word() uint32 { return f.Fn.Proto.Code[f.Pc-1] }
