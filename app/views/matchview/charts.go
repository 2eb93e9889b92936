package matchview

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// A chart is one thing that the timeline can show of each seat.
type chart struct {
	legend string
	draw   func(width, height int) image.Image
	// name is empty but for a bot's own figure.
	name string
}

// chartsOf starts with what the game is won by.
func chartsOf(timeline *timeline.Timeline) (charts []chart) {
	lines := func(what string, bySeat [][]int32) chart {
		return chart{legend: "Each line is a bot's " + what + ".", draw: func(width, height int) image.Image {
			return lineChart(pointLines(bySeat), timeline, width, height)
		}}
	}
	info := timeline.Info
	if info.Charts != "" {
		charts = append(charts, lines(info.Charts, timeline.Points))
	}
	if len(info.Tallies) > 0 {
		charts = append(charts, lines(info.Tallies[0].Name, timeline.Tally))
	}
	charts = append(charts, chart{legend: "Each band is a bot's life.", draw: func(width, height int) image.Image {
		return lifeChart(timeline, width, height)
	}})
	if info.Charts == "" && len(info.Tallies) == 0 {
		charts = append(charts, lines("points", timeline.Points))
	}
	for _, own := range timeline.Charts {
		if !slices.ContainsFunc(charts, func(c chart) bool { return c.name == own.Name }) {
			charts = append(charts, ownChart(timeline, own.Name))
		}
	}
	return charts
}

// ownChart has a line for each bot that charts a figure of some name.
func ownChart(t *timeline.Timeline, name string) chart {
	draw := func(width, height int) image.Image {
		var lines []line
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
		return lineChart(lines, t, width, height)
	}
	return chart{"Each line is a bot's own figure “" + name + "”.", draw, name}
}

// ShowChart turns the timeline to a bot's own figure, if the match has one of that name.
func (v *View) ShowChart(name string) {
	if i := slices.IndexFunc(chartsOf(v.timeline), func(c chart) bool { return c.name == name }); name != "" && i >= 0 {
		v.transport.scrubber.turns = i
		v.transport.scrubber.Refresh()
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

// tickAcross is the tick that a column of a chart shows.
func tickAcross(t *timeline.Timeline, x, width int) int {
	return t.First() + x*(t.Ticks()-t.First()+1)/width
}

func lineChart(lines []line, t *timeline.Timeline, width, height int) image.Image {
	const thickness = 4
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	tickOf := func(x int) int { return tickAcross(t, x, width+1) }
	canvas, least, most := paint.Flat(picture), 0.0, 0.0
	for _, l := range lines {
		for x := range width + 1 {
			value, _ := l.at(tickOf(x))
			least = min(least, value)
			most = max(most, value)
		}
	}
	for _, l := range slices.Backward(lines) {
		at := func(x int) (paint.Vec, bool) {
			value, found := l.at(tickOf(x))
			share := (value - least) / cmp.Or(most-least, 1)
			return paint.Vec{X: float64(x), Y: float64(height-thickness) - share*float64(height-2*thickness)}, found
		}
		for x := 0; x < width; x += 2 {
			if from, found := at(x); found {
				to, _ := at(min(x+2, width))
				canvas.Line(from, to, thickness, render.SeatColor(l.seat))
			}
		}
	}
	return picture
}

// lifeChart stacks each seat's life as a band, about the middle.
func lifeChart(timeline *timeline.Timeline, width, height int) image.Image {
	chart := image.NewNRGBA(image.Rect(0, 0, width, height))
	totalAt := func(tick int) (total float64) {
		for _, life := range timeline.Life {
			total += float64(life[tick])
		}
		return total
	}
	tickOf := func(x int) int { return tickAcross(timeline, x, width) }
	most := 1.0
	for x := range width {
		most = max(most, totalAt(tickOf(x)))
	}
	for x := range width {
		tick := tickOf(x)
		scale := float64(height) / most
		top := (float64(height) - totalAt(tick)*scale) / 2
		for seat, life := range timeline.Life {
			bottom := top + float64(life[tick])*scale
			for y := int(top + 0.5); y < int(bottom+0.5); y++ {
				chart.SetNRGBA(x, y, render.SeatColor(seat))
			}
			top = bottom
		}
	}
	return chart
}
