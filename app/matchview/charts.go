package matchview

import (
	"image"
	"slices"

	"grimoire/arena"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
)

// chart draws each seat's points, in a game that is about those, or else its life.
func chart(timeline *arena.Timeline, width, height int) (_ image.Image, legend string) {
	if what := timeline.Info.Charts; what != "" {
		return pointsChart(timeline, width, height), "Each line is a bot's " + what + "."
	}
	return lifeChart(timeline, width, height), "Each band is a bot's life."
}

func pointsChart(timeline *arena.Timeline, width, height int) image.Image {
	const thickness = 3
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	canvas, least, most := paint.Flat(picture), int32(0), int32(1)
	for _, points := range timeline.Points {
		least, most = min(least, slices.Min(points)), max(most, slices.Max(points))
	}
	for seat, points := range slices.Backward(timeline.Points) {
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
func lifeChart(timeline *arena.Timeline, width, height int) image.Image {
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
