package inside

import (
	"math"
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

// Rounded is x + more, rounded, if that lies between 0 and 2^52. Otherwise it is larger. It is quicker than uint(x).
func Rounded(x, more lua.LNumber) uint64 {
	const shift = 1 << 52 // numbers of this size have no fraction, so their last bits are the whole part
	return math.Float64bits(float64(x+(more+shift))) - math.Float64bits(shift)
}

// IsCommon reports whether x needs no box of its own.
func IsCommon(x lua.LNumber) bool {
	return *Common(x) == x
}

// Common is the box of a common number, with -0 as 0. For any other it is the box of a different number.
func Common(x lua.LNumber) *lua.LNumber { return &common[Rounded(x, -leastCommon)%commonCount] }

// HasRoom reports whether Fresh may be called.
func (b *Boxes) HasRoom() bool { return b.left > 0 }

// Fresh is a new box that holds x.
func (b *Boxes) Fresh(x lua.LNumber) *lua.LNumber {
	b.left--
	// Indexing would read the page to check for nil, and wait if it has left the cache.
	box := (*lua.LNumber)(unsafe.Add(unsafe.Pointer(b.page), uintptr(^b.left%pageNumbers)*unsafe.Sizeof(x)))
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
	if IsCommon(x) {
		return Boxed(Common(x))
	}
	b.Refill()
	return Boxed(b.Fresh(x))
}
