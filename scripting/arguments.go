package scripting

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
	"grimoire/scripting/number"
)

// goFunction wraps a library function. It finds its sandbox through the calling
// state, and Lua cannot change it, so all sandboxes share the one value.
func goFunction(body func(*Sandbox, *lua.LState) int) *lua.LFunction {
	return &lua.LFunction{IsG: true, GFunction: func(L *lua.LState) int { return body(sandboxOf(L), L) }}
}

// give returns values from a library function.
func give(L *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		push(L, value)
	}
	return len(values)
}

// push is L.Push, with fewer calls.
func push(L *lua.LState, value lua.LValue) {
	if r := inside.RegistryOf(L); r.Top < len(r.Array) {
		r.Array[r.Top] = value
		r.Top++
	} else {
		L.Push(value)
	}
}

// boxInt is lua.LNumber(n), which for the commonest allocates nothing.
func boxInt(n int) lua.LValue { return inside.BoxInt(n) }

// boxNumber is boxInt for any number. It keeps the sign of -0.
func boxNumber(x float64) lua.LValue {
	if inside.IsCommon(lua.LNumber(x)) && !isNegativeZero(x) {
		return inside.Boxed(inside.Common(lua.LNumber(x)))
	}
	return lua.LNumber(x)
}

func isNegativeZero(x float64) bool { return math.Float64bits(x) == 1<<63 }

func giveNumber(L *lua.LState, x float64) int {
	push(L, boxNumber(x))
	return 1
}

func giveText(L *lua.LState, text string) int { return give(L, lua.LString(text)) }

// callForValue calls a function for its first result.
func callForValue(L *lua.LState, callee lua.LValue, args ...lua.LValue) lua.LValue {
	push(L, callee)
	if arguments := give(L, args...); !runnerOf(L).callFromGo(arguments, 1) {
		L.Call(arguments, 1)
	}
	result := L.Get(-1)
	L.Pop(1)
	return result
}

// appendArguments copies the arguments from first on.
func appendArguments(values []lua.LValue, L *lua.LState, first int) []lua.LValue {
	for i := first; i <= L.GetTop(); i++ {
		values = append(values, L.Get(i))
	}
	return values
}

// asText accepts a string or a number.
func asText(value lua.LValue) (string, bool) {
	switch v := value.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		return number.Format(float64(v)), true
	}
	return "", false
}

// appendText adds a string or number to a string being built, and pays for it.
func (m *meter) appendText(L *lua.LState, text []byte, value lua.LValue) ([]byte, bool) {
	switch v := value.(type) {
	case lua.LString:
		return m.appendString(L, text, string(v)), true
	case lua.LNumber:
		m.spend(L, numberTextCost)
		checkLength(L, len(text))
		m.allocate(L, numberBytes)
		return number.Append(text, float64(v)), true
	}
	return text, false
}

func (m *meter) appendString(L *lua.LState, text []byte, more string) []byte {
	checkLength(L, len(text)+len(more))
	m.spend(L, len(more)/bytesCopiedPerInstruction)
	m.allocate(L, len(more))
	return append(text, more...)
}

// asNumber accepts a number or a string that spells one.
func asNumber(value lua.LValue) (float64, bool) {
	// Reading takes time that callers do not pay for, and no real numeral is this long.
	const longestNumeral = 200
	switch v := value.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		if len(v) <= longestNumeral {
			return number.Parse(string(v))
		}
	}
	return 0, false
}

func wrongType(L *lua.LState, n int, wanted string) {
	got := "no value"
	if n <= L.GetTop() {
		got = L.Get(n).Type().String()
	}
	L.ArgError(n, wanted+" expected, got "+got)
}

func checkText(L *lua.LState, n int) string {
	text, ok := asText(inside.Argument(L, n))
	if !ok {
		wrongType(L, n, "string")
	}
	return text
}

func checkNumber(L *lua.LState, n int) float64 {
	if x, isNumber := inside.Argument(L, n).(lua.LNumber); isNumber {
		return float64(x)
	}
	x, ok := readNumber(L, inside.Argument(L, n))
	if !ok {
		wrongType(L, n, "number")
	}
	return x
}

// checkInt drops the fraction and clamps to 32 bits, so that sums of arguments cannot overflow.
func checkInt(L *lua.LState, n int) int {
	x := checkNumber(L, n)
	if math.IsNaN(x) {
		return 0
	}
	return int(max(min(x, math.MaxInt32), math.MinInt32))
}

func checkTable(L *lua.LState, n int) *lua.LTable {
	table, ok := inside.Argument(L, n).(*lua.LTable)
	if !ok {
		wrongType(L, n, "table")
	}
	fill(table)
	return table
}

func checkFunction(L *lua.LState, n int) *lua.LFunction {
	function, ok := inside.Argument(L, n).(*lua.LFunction)
	if !ok {
		wrongType(L, n, "function")
	}
	return function
}

func optionalInt(L *lua.LState, n, otherwise int) int {
	if isNil(inside.Argument(L, n)) {
		return otherwise
	}
	return checkInt(L, n)
}

func optionalText(L *lua.LState, n int, otherwise string) string {
	if isNil(inside.Argument(L, n)) {
		return otherwise
	}
	return checkText(L, n)
}
