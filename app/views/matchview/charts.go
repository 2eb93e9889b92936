package matchview

import (
	"fmt"
	"slices"
	"strings"

	"grimoire/arena/timeline"
)

// A chart is one thing that the timeline can show of each seat.
type chart struct {
	title, legend string
	// lines is nil for life, which has a lane for each seat.
	lines func() []line
	// isScore says that the highest line leads the match.
	isScore bool
	// name is empty but for a bot's own figure.
	name string
}

// chartsOf starts with what the game is won by.
func chartsOf(t *timeline.Timeline) (charts []chart) {
	linesOf := func(what string, bySeat [][]int32, isScore bool) chart {
		return chart{
			title: strings.ToUpper(what[:1]) + what[1:], legend: "Each line is a bot's " + what + ".",
			lines: func() []line { return pointLines(bySeat) }, isScore: isScore,
		}
	}
	info, life := t.Info, chart{title: "Life", legend: "Each lane is a bot's life."}
	if len(t.Life) > mostLanes {
		life = linesOf("life", t.Life, false)
	}
	if info.Charts != "" {
		charts = append(charts, linesOf(info.Charts, t.Points, true))
	}
	if len(info.Tallies) > 0 {
		charts = append(charts, linesOf(info.Tallies[0].Name, t.Tally, false))
	}
	charts = append(charts, life)
	if info.Charts == "" && len(info.Tallies) == 0 {
		charts = append(charts, linesOf("points", t.Points, true))
	}
	for _, own := range t.Charts {
		if !slices.ContainsFunc(charts, func(c chart) bool { return c.name == own.Name }) {
			charts = append(charts, chart{
				title: own.Name, legend: "Each line is a bot's own figure “" + own.Name + "”.", name: own.Name,
				lines: func() []line { return ownLines(t, own.Name) },
			})
		}
	}
	return charts
}

// ownLines has one for each bot that charts a figure of some name.
func ownLines(t *timeline.Timeline, name string) (lines []line) {
	for _, own := range t.Charts {
		if own.Name != name {
			continue
		}
		lines = append(lines, line{own.Seat, func(tick int) (float64, bool) {
			value, found := own.At(tick)
			isOut := t.Life[own.Seat][tick] == 0 && tick > int(own.Points[len(own.Points)-1].Tick)
			return value, found && !isOut
		}})
	}
	return lines
}

// NextChart turns the timeline to its next chart, and returns its legend.
func (v *View) NextChart() string {
	if v.timeline == nil {
		return ""
	}
	v.transport.showChart(v.transport.scrubber.turns + 1)
	return v.transport.scrubber.chosen().legend
}

// ShowChart turns the timeline to a bot's own figure, if the match has one of that name.
func (v *View) ShowChart(name string) {
	if i := slices.IndexFunc(chartsOf(v.timeline), func(c chart) bool { return c.name == name }); name != "" && i >= 0 {
		v.transport.showChart(i)
	}
}

// gatherCharts adds a seat's own figures, as they are in this tick.
func (in *inspector) gatherCharts(seat int) {
	title := []fact{{name: "ITS OWN FIGURES", isTitle: true}}
	for _, own := range in.view.timeline.Charts {
		if value, found := own.At(in.view.Tick()); found && own.Seat == seat {
			in.facts = append(in.facts, title...)
			in.facts = append(in.facts, fact{name: own.Name, value: fmt.Sprintf("%.6g", value), isChart: true})
			title = nil
		}
	}
}

// A line is one seat's part of a chart. It may lack a value in any tick.
type line struct {
	seat int
	at   func(tick int) (value float64, found bool)
}

func pointLines(bySeat [][]int32) (lines []line) {
	for seat, points := range bySeat {
		lines = append(lines, line{seat, func(tick int) (float64, bool) { return float64(points[tick]), true }})
	}
	return lines
}
