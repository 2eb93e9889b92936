package inside

import (
	"sync/atomic"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// A Proto is a compiled function, with what a sandbox adds to it. Every function that a sandbox runs is one.
type Proto struct {
	lua.FunctionProto
	// Keys go with Names.
	Keys []Key
	// Steps go with Code, and may be nil.
	Steps []Step
	// Shapes are those that its new tables are likely to get.
	Shapes []*Shape
}

// NewProto copies one of gopher-lua's for its Names.
func NewProto(named *lua.FunctionProto) *lua.FunctionProto {
	proto := &Proto{FunctionProto: *named}
	for _, name := range Names(named) {
		proto.Keys = append(proto.Keys, NamedKey(name))
	}
	return &proto.FunctionProto
}

// ProtoOf is only for what NewProto made.
func ProtoOf(proto *lua.FunctionProto) *Proto { return (*Proto)(unsafe.Pointer(proto)) }

// A Step is an instruction taken apart beforehand. What its fields mean depends on its Kind.
type Step struct {
	Kind uint8
	// When is the outcome of a test on which it jumps.
	When    bool
	A, B, C Slot
	// Hint is the position at which the Name was last found. Sandboxes share it, and nothing but speed depends on it.
	Hint     atomic.Int32
	jump     int32
	Name     Name
	Number   lua.LNumber
	Constant lua.LValue
}

const stepBytes = int(unsafe.Sizeof(Step{}))

// Ahead is a later step of the same function, which must have one there.
func (s *Step) Ahead(count int) *Step { return (*Step)(unsafe.Add(unsafe.Pointer(s), count*stepBytes)) }

// Aim says how many steps ahead the Target lies, within the same function.
func (s *Step) Aim(count int) { s.jump = int32(count * stepBytes) }

// Target is where the step jumps to.
func (s *Step) Target() *Step { return (*Step)(unsafe.Add(unsafe.Pointer(s), s.jump)) }

// IndexOf is the address of one of the function's steps.
func (p *Proto) IndexOf(s *Step) int {
	return int((uintptr(unsafe.Pointer(s)) - uintptr(unsafe.Pointer(unsafe.SliceData(p.Steps)))) / uintptr(stepBytes))
}

// A Slot is a register, counted in bytes from the first of its frame.
type Slot uint16

// SlotBytes is the distance from one Slot to the next.
const SlotBytes = Slot(unsafe.Sizeof(lua.LNil))

// A Window is the registers of a Lua frame, for as long as no call is made.
type Window struct{ first *lua.LValue }

// WindowOf checks once that the registry has all the registers that the function names.
func (r *Registry) WindowOf(f *Frame) Window {
	return Window{&r.Array[f.LocalBase : f.LocalBase+int(f.Fn.Proto.NumUsedRegisters)][0]}
}

// At is a register that the frame's function names.
func (w Window) At(slot Slot) *lua.LValue {
	return (*lua.LValue)(unsafe.Add(unsafe.Pointer(w.first), slot))
}

// DropAbove forgets the registers above one, up to last, which the registry must have. It gives the new last.
func (w Window) DropAbove(slot Slot, last int) int {
	for ; last > int(slot); last -= int(SlotBytes) {
		*(*lua.LValue)(unsafe.Add(unsafe.Pointer(w.first), last)) = nil
	}
	return int(slot)
}
