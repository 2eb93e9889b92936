package art

import (
	"image/color"

	"grimoire/arena/games/nodes"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/render/sprite"
)

// nodeColour is the owner's, or pale violet for a node that nobody has.
func nodeColour(tile byte) (ink color.NRGBA, isNode bool) {
	switch tile {
	case nodes.Node:
		return paint.Hex(0xd9ccff), true
	case nodes.FirstTeamsNode, nodes.FirstTeamsNode + 1:
		return render.SeatColor(int(tile - nodes.FirstTeamsNode)), true
	}
	return ink, false
}

// paintLight draws what a fixture casts on the floor.
func paintLight(c *paint.Canvas, at grid.Point, tile byte) {
	switch ink, isNode := nodeColour(tile); {
	case tile == nodes.Resource:
		c.Glow(paint.Middle(at), paint.Round(0.95), paint.Fade(energy, 0.36))
	case tile == nodes.Node:
		c.Glow(paint.Middle(at), paint.Round(1), paint.Fade(ink, 0.3))
	case isNode:
		c.Glow(paint.Middle(at), paint.Round(1.35), paint.Fade(ink, 0.8))
	}
}

func paintFixture(c *paint.Canvas, at grid.Point, tile byte) {
	switch ink, isNode := nodeColour(tile); {
	case tile == nodes.Resource:
		paintResource(c, paint.Middle(at), crystal, energy)
	case tile == nodes.EmptyResource:
		paintResource(c, paint.Middle(at), spentCrystal, paint.Hex(0x4a5d70))
	case isNode:
		paintNode(c, paint.Middle(at), ink)
	}
}

func paintResource(c *paint.Canvas, middle paint.Vec, drawing *sprite.Drawing, rim color.NRGBA) {
	socket, radii := middle.Shift(0, 0.2), paint.Vec{X: 0.41, Y: 0.24}
	c.Oval(socket, radii, dark)
	c.Ring(socket, radii, 0.04, rim)
	c.Stamp(drawing.Picture(sprite.Style{Side: max(int(0.86*c.Scale), 1), Outline: c.Scale >= detailedScale}),
		middle.Shift(0, -0.04), 1)
}

// paintNode draws a ring wide enough to show round a unit that stands on it.
func paintNode(c *paint.Canvas, middle paint.Vec, ink color.NRGBA) {
	const coils = 8
	c.Disc(middle, 0.5, dark)
	c.Ring(middle, paint.Round(0.44), 0.075, ink)
	for i := range coils {
		turn := (float64(i) + 0.5) / coils
		c.Line(middle.Add(paint.Polar(0.41, turn)), middle.Add(paint.Polar(0.47, turn)), 0.05, dark)
		c.Streak(middle.Add(paint.Polar(0.2, turn+0.5/coils)), middle.Add(paint.Polar(0.35, turn+0.5/coils)), 0.07,
			0.015, paint.Fade(ink, 0.7))
	}
	c.Glow(middle, paint.Round(0.42), paint.Fade(ink, 0.8))
	c.Disc(middle, 0.2, dark)
	c.Disc(middle, 0.175, ink)
	bolt := render.InkOn(ink)
	c.Streak(middle.Shift(0.05, -0.13), middle.Shift(-0.045, 0), 0.01, 0.055, bolt)
	c.Line(middle.Shift(-0.045, 0), middle.Shift(0.045, 0), 0.05, bolt)
	c.Streak(middle.Shift(0.045, 0), middle.Shift(-0.05, 0.13), 0.055, 0.01, bolt)
}
