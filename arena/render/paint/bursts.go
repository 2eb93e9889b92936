package paint

import "image/color"

// A Burst is things flying out from a point, as in a hit, a splash or a death.
type Burst struct {
	Count int
	// Reach is how far the fastest flies, and Size how big each starts, in tiles.
	Reach, Size float64
	// Lift carries them upward as they go; Fall pulls them down at the end.
	Lift, Fall float64
	// Tail stretches each into a spark this fraction of its flight long.
	Tail float64
	// Each changes from the colour Hot to Cold.
	Hot, Cold color.NRGBA
}

// Burst draws the moment t, from 0 to 1, of a burst. Each tile has its own pattern.
func (c *Canvas) Burst(b Burst, from Vec, t float64) {
	tile := from.Tile()
	ink := Fade(Mix(b.Hot, b.Cold, t), Flash(t))
	for i := range b.Count {
		chance := func(salt int) float64 { return Chance(tile.X, tile.Y, uint32(4*i+salt)) }
		flight := Polar(b.Reach*(0.55+0.45*chance(0)), (float64(i)+0.7*chance(1))/float64(b.Count))
		head := from.Add(flight.Times(EaseOut(t))).Shift(0, (b.Fall*t-b.Lift*(0.5+chance(2)))*t)
		size := b.Size * (0.6 + 0.4*chance(3)) * (1 - 0.6*t)
		if b.Tail > 0 {
			c.Streak(head.Toward(from, b.Tail*(1-t)), head, 0, size, ink)
		} else {
			c.Disc(head, size/2, ink)
		}
	}
}

// Shockwave draws the moment t, from 0 to 1, of a ring that grows to the given radii.
func (c *Canvas) Shockwave(middle, radii Vec, width, t float64, ink color.NRGBA) {
	c.Ring(middle, radii.Times(0.2+0.8*EaseOut(t)), width*(1-0.7*t), Fade(ink, Flash(t)))
}

// Twinkle draws a four-pointed star.
func (c *Canvas) Twinkle(middle Vec, radius float64, ink color.NRGBA) {
	for i := range 4 {
		c.Streak(middle, middle.Add(Polar(radius, float64(i)/4)), radius*0.4, 0, ink)
	}
}

// Unit is the size, in tiles, at which to draw something about a tile big.
// It is more than 1 when tiles are small, so that the action stays legible.
func (c *Canvas) Unit() float64 { return 1 + c.Points(5) }
