package death

import (
	"math"
	"slices"

	"grimoire/arena/control"
	"grimoire/scripting"
	"grimoire/scripting/number"
)

// wishFor is the intent that a call changes. A debugger's call changes one that is thrown away.
func (m *mind) wishFor(c scripting.Call) *intent {
	if c.Probing() {
		return new(intent)
	}
	return &m.wish
}

func (m *mind) luaMove(c scripting.Call) scripting.Results {
	wish := m.wishFor(c)
	wish.move = 0
	if !c.Arg(1).IsNil() {
		wish.move = 1 + checkMove(c)
	}
	return c.Return()
}

func (m *mind) luaFire(c scripting.Call) scripting.Results {
	degrees, strength := checkFinite(c, 1), checkFinite(c, 2)
	if strength <= 0 {
		c.RaiseAbout(2, "the strength must be above 0")
	}
	m.wishFor(c).fire(m.match, m.unit, degrees, strength)
	return c.Return()
}

func (m *mind) luaBroadcast(c scripting.Call) scripting.Results {
	var text string
	if n, isNumber := c.Arg(1).AsNumber(); isNumber {
		text = number.Format(n)
	} else {
		text = c.CheckString(1)
	}
	if err := m.wishFor(c).broadcast(m.match, text); err != nil {
		c.Raise("broadcast: a message " + err.Error())
	}
	return c.Return()
}

func (m *mind) luaDie(c scripting.Call) scripting.Results {
	m.wishFor(c).dies = true
	return c.Return()
}

var luaMoves = scripting.StringValues(moveNames)

// checkMove gives the quarter turns from forward.
func checkMove(c scripting.Call) int {
	name, _ := c.Arg(1).AsString()
	if i := slices.Index(moveWords, name); i >= 0 {
		return i % len(moveNames)
	}
	return checkName(c, "move", "direction", moveNames)
}

// checkName charges for the search that a misspelt name leads to.
func checkName(c scripting.Call, function, what string, names []string) int {
	name, _ := c.Arg(1).AsString()
	if i := slices.Index(names, name); i >= 0 {
		c.Charge(i / 4)
		return i
	}
	c.Charge(len(names)*(10+2*min(len(name), 64)) + len(name)/4)
	return control.CheckName(c, 1, function, what, names)
}

func checkFinite(c scripting.Call, argument int) float64 {
	n, isNumber := c.Arg(argument).AsNumber()
	if !isNumber {
		c.RaiseNotNumber(argument)
	}
	if math.IsNaN(n) || math.Abs(n) > largestNumber {
		c.RaiseAbout(argument, "a number from -1e15 to 1e15 is needed")
	}
	return n
}
