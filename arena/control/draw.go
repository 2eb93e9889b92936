package control

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"grimoire/arena/event"
	"grimoire/assets/wording"
	"grimoire/scripting"
)

var drawAPI = []scripting.Entry{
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
	{
		Name: "draw.chart", Signature: "draw.chart(name, number)",
		Type: scripting.Function{Takes: []scripting.Type{scripting.String, scripting.Number}},
		Doc:  "Records a number for this tick. A tournament charts it, for the matches that the bot won and lost.",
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

func (s *Script) addDraw(sandbox *scripting.Sandbox, id event.ID) {
	mark := func(c scripting.Call, e event.Event, colourArgument int) scripting.Results {
		e.Value = optionalColour(c, colourArgument)
		if !c.Probing() {
			s.Seat.mark(e)
		}
		return c.Return()
	}
	draw := scripting.NewTable()
	draw.Set("line", sandbox.NewFunction(func(c scripting.Call) scripting.Results {
		return mark(c, event.Event{Code: event.MarkLine, At: CheckPoint(c, 1), To: CheckPoint(c, 3)}, 5)
	}))
	draw.Set("text", sandbox.NewFunction(func(c scripting.Call) scripting.Results {
		return mark(c, event.Event{Code: event.MarkText, At: CheckPoint(c, 1), Text: c.CheckString(3)}, 4)
	}))
	draw.Set("tile", sandbox.NewFunction(func(c scripting.Call) scripting.Results {
		return mark(c, event.Event{Code: event.MarkTile, At: CheckPoint(c, 1)}, 3)
	}))
	draw.SetUnlisted("chart", sandbox.NewFunction(func(c scripting.Call) scripting.Results {
		name, number := c.CheckString(1), c.CheckNumber(2)
		if err := checkChartName(name); err != nil {
			c.RaiseAbout(1, err.Error())
		}
		if math.IsNaN(number) || math.IsInf(number, 0) {
			c.RaiseAbout(2, "a chart takes only finite numbers")
		}
		if !c.Probing() {
			s.Seat.chart(id, name, number)
		}
		return c.Return()
	}))
	sandbox.Globals().Set("draw", draw.Value())
}

func (s *Seat) mark(e event.Event) {
	e.Type = event.Marked
	s.say(&s.marks, e, wording.Clip(e.Text, maxMarkedText))
}

func checkChartName(name string) error {
	if name == "" || len(name) > event.MaxChartNameBytes {
		return fmt.Errorf("a chart's name has from 1 to %d bytes", event.MaxChartNameBytes)
	}
	return nil
}

// chart drops a name past the limit, and raises no error: that would let one unit of a crew signal to another.
func (s *Seat) chart(id event.ID, name string, number float64) {
	known := slices.Index(s.chartNames, name)
	if known < 0 && len(s.chartNames) <= event.MaxCharts {
		known = len(s.chartNames)
		s.chartNames = append(s.chartNames, strings.Clone(name))
		if known == event.MaxCharts {
			s.say(&s.log, event.Event{Type: event.Printed, Entity: id},
				fmt.Sprintf("(more than %d charts in this match: %q and any others are dropped)",
					event.MaxCharts, name))
		}
	}
	if known >= 0 && known < event.MaxCharts {
		e := event.ChartEvent(number)
		e.Entity = id
		s.say(&s.charts, e, name)
	}
}

func optionalColour(c scripting.Call, argument int) int {
	if c.Arg(argument).IsNil() {
		return 0
	}
	colour, err := parseColour(c.CheckString(argument))
	if err != nil {
		c.RaiseAbout(argument, err.Error())
	}
	return colour
}

// parseColour gives the Value of a Marked event.
func parseColour(name string) (int, error) {
	name = strings.ToLower(wording.Clip(name, 40))
	if rgb, found := colours[name]; found {
		return colourGiven | rgb, nil
	}
	digits, isHex := strings.CutPrefix(name, "#")
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if !isHex || len(digits) != 6 || err != nil {
		return 0, fmt.Errorf(`a colour is "#rrggbb" or one of %s`,
			strings.Join(slices.Sorted(maps.Keys(colours)), ", "))
	}
	return colourGiven | int(rgb), nil
}
