package art

import (
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// detailedScale is the pixels a tile from which small parts are drawn.
const detailedScale = 18

// paintHull draws the frame that the deck lies in.
func paintHull(c *paint.Canvas, terrain *grid.Grid) {
	deck := paint.Whole(terrain)
	rim := func(out, drop, width float64, rgb uint32) {
		corners := deck.Grow(out).Corners()
		for i, corner := range corners {
			c.Line(corner.Shift(0, drop), corners[(i+1)%4].Shift(0, drop), width, paint.Hex(rgb))
		}
	}
	rim(0.2, 0.18, 0.52, 0x0b111c)
	rim(0.2, 0, 0.52, 0x5a7089)
	rim(0.2, 0.015, 0.45, 0x2a384b)
	c.Fill(deck.Grow(0.06), dark)
	lamp := func(at, along paint.Vec) {
		c.Line(at.Sub(along), at.Add(along), 0.15, paint.Fade(neon, 0.16))
		c.Line(at.Sub(along), at.Add(along), 0.05, paint.Fade(neon, 0.9))
	}
	for x := 0.5; x < deck.Max.X; x++ {
		lamp(paint.Vec{X: x, Y: -0.24}, paint.Vec{X: 0.14})
		lamp(paint.Vec{X: x, Y: deck.Max.Y + 0.24}, paint.Vec{X: 0.14})
	}
	for y := 0.5; y < deck.Max.Y; y++ {
		lamp(paint.Vec{X: -0.24, Y: y}, paint.Vec{Y: 0.14})
		lamp(paint.Vec{X: deck.Max.X + 0.24, Y: y}, paint.Vec{Y: 0.14})
	}
	for _, corner := range deck.Grow(0.24).Corners() {
		c.Disc(corner, 0.3, steel)
		c.Disc(corner, 0.25, dark)
		c.Glow(corner, paint.Round(0.3), neon)
		c.Disc(corner, 0.08, paint.White)
	}
}

// paintPlate draws a tile of the floor. Some have a vent, or a track of a circuit.
func paintPlate(c *paint.Canvas, at grid.Point, _ byte) {
	middle := paint.Middle(at)
	tone := paint.Mix(paint.Hex(0x22364a), paint.Hex(0x2c455c),
		0.55*float64((at.X+at.Y)&1)+0.45*paint.Chance(at.X, at.Y, 1))
	if c.Scale < detailedScale {
		c.Fill(paint.Square(middle, 0), tone)
		return
	}
	plate, etched := paint.Square(middle, -0.025), paint.Mix(tone, dark, 0.4)
	c.Fill(plate, paint.Mix(tone, steel, 0.25))
	plate.Min = plate.Min.Shift(0.025, 0.025)
	c.Fill(plate, tone)
	for _, corner := range paint.Square(middle, -0.12).Corners() {
		c.Disc(corner, 0.022, etched)
	}
	switch chance := paint.Chance(at.X, at.Y, 2); {
	case chance < 0.08:
		for y := -0.15; y < 0.2; y += 0.1 {
			c.Line(middle.Shift(-0.2, y), middle.Shift(0.2, y), 0.045, etched)
		}
	case chance < 0.26:
		turn, ink := float64(paint.Hash(at.X, at.Y, 3)%4)/4, paint.Mix(tone, neon, 0.17)
		from, to := middle.Add(paint.Polar(0.28, turn)), middle.Add(paint.Polar(0.3, turn+0.375))
		c.Line(from, middle, 0.028, ink)
		c.Line(middle, to, 0.028, ink)
		c.Disc(from, 0.05, ink)
		c.Disc(to, 0.05, ink)
	}
}
