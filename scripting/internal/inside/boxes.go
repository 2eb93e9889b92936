package inside

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Boxes makes values of the results of arithmetic as gopher-lua's machine does:
// a page at a time, and with -0 as 0.
type Boxes struct {
	page *[32]lua.LNumber
	left int
}

// Small holds the commonest numbers, which need no allocation.
var Small = func() (boxed [1024]lua.LValue) {
	for i := range boxed {
		boxed[i] = lua.LNumber(i)
	}
	return boxed
}()

// Box is lua.LValue(x).
func (b *Boxes) Box(x lua.LNumber) lua.LValue {
	if i := int(x); uint(i) < uint(len(Small)) && lua.LNumber(i) == x {
		return Small[i]
	}
	if b.left == 0 {
		b.page = new([32]lua.LNumber)
		b.left = len(b.page)
	}
	box, value := &b.page[len(b.page)-b.left], Small[0]
	*box, b.left = x, b.left-1
	(*[2]unsafe.Pointer)(unsafe.Pointer(&value))[1] = unsafe.Pointer(box)
	return value
}
