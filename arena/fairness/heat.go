package fairness

import (
	"math"
	"slices"

	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// DrawDeaths draws a heat map on the terrain that was measured: violet where
// deaths are few, through pink, to white where they are most.
func (r Report) DrawDeaths(c *paint.Canvas, terrain *grid.Grid) {
	few, many := paint.Hex(0x5b2ab8), paint.Hex(0xff3d8b)
	c.Fill(paint.Whole(terrain), paint.Fade(paint.Ink, 0.45))
	most := float64(slices.Max(r.Deaths))
	for i, count := range r.Deaths {
		if count == 0 {
			continue
		}
		// The root keeps one killing ground from hiding all the others.
		heat := math.Sqrt(float64(count) / most)
		ink := paint.Mix(paint.Mix(few, many, min(2*heat, 1)), paint.White, max(2*heat-1, 0))
		c.Fill(paint.Square(paint.Middle(terrain.Point(i)), 0), paint.Fade(ink, min(0.45+heat, 0.95)))
	}
}
