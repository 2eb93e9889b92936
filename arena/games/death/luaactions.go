package death

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/arena/control"
	"grimoire/scripting/number"
)

// define makes a global function.
func (m *mind) define(name string, body lua.LGFunction) {
	m.globals.RawSetString(name, m.sandbox.State().NewFunction(body))
}

// addActions defines what a unit can do. The last call of each in a tick counts.
func (m *mind) addActions() {
	act := func(name string, change func(L *lua.LState, wish *intent)) {
		m.define(name, func(L *lua.LState) int {
			wish := &m.wish
			if m.sandbox.Probing() {
				wish = new(intent)
			}
			change(L, wish)
			return 0
		})
	}
	act("move", func(L *lua.LState, wish *intent) {
		wish.move = 0
		if L.Get(1) != lua.LNil {
			wish.move = 1 + m.checkMove(L)
		}
	})
	act("fire", func(L *lua.LState, wish *intent) {
		degrees, strength := checkFinite(L, 1), checkFinite(L, 2)
		if strength <= 0 {
			L.ArgError(2, "the strength must be above 0")
		}
		if m.unit.canFire() { // or it would only lengthen the order
			wish.angle = tenths(degrees)
			wish.strength = int(min(math.Ceil(strength), float64(m.maxStrength)))
		}
	})
	act("broadcast", func(L *lua.LState, wish *intent) {
		var text string
		if n, isNumber := L.Get(1).(lua.LNumber); isNumber {
			text = number.Format(float64(n))
		} else {
			text = L.CheckString(1)
		}
		if len(text) > m.messageBytes {
			L.RaiseError("broadcast: a message may have %d bytes, not %d", m.messageBytes, len(text))
		}
		wish.speaks, wish.message = true, text
	})
	act("die", func(_ *lua.LState, wish *intent) { wish.dies = true })
}

var (
	luaMoves = luaStrings(moveNames)
	// shortMoves are in the order of moveNames.
	shortMoves = []string{"forward", "right", "back", "left"}
)

func luaStrings(names []string) (values []lua.LValue) {
	for _, name := range names {
		values = append(values, lua.LString(name))
	}
	return values
}

// checkMove gives the quarter turns from forward.
func (m *mind) checkMove(L *lua.LState) int {
	name, _ := L.Get(1).(lua.LString)
	if quarters := max(slices.Index(moveNames, string(name)), slices.Index(shortMoves, string(name))); quarters >= 0 {
		return quarters
	}
	return m.checkName(L, "move", "direction", moveNames)
}

// checkName charges for the search that a misspelt name leads to.
func (m *mind) checkName(L *lua.LState, function, what string, names []string) int {
	name, _ := L.Get(1).(lua.LString)
	if i := slices.Index(names, string(name)); i >= 0 {
		m.sandbox.Charge(L, i/4)
		return i
	}
	m.sandbox.Charge(L, len(names)*(10+2*min(len(name), 64))+len(name)/4)
	return control.CheckName(L, 1, function, what, names)
}

func checkFinite(L *lua.LState, argument int) float64 {
	n, isNumber := L.Get(argument).(lua.LNumber)
	if !isNumber {
		L.TypeError(argument, lua.LTNumber)
	}
	if math.IsNaN(float64(n)) || math.Abs(float64(n)) > 1e15 {
		L.ArgError(argument, "a number from -1e15 to 1e15 is needed")
	}
	return float64(n)
}
