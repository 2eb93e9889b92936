package control

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/assets/wording"
	"grimoire/scripting"
)

// DrawAPI is the part of the Lua API that every game has.
var DrawAPI = []scripting.Entry{
	{
		Name: "draw.tile", Signature: "draw.tile(x, y[, colour])", Type: marking(),
		Doc: `Tints a tile for this tick. A colour is "#rrggbb" or a name such as "red"; the default is the seat's own.`,
	},
	{
		Name: "draw.line", Signature: "draw.line(x1, y1, x2, y2[, colour])",
		Type: marking(scripting.Number, scripting.Number),
		Doc:  "Draws a line between two tiles for this tick.",
	},
	{
		Name: "draw.text", Signature: "draw.text(x, y, text[, colour])",
		Type: marking(scripting.Union{scripting.String, scripting.Number}),
		Doc:  "Writes text on a tile for this tick.",
	},
}

// marking is the type of a function that takes a tile first and a colour last.
func marking(between ...scripting.Type) scripting.Function {
	colour := scripting.Union{
		scripting.Choice{Name: "Colour", Words: slices.Sorted(maps.Keys(colours))}, scripting.String,
	}
	return scripting.Function{
		Takes: slices.Concat([]scripting.Type{scripting.Number, scripting.Number}, between, []scripting.Type{colour}),
	}
}

const (
	colourGiven   = 1 << 24
	maxMarkedText = 200
)

var colours = map[string]int{
	"red": 0xe5484d, "orange": 0xf5a623, "yellow": 0xf7e04b, "green": 0x46c26b, "cyan": 0x4cd4e0, "blue": 0x4c8df5,
	"purple": 0xa66cf0, "pink": 0xf27ab8, "white": 0xffffff, "grey": 0x909090, "gray": 0x909090, "black": 0x000000,
}

func (s *Script) addDraw(sandbox *scripting.Sandbox) {
	state := sandbox.State()
	mark := func(L *lua.LState, e event.Event, colourArgument int) int {
		e.Type = event.Marked
		e.Value = optionalColour(L, colourArgument)
		if !sandbox.Probing() {
			s.Seat.say(&s.Seat.marks, e, wording.Clip(e.Text, maxMarkedText))
		}
		return 0
	}
	draw := state.CreateTable(0, 3)
	draw.RawSetString("line", state.NewFunction(func(L *lua.LState) int {
		return mark(L, event.Event{Code: event.MarkLine, At: CheckPoint(L, 1), To: CheckPoint(L, 3)}, 5)
	}))
	draw.RawSetString("text", state.NewFunction(func(L *lua.LState) int {
		return mark(L, event.Event{Code: event.MarkText, At: CheckPoint(L, 1), Text: L.CheckString(3)}, 4)
	}))
	draw.RawSetString("tile", state.NewFunction(func(L *lua.LState) int {
		return mark(L, event.Event{Code: event.MarkTile, At: CheckPoint(L, 1)}, 3)
	}))
	state.SetGlobal("draw", draw)
}

// CheckPoint reads a tile's x and y from a Lua call's arguments, rounding down.
func CheckPoint(L *lua.LState, first int) grid.Point {
	coordinate := func(argument int) int {
		const farOffAnyMap = 1 << 20
		if text, _ := L.Get(argument).(lua.LString); len(text) > 64 { // reading it would take time that is not charged
			L.TypeError(argument, lua.LTNumber)
		}
		n := float64(L.CheckNumber(argument))
		if math.IsNaN(n) {
			L.ArgError(argument, "the coordinate is not a number")
		}
		return int(math.Floor(min(max(n, -farOffAnyMap), farOffAnyMap)))
	}
	return grid.Point{X: coordinate(first), Y: coordinate(first + 1)}
}

func optionalColour(L *lua.LState, argument int) int {
	if L.Get(argument) == lua.LNil {
		return 0
	}
	name := strings.ToLower(wording.Clip(L.CheckString(argument), 40))
	if rgb, found := colours[name]; found {
		return colourGiven | rgb
	}
	digits, isHex := strings.CutPrefix(name, "#")
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if !isHex || len(digits) != 6 || err != nil {
		L.ArgError(argument, `a colour is "#rrggbb" or one of `+strings.Join(slices.Sorted(maps.Keys(colours)), ", "))
	}
	return colourGiven | int(rgb)
}
