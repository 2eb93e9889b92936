package inside

import (
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Operations run one instruction each, by opcode. The frame's Pc must be past
// it already. They give 1 when the call that began with base has returned.
//
//go:linkname Operations github.com/yuin/gopher-lua.jumpTable
var Operations [lua.OP_NOP + 1]func(L *lua.LState, word uint32, base *Frame) int

// A Loop runs a thread until the call that begins with base returns.
type Loop func(L *lua.LState, base *Frame)

var (
	loopOffset       = stateField("mainLoop").Offset
	framesOffset     = stateField("stack").Offset
	namesOffset      = fieldOf[lua.FunctionProto]("stringConstants").Offset
	metatablesOffset = fieldOf[lua.Global]("builtinMts").Offset
)

func fieldOf[T lua.LState | lua.Global | lua.FunctionProto](name string) reflect.StructField {
	field, found := reflect.TypeFor[T]().FieldByName(name)
	if !found {
		panic("gopher-lua has no field " + name)
	}
	return field
}

// LoopOf is where a thread keeps its loop. SetContext overwrites it.
func LoopOf(L *lua.LState) *Loop { return (*Loop)(unsafe.Add(unsafe.Pointer(L), loopOffset)) }

// Names lists the globals and fields that a function's instructions refer to by number.
func Names(proto *lua.FunctionProto) []string {
	return *(*[]string)(unsafe.Add(unsafe.Pointer(proto), namesOffset))
}

// frameStack is that of a thread made with MinimizeStackMemory.
type frameStack struct {
	segments []*[lua.FramesPerSegment]Frame
	segIdx   uint16
	segSp    uint8
}

// ForgetReturned lets go of the functions of calls that have ended.
func ForgetReturned(L *lua.LState) {
	const interfaceData = unsafe.Sizeof(uintptr(0))
	stack := *(**frameStack)(unsafe.Add(unsafe.Pointer(L), framesOffset+interfaceData))
	for i := int(stack.segSp); i < lua.FramesPerSegment; i++ {
		stack.segments[stack.segIdx][i].Fn = nil
	}
}

// StringMetatable is the real one, even if it has a __metatable field.
func StringMetatable(L *lua.LState) lua.LValue {
	return (*(*map[int]lua.LValue)(unsafe.Add(unsafe.Pointer(L.G), metatablesOffset)))[int(lua.LTString)]
}
