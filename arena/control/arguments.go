package control

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"grimoire/arena/grid"
	"grimoire/assets/wording"
	"grimoire/scripting"
)

// CheckPoint reads a tile's x and y from a Lua call's arguments, rounding down.
func CheckPoint(c scripting.Call, first int) grid.Point {
	x := coordinate(c, first, c.CheckNumber(first))
	y := coordinate(c, first+1, c.CheckNumber(first+1))
	return grid.Point{X: x, Y: y}
}

var nameX, nameY = scripting.NewName("x"), scripting.NewName("y")

// CheckPlace reads an argument that is a table with x and y.
func CheckPlace(c scripting.Call, argument int) grid.Point {
	table := c.CheckTable(argument)
	x, hasX := table.Field(nameX).AsNumber()
	y, hasY := table.Field(nameY).AsNumber()
	if !hasX || !hasY {
		c.RaiseAbout(argument, "a place needs the numbers x and y")
	}
	// An error numbers x and y as if they followed the arguments. A stored match may depend on its text.
	return grid.Point{X: coordinate(c, c.ArgCount()+1, x), Y: coordinate(c, c.ArgCount()+2, y)}
}

func coordinate(c scripting.Call, argument int, n float64) int {
	if math.Abs(n) < farOffAnyMap && n == float64(int(n)) {
		return int(n)
	}
	if math.IsNaN(n) {
		c.RaiseAbout(argument, "the coordinate is not a number")
	}
	return roundDown(n)
}

const farOffAnyMap = 1 << 20

func roundDown(n float64) int { return int(math.Floor(min(max(n, -farOffAnyMap), farOffAnyMap))) }

// CheckName reads an argument that must be one of some names, in any letter case.
func CheckName(c scripting.Call, argument int, function, what string, names []string) int {
	given, isString := c.Arg(argument).AsString()
	if i := slices.Index(names, given); i >= 0 {
		return i
	}
	if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, given) }); i >= 0 {
		return i
	}
	found, hint := c.Arg(argument).TypeName(), ""
	if isString {
		found = fmt.Sprintf("%q", wording.Clip(given, 40))
		hint = wording.DidYouMean(given, names)
	}
	if hint == "" {
		hint = "; use one of " + strings.Join(names, ", ")
	}
	c.Raise(fmt.Sprintf("%s: %s is not a %s%s", function, found, what, hint))
	return 0
}
