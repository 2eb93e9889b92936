package inside

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Boxes makes values of the results of arithmetic as gopher-lua's machine does:
// a page at a time, and with -0 as 0.
type Boxes struct {
	page *[pageNumbers]lua.LNumber
	left uint
}

const pageNumbers = 32

// The commonest numbers are the whole ones in this range. They need no allocation.
const leastCommon, commonCount = -256, 8192

var common = func() (numbers [commonCount]lua.LNumber) {
	for i := range numbers {
		numbers[i] = lua.LNumber(i + leastCommon)
	}
	return numbers
}()

// Boxed is lua.LValue(*box), in that very box.
func Boxed(box *lua.LNumber) lua.LValue {
	value := lua.LValue(lua.LNumber(0))
	(*[2]unsafe.Pointer)(unsafe.Pointer(&value))[1] = unsafe.Pointer(box)
	return value
}

// BoxInt is lua.LValue(lua.LNumber(n)).
func BoxInt(n int) lua.LValue {
	if i := uint(n - leastCommon); i < commonCount {
		return Boxed(&common[i])
	}
	return lua.LNumber(n)
}

// Common is a box that holds x, with -0 as 0, or nil if x needs one of its own.
func Common(x lua.LNumber) *lua.LNumber {
	if i := uint(int(x) - leastCommon); i < commonCount && lua.LNumber(int(x)) == x {
		return &common[i]
	}
	return nil
}

// Fresh is a new box that holds x, or nil if the page is full.
func (b *Boxes) Fresh(x lua.LNumber) *lua.LNumber {
	if b.left == 0 {
		return nil
	}
	b.left--
	box := &b.page[(pageNumbers-1-b.left)%pageNumbers]
	*box = x
	return box
}

// Refill starts a new page if the last is full, and reports whether it was.
func (b *Boxes) Refill() bool {
	if b.left > 0 {
		return false
	}
	b.page = new([pageNumbers]lua.LNumber)
	b.left = pageNumbers
	return true
}

// Box is lua.LValue(x), with -0 as 0.
func (b *Boxes) Box(x lua.LNumber) lua.LValue {
	box := Common(x)
	if box == nil {
		b.Refill()
		box = b.Fresh(x)
	}
	return Boxed(box)
}
