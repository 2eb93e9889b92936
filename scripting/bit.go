package scripting

import (
	"fmt"
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// checkBits reads a number as LuaBitOp does: rounded to the nearest even, and wrapped to 32 bits.
func checkBits(L *lua.LState, n int) uint32 {
	const wholeInLowBits = 1<<52 + 1<<51
	x := checkNumber(L, n)
	if math.IsNaN(x) { // its bits differ between processors
		return 0
	}
	return uint32(math.Float64bits(x + wholeInLowBits))
}

func giveBits(L *lua.LState, x uint32) int { return giveNumber(L, float64(int32(x))) }

func ofBits(change func(x uint32) uint32) *lua.LFunction {
	return metered(func(_ *meter, L *lua.LState) int { return giveBits(L, change(checkBits(L, 1))) })
}

func shifting(shift func(x uint32, n int) uint32) *lua.LFunction {
	return metered(func(_ *meter, L *lua.LState) int {
		return giveBits(L, shift(checkBits(L, 1), int(checkBits(L, 2)%32)))
	})
}

func combining(combine func(a, b uint32) uint32) *lua.LFunction {
	return metered(func(m *meter, L *lua.LState) int {
		m.spend(L, L.GetTop()/valuesMovedPerInstruction)
		x := checkBits(L, 1)
		for n := 2; n <= L.GetTop(); n++ {
			x = combine(x, checkBits(L, n))
		}
		return giveBits(L, x)
	})
}

func bitTohex(m *meter, L *lua.LState) int {
	const most = 8
	text, digits := fmt.Sprintf("%08x", checkBits(L, 1)), int64(most)
	if L.GetTop() >= 2 {
		digits = int64(int32(checkBits(L, 2)))
	}
	if digits < 0 {
		text = strings.ToUpper(text)
		digits = -digits
	}
	m.spend(L, formatItemCost)
	m.chargeString(L, most)
	return giveText(L, text[most-min(digits, most):])
}
