// Package inside reaches what gopher-lua keeps private: call frames, registers
// and the parts of a table. Its own accessors allocate, misname locals and add
// false frames. A test holds these mirrors against the library's layout.
package inside

import (
	"maps"
	"reflect"
	"slices"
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

// A Table is the parts of a lua.LTable.
type Table struct {
	Metatable lua.LValue
	// Array holds the keys from 1 up, with lua.LNil in the gaps.
	Array   []lua.LValue
	Dict    map[lua.LValue]lua.LValue
	Strdict map[string]lua.LValue
	// Keys orders those of both maps, and keeps the deleted ones. K2i is its inverse, or nil: see Put.
	Keys []lua.LValue
	K2i  map[lua.LValue]int
}

// TableOf gives a table's own parts, not a copy.
func TableOf(table *lua.LTable) *Table { return (*Table)(unsafe.Pointer(table)) }

// Clone returns parts that share nothing but the values.
func (t *Table) Clone() Table {
	return Table{
		t.Metatable, slices.Clone(t.Array), maps.Clone(t.Dict), maps.Clone(t.Strdict), slices.Clone(t.Keys),
		maps.Clone(t.K2i),
	}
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

// Word is the instruction that a Lua frame is running.
func (f *Frame) Word() uint32 { return f.Fn.Proto.Code[f.Pc-1] }
