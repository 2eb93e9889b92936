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

// StringMetatable is the real one, even if it has a __metatable field.
func StringMetatable(L *lua.LState) lua.LValue {
	return (*(*map[int]lua.LValue)(unsafe.Add(unsafe.Pointer(L.G), metatablesOffset)))[int(lua.LTString)]
}
