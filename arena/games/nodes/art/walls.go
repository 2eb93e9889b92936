package art

import (
	"image/color"

	"grimoire/arena/games/nodes"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// A course is one layer of the walls: their shape at some width, moved down by drop.
type course struct {
	half, drop float64
	ink        color.NRGBA
}

// Each course is opaque, so that the pieces of neighbouring tiles join without a seam.
var courses = []course{
	{0.45, 0.05, paint.Hex(0x0f1926)},
	{0.41, 0.04, paint.Hex(0x3a4c66)},
	{0.41, -0.1, paint.Hex(0xc9d8e8)},
	{0.38, -0.09, paint.Hex(0x8ba1bc)},
	{0.23, -0.1, paint.Hex(0x5d7796)},
	{0.2, -0.1, neon},
	{0.165, -0.1, paint.Hex(0x1b2d42)},
}

func paintWalls(c *paint.Canvas, terrain *grid.Grid) {
	for _, layer := range courses {
		for at := range c.EachTile(terrain, overhang) {
			if terrain.At(at) == nodes.Wall {
				layer.paint(c, terrain, at)
			}
		}
	}
}

// paint draws a rounded block, and bridges to the walls right of it and below it.
func (l course) paint(c *paint.Canvas, terrain *grid.Grid, at grid.Point) {
	joins := func(x, y int) bool {
		p := at.Add(grid.Point{X: x, Y: y})
		return terrain.Contains(p) && terrain.At(p) == nodes.Wall
	}
	middle, radius := paint.Middle(at).Shift(0, l.drop), 0.45*l.half
	fill := func(left, top, right, bottom float64) {
		c.Fill(paint.Rect{Min: middle.Shift(left, top), Max: middle.Shift(right, bottom)}, l.ink)
	}
	// The corners sit on whole pixels, as the sides do.
	block := c.Pixels(paint.Rect{Min: middle, Max: middle}.Grow(l.half))
	onPixels := paint.Rect{
		Min: c.Position(block.Min.X, block.Min.Y), Max: c.Position(block.Max.X-1, block.Max.Y-1),
	}.Grow(0.5 / c.Scale)
	for _, corner := range onPixels.Grow(-radius).Corners() {
		c.Disc(corner, radius, l.ink)
	}
	fill(-l.half, radius-l.half, l.half, l.half-radius)
	fill(radius-l.half, -l.half, l.half-radius, l.half)
	if joins(1, 0) {
		fill(0, -l.half, 1, l.half)
	}
	if joins(0, 1) {
		fill(-l.half, 0, l.half, 1)
	}
	if joins(1, 0) && joins(0, 1) && joins(1, 1) {
		fill(0, 0, 1, 1)
	}
}
