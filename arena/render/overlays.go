package render

import (
	"image/color"
	"math"

	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

func drawOverlays(c *paint.Canvas, options Options) {
	for _, square := range options.Overlays.Squares {
		area := paint.Square(paint.Middle(square.Centre), float64(square.Radius))
		c.Outline(area, max(0.3, c.Points(5)), paint.Fade(square.Color, 0.2))
		c.Outline(area.Grow(c.Points(1)), c.Points(1), paint.Fade(paint.Ink, 0.5))
		c.Outline(area, c.Points(1.5), square.Color)
	}
	for _, tile := range options.Overlays.Tiles {
		drawHighlight(c, tile.At, tile.Color)
	}
	for _, path := range options.Overlays.Paths {
		drawPath(c, path)
	}
	if options.Hovered != nil && options.pointed == 0 {
		area := tileArea(c, *options.Hovered)
		c.Fill(area, paint.Fade(paint.White, 0.2))
		c.Outline(area.Grow(c.Points(1)), c.Points(1), paint.Fade(paint.Ink, 0.5))
		c.Outline(area, c.Points(1), paint.White)
	}
}

// tileArea is a tile's square, or a larger one if that would be too small to see.
func tileArea(c *paint.Canvas, tile grid.Point) paint.Rect {
	return paint.Square(paint.Middle(tile), max(0, c.Points(1.5)-0.5))
}

func drawHighlight(c *paint.Canvas, tile grid.Point, ink color.NRGBA) {
	area := tileArea(c, tile)
	c.Fill(area, paint.Fade(ink, 0.4))
	c.Outline(area, c.Points(1), ink)
}

func drawPath(c *paint.Canvas, path Path) {
	if len(path.Tiles) == 0 {
		return
	}
	end, radius := paint.Middle(path.Tiles[len(path.Tiles)-1]), max(0.3, c.Points(4))
	for _, pen := range outlinedPens(c, 2, path.Color) {
		for i := 1; i < len(path.Tiles); i++ {
			c.Line(paint.Middle(path.Tiles[i-1]), paint.Middle(path.Tiles[i]), pen.width, pen.ink)
		}
		c.Ring(end, paint.Round(radius), pen.width, pen.ink)
	}
}

type pen struct {
	width float64
	ink   color.NRGBA
}

// outlinedPens returns a dark pen and then a coloured one, whose lines show on any ground.
func outlinedPens(c *paint.Canvas, points float64, ink color.NRGBA) [2]pen {
	return [2]pen{{c.Points(points + 1.6), paint.Fade(paint.Ink, 0.55*float64(ink.A)/255)}, {c.Points(points), ink}}
}

// drawDashes draws a level or upright dashed line.
func drawDashes(c *paint.Canvas, from, to paint.Vec, ink color.NRGBA) {
	dashes := math.Ceil(to.Sub(from).Length() / max(0.5, c.Points(9)))
	view := c.View().Grow(1)
	for i := range int(dashes) {
		if start := from.Toward(to, (float64(i)+0.25)/dashes); view.Contains(start) {
			c.Line(start, from.Toward(to, (float64(i)+0.75)/dashes), max(0.04, c.Points(1.3)), ink)
		}
	}
}
