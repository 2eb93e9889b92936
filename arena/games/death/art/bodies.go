package art

import (
	"image/color"

	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

var ash = paint.Hex(0x46505e)

// detailedSquare is the points a square from which cells are told apart.
const detailedSquare = 5

// eachCell visits the squares of an entity whose origin has its middle somewhere.
// Far out they are one speck, large enough to see.
func eachCell(
	c *paint.Canvas, e *timeline.Entity, at paint.Vec, least float64, visit func(cell paint.Rect, isOrigin bool),
) {
	if radius := c.Points(least) / 2; radius > 1 {
		visit(paint.Square(at, radius-0.5), false)
		return
	}
	for offset := range e.Squares() {
		visit(paint.Square(at.Shift(float64(offset.X), float64(offset.Y)), 0), offset == grid.Point{})
	}
}

// drawCells draws a living unit, which dims as it loses health.
func drawCells(c *paint.Canvas, e *timeline.Entity, at paint.Vec, team color.NRGBA, health float64) {
	body, detail := paint.Mix(ash, team, 0.45+0.55*health), paint.Ramp(detailedSquare-1,
		detailedSquare+5, 1/c.Points(1))
	if detail > 0 { // a dark edge parts a unit from the one that it touches
		eachCell(c, e, at, 0, func(cell paint.Rect, _ bool) {
			c.Fill(cell.Grow(max(0.1, 1/c.Scale)), paint.Fade(paint.Ink, detail))
		})
	}
	eachCell(c, e, at, 2.5, func(cell paint.Rect, isOrigin bool) {
		c.Fill(cell, paint.Mix(body, paint.Ink, 0.3*detail))
		if detail == 0 {
			return
		}
		inner := cell.Grow(-max(0.07, 0.5/c.Scale))
		c.Fill(inner, body)
		c.Fill(paint.Rect{Min: inner.Min, Max: paint.Vec{X: inner.Max.X, Y: inner.Min.Y + 0.16}},
			paint.Fade(paint.White, 0.3*detail))
		if isOrigin {
			c.Disc(at, 0.31, paint.Fade(paint.Ink, 0.6*detail))
			c.Disc(at, 0.2, paint.Fade(paint.White, detail))
		}
	})
}

func drawCorpse(c *paint.Canvas, e *timeline.Entity, at paint.Vec, team color.NRGBA) {
	body, detailed := paint.Mix(ash, team, 0.14), 1/c.Points(1) > 2*detailedSquare
	eachCell(c, e, at, 1.5, func(cell paint.Rect, _ bool) {
		c.Fill(cell, body)
		if detailed {
			corners := cell.Grow(-0.28).Corners()
			c.Outline(cell, 0.05, paint.Fade(paint.Ink, 0.4))
			c.Line(corners[0], corners[2], 0.07, paint.Fade(paint.Ink, 0.5))
			c.Line(corners[1], corners[3], 0.07, paint.Fade(paint.Ink, 0.5))
		}
	})
}

// drawKeep draws a base's emblem: a ringed core.
func drawKeep(c *paint.Canvas, at paint.Vec, radius float64, team color.NRGBA) {
	round := func(share float64) paint.Vec { return paint.Vec{X: radius * share, Y: radius * share} }
	c.Disc(at, radius*0.92, paint.Fade(paint.Ink, 0.75))
	c.Glow(at, round(1), team)
	c.Ring(at, round(0.85), radius*0.14, team)
	for i := range 4 {
		c.Line(at.Add(paint.Polar(0.5*radius, float64(i)/4)), at.Add(paint.Polar(0.5*radius, float64(i+1)/4)),
			radius*0.12, paint.Mix(team, paint.White, 0.6))
	}
	c.Disc(at, radius*0.17, paint.White)
}

// drawFlag stands a pennant on a spot. It never grows too small to see.
func drawFlag(c *paint.Canvas, foot paint.Vec, cloth color.NRGBA) {
	height := max(2.6, c.Points(11))
	foot = foot.Shift(0, -c.Points(2)) // clear of the speck that a unit is from afar
	top := foot.Shift(0, -height)
	hoist, tip := top.Shift(0.14*height, 0.22*height), top.Shift(0.7*height, 0.22*height)
	c.Streak(tip, hoist, 0.1*height, 0.56*height, paint.Fade(paint.White, 0.9))
	c.Streak(tip, hoist, 0, 0.42*height, cloth)
	c.Line(foot, top, 0.09*height, paint.White)
}
