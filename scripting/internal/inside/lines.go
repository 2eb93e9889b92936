package inside

import (
	"slices"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Lines are addresses of lines of the processor's cache. They keep nothing alive, and are never read through, so a
// stale one does no harm.
type Lines []uintptr

const lineBytes = 64

func (l *Lines) add(start unsafe.Pointer, size uintptr) {
	if start == nil || size == 0 {
		return
	}
	for line := uintptr(start) &^ (lineBytes - 1); line < uintptr(start)+size; line += lineBytes {
		*l = append(*l, line)
	}
}

// AddObject adds the lines of an object, which may be nil.
func AddObject[T any](l *Lines, object *T) { l.add(unsafe.Pointer(object), unsafe.Sizeof(*object)) }

// AddItems adds the lines of a slice's items, up to so many.
func AddItems[T any](l *Lines, items []T, most int) {
	l.add(unsafe.Pointer(unsafe.SliceData(items)), uintptr(min(len(items), most))*unsafe.Sizeof(items[0]))
}

// AddClosure adds what a Go function has captured.
func (l *Lines) AddClosure(function lua.LGFunction) {
	l.add(*(*unsafe.Pointer)(unsafe.Pointer(&function)), 1)
}

// AddBox adds the box of a number that has one of its own.
func (l *Lines) AddBox(value lua.LValue) {
	if x, isNumber := value.(lua.LNumber); isNumber && !IsCommon(x) {
		l.add((*[2]unsafe.Pointer)(unsafe.Pointer(&value))[1], 1)
	}
}

// AddThread adds what a shallow call uses of a thread.
func (l *Lines) AddThread(L *lua.LState) {
	const usualRegisters, usualFrames = 24, 4
	registry, frames := RegistryOf(L), FramesOf(L)
	AddObject(l, L)
	l.add(*(*unsafe.Pointer)(unsafe.Pointer(LoopOf(L))), 1)
	AddObject(l, registry)
	AddItems(l, registry.Array, usualRegisters)
	AddObject(l, frames)
	AddItems(l, frames.segments, 1)
	AddItems(l, frames.segments[0][:], usualFrames)
}

// Tidied has each line once, in a slice of its own.
func (l Lines) Tidied() Lines {
	slices.Sort(l)
	return slices.Clone(slices.Compact(l))
}
