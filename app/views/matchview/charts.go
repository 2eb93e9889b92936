package matchview

import (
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
}

// chartsOf starts with what the game is won by.
func chartsOf(timeline *timeline.Timeline) (charts []chart) {
	lines := func(what string, bySeat [][]int32) chart {
		return chart{"Each line is a bot's " + what + ".", func(width, height int) image.Image {
			return lineChart(bySeat, width, height)
		}}
	}
	info := timeline.Info
	if info.Charts != "" {
		charts = append(charts, lines(info.Charts, timeline.Points))
	}
	if len(info.Tallies) > 0 {
		charts = append(charts, lines(info.Tallies[0].Name, timeline.Tally))
	}
	charts = append(charts, chart{"Each band is a bot's life.", func(width, height int) image.Image {
		return lifeChart(timeline, width, height)
	}})
	if info.Charts == "" && len(info.Tallies) == 0 {
		charts = append(charts, lines("points", timeline.Points))
	}
	return charts
}

func lineChart(bySeat [][]int32, width, height int) image.Image {
	const thickness = 4
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	canvas, least, most := paint.Flat(picture), int32(0), int32(1)
	for _, points := range bySeat {
		least = min(least, slices.Min(points))
		most = max(most, slices.Max(points))
	}
	for seat, points := range slices.Backward(bySeat) {
		at := func(x int) paint.Vec {
			share := float64(points[x*len(points)/(width+1)]-least) / float64(most-least)
			return paint.Vec{X: float64(x), Y: float64(height-thickness) - share*float64(height-2*thickness)}
		}
		for x := 0; x < width; x += 2 {
			canvas.Line(at(x), at(min(x+2, width)), thickness, render.SeatColor(seat))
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
	tickOf := func(x int) int { return x * (timeline.Ticks() + 1) / width }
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
