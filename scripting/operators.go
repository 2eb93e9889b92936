package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/compile"
	"grimoire/scripting/number"
)

// operators replace the machine's own: its .. has no limit and spells numbers
// as Go does, its % rounds differently, and its ^ depends on the processor.
var operators = compile.Operators{
	Concat: metered(concatOperator),
	Mod:    &lua.LFunction{IsG: true, GFunction: mod},
	Pow:    metered(powerOperator),
}

// stringMetamethods convert strings in arithmetic, where the machine would read "010" as 8.
var stringMetamethods = []struct {
	event    string
	function *lua.LFunction
}{
	{"__add", stringArithmetic("__add", "+")},
	{"__sub", stringArithmetic("__sub", "-")},
	{"__mul", stringArithmetic("__mul", "*")},
	{"__div", stringArithmetic("__div", "/")},
	{"__pow", stringArithmetic("__pow", "^")},
	{"__unm", metered(negateString)},
}

func stringArithmetic(event, symbol string) *lua.LFunction {
	return goFunction(func(_ *Sandbox, L *lua.LState) int { return arithmetic(L, event, number.Operators[symbol]) })
}

func negateString(_ *meter, L *lua.LState) int {
	L.SetTop(1)
	L.Push(lua.LNumber(-1))
	return arithmetic(L, "", number.Operators["*"])
}

// mod is called in inner loops, so it does without its sandbox.
func mod(L *lua.LState) int {
	a, isNumber := L.Get(1).(lua.LNumber)
	if b, bothNumbers := L.Get(2).(lua.LNumber); isNumber && bothNumbers {
		return giveNumber(L, number.Mod(float64(a), float64(b)))
	}
	return arithmetic(L, "__mod", number.Mod)
}

func powerOperator(m *meter, L *lua.LState) int {
	m.spend(L, transcendentalCost)
	return arithmetic(L, "__pow", number.Pow)
}

func arithmetic(L *lua.LState, event string, compute func(a, b float64) float64) int {
	left, right := L.Get(1), L.Get(2)
	a, leftOK := readNumber(L, left)
	b, rightOK := readNumber(L, right)
	if leftOK && rightOK {
		return giveNumber(L, compute(a, b))
	}
	if result := applyMetamethod(L, event, left, right); result != nil {
		return give(L, result)
	}
	if leftOK {
		raiseOperandError(L, arithmeticAction, 1, right)
	}
	raiseOperandError(L, arithmeticAction, 0, left)
	return 0
}

// applyMetamethod gives nil if neither operand handles the event.
func applyMetamethod(L *lua.LState, event string, left, right lua.LValue) lua.LValue {
	for _, operand := range []lua.LValue{left, right} {
		handler := L.GetMetaField(operand, event)
		// The strings' own handlers lead back here.
		if function, ok := handler.(*lua.LFunction); ok && function.IsG && operand.Type() == lua.LTString {
			continue
		}
		if handler != lua.LNil {
			return callForValue(L, handler, left, right)
		}
	}
	return nil
}

// raiseOperandError blames the calling instruction's operand, counted from 0.
func raiseOperandError(L *lua.LState, action string, index int, value lua.LValue) {
	origin := ""
	if caller := frameAt(L, 1); caller.isLua() {
		origin = compile.ArgumentOrigin(caller.function.Proto, caller.pc(), index)
	}
	L.RaiseError("%s", typeError(action, origin, value))
}

// concatOperator joins its arguments from the right, each run of strings and numbers at once.
func concatOperator(m *meter, L *lua.LState) int {
	for last := L.GetTop(); last > 1; last = L.GetTop() {
		first := last + 1
		for first > 1 && lua.LVCanConvToString(L.Get(first-1)) {
			first--
		}
		var joined lua.LValue
		if first < last {
			joined = joinValues(m, L, first, last)
		} else {
			first = last - 1
			joined = concatObjects(L, first)
		}
		L.SetTop(first)
		L.Replace(first, joined)
	}
	return 1
}

func joinValues(m *meter, L *lua.LState, first, last int) lua.LValue {
	text := m.buffer[:0]
	for i := first; i <= last; i++ {
		text, _ = m.appendText(L, text, L.Get(i))
	}
	m.buffer = text
	return lua.LString(text)
}

func concatObjects(L *lua.LState, first int) lua.LValue {
	result := applyMetamethod(L, "__concat", L.Get(first), L.Get(first+1))
	if result == nil {
		if lua.LVCanConvToString(L.Get(first)) {
			first++
		}
		raiseOperandError(L, "concatenate", first-1, L.Get(first))
	}
	return result
}
