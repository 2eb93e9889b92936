package paint

import (
	"image/color"
	"math"
)

// Disc fills a circle.
func (c *Canvas) Disc(middle Vec, radius float64, ink color.NRGBA) {
	c.Oval(middle, Vec{radius, radius}, ink)
}

// Oval fills an ellipse.
func (c *Canvas) Oval(middle, radii Vec, ink color.NRGBA) {
	if c.Trace != nil {
		c.trace(Shape{Form: OvalForm, At: middle, Size: radii, Ink: ink})
		return
	}
	edge := min(radii.X, radii.Y) * c.Scale
	c.radial(middle, radii, 0, ink, func(distance float64) float64 { return (1-distance)*edge + 0.5 })
}

// Glow fills an ellipse with a colour that fades toward its edge.
func (c *Canvas) Glow(middle, radii Vec, ink color.NRGBA) {
	if c.Trace != nil {
		c.trace(Shape{Form: GlowForm, At: middle, Size: radii, Ink: ink})
		return
	}
	c.radial(middle, radii, 0, ink, func(distance float64) float64 { return Smooth(Ramp(1, 0, distance)) })
}

// Ring draws the outline of an ellipse.
func (c *Canvas) Ring(middle, radii Vec, width float64, ink color.NRGBA) {
	if c.Trace != nil {
		c.trace(Shape{Form: RingForm, At: middle, Size: radii, Width: width, Ink: ink})
		return
	}
	half := max(width/2, 0.5/c.Scale)
	outer := radii.Shift(half, half)
	edge, line := outer.X*c.Scale, radii.X/outer.X
	c.radial(middle, outer, 2*line-1-1/edge, ink, func(distance float64) float64 {
		return (1-line-math.Abs(distance-line))*edge + 0.5
	})
}

// radial paints by distance from the middle, which is 1 on the ellipse. It
// skips distances below hollow.
func (c *Canvas) radial(middle, radii Vec, hollow float64, ink color.NRGBA, cover func(distance float64) float64) {
	if ink.A == 0 || radii.X <= 0 || radii.Y <= 0 {
		return
	}
	at, r, packed := c.exact(middle), radii.Times(c.Scale), pack(ink)
	perX, reach := 1/r.X, 1+1/min(r.X, r.Y)
	top, bottom := clip(at.Y-r.Y-1, at.Y+r.Y+1, c.Image.Rect.Min.Y, c.Image.Rect.Max.Y)
	for y := top; y < bottom; y++ {
		dy := (float64(y) + 0.5 - at.Y) / r.Y
		chord := func(radius float64) float64 { return r.X * math.Sqrt(max(radius*radius-dy*dy, 0)) }
		outer, inner := chord(reach), chord(max(hollow, 0))
		for _, span := range [2][2]float64{{-outer, -inner}, {inner, outer}} {
			left, right := clip(at.X+span[0], at.X+span[1], c.Image.Rect.Min.X, c.Image.Rect.Max.X)
			for x := left; x < right; x++ {
				dx := (float64(x) + 0.5 - at.X) * perX
				c.plot(x, y, packed, cover(math.Sqrt(dx*dx+dy*dy)))
			}
		}
	}
}

// Line draws a line with round ends.
func (c *Canvas) Line(from, to Vec, width float64, ink color.NRGBA) {
	c.Streak(from, to, width, width, ink)
}

// Streak draws a line whose width changes evenly: a spark, a fang or a trail.
func (c *Canvas) Streak(from, to Vec, fromWidth, toWidth float64, ink color.NRGBA) {
	if c.Trace != nil {
		c.trace(Shape{Form: StreakForm, At: from, To: to, Width: fromWidth, EndWidth: toWidth, Ink: ink})
		return
	}
	if ink.A == 0 {
		return
	}
	a, along, packed := c.exact(from), to.Sub(from).Times(c.Scale), pack(ink)
	first, last := fromWidth*c.Scale/2, toWidth*c.Scale/2
	reach := max(first, last) + 1
	perLength := 1 / max(along.X*along.X+along.Y*along.Y, 1e-9)
	top, bottom := clip(a.Y+min(along.Y, 0)-reach, a.Y+max(along.Y, 0)+reach, c.Image.Rect.Min.Y, c.Image.Rect.Max.Y)
	for y := top; y < bottom; y++ {
		dy := float64(y) + 0.5 - a.Y
		enters, leaves := 0.0, along.X
		if along.Y != 0 {
			enters, leaves = along.X*Ramp(0, along.Y, dy-reach), along.X*Ramp(0, along.Y, dy+reach)
		}
		left, right := clip(a.X+min(enters, leaves)-reach, a.X+max(enters, leaves)+reach, c.Image.Rect.Min.X,
			c.Image.Rect.Max.X)
		for x := left; x < right; x++ {
			offset := Vec{float64(x) + 0.5 - a.X, dy}
			t := Ramp(0, 1, (offset.X*along.X+offset.Y*along.Y)*perLength)
			c.plot(x, y, packed, first+(last-first)*t-offset.Sub(along.Times(t)).Length()+0.5)
		}
	}
}

// exact converts a position to pixels, unrounded.
func (c *Canvas) exact(v Vec) Vec {
	return v.Times(c.Scale).Shift(float64(c.Origin.X), float64(c.Origin.Y))
}

// clip rounds a span to whole pixels within limits.
func clip(from, to float64, low, high int) (int, int) {
	return max(int(math.Floor(from+0.5)), low), min(int(math.Floor(to+0.5)), high)
}

func (c *Canvas) plot(x, y int, ink pixel, cover float64) {
	if cover <= 0 {
		return
	}
	if cover < 1 {
		ink = ink.times(uint32(cover * full))
	}
	ink.over(c.Image.Pix[c.Image.PixOffset(x, y):])
}
