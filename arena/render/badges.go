package render

import (
	"image/color"
	"strconv"

	"grimoire/arena/render/paint"
)

// indexBodies notes the area of each figure in view, so that no label is put over one.
func (r *Renderer) indexBodies(c *paint.Canvas) {
	r.index.reset(c)
	r.taken = r.taken[:0]
	for _, a := range r.cast.inView {
		r.take(a.body().Grow(-0.06 * a.size))
	}
}

func (r *Renderer) take(area paint.Rect) {
	r.index.add(area, len(r.taken))
	r.taken = append(r.taken, area)
}

// isFree reports whether an area holds no label, and no actor but one.
func (r *Renderer) isFree(area paint.Rect, owner *actor) bool {
	actors := r.cast.inView
	for i := range r.index.near(area) {
		if (int(i) >= len(actors) || actors[i] != owner) && area.Overlaps(r.taken[i]) {
			return false
		}
	}
	return true
}

// claim takes an area for an actor's label, if it is free.
func (r *Renderer) claim(area paint.Rect, owner *actor) bool {
	isFree := r.isFree(area, owner)
	if isFree {
		r.take(area)
	}
	return isFree
}

// badgeSides are where round a figure its badge may go, best first.
var badgeSides = [...]paint.Vec{
	{X: -0.8, Y: -0.8}, {X: 0.8, Y: -0.8}, {Y: -1.1}, {X: -1}, {X: 1}, {X: -0.9, Y: 0.9}, {X: 0.9, Y: 0.9}, {Y: 1.2},
}

// placeBadge finds room for the badge of an actor in a fight: beside it, or else at the end of a line that crosses
// nobody. Failing that it goes on the corner of a large figure, or of the user's own.
func (r *Renderer) placeBadge(c *paint.Canvas, a *actor, radius float64) (middle paint.Vec, found bool) {
	const rings, largeRadii = 3, 4
	span, isMine := radius, r.cast.colours.IsMine(a.Seat)
	if isMine {
		span *= 1.3
	}
	isBlocked := [len(badgeSides)]bool{}
	for ring := range rings {
		for i, side := range badgeSides {
			middle = a.middle.Add(side.Times(0.4*a.size + span*(0.8+1.2*float64(ring))))
			isBlocked[i] = isBlocked[i] || !r.isFree(around(middle, 0), a)
			if isBlocked[i] || !r.claim(around(middle, 0.9*span), a) {
				continue
			}
			if ring > 0 {
				for _, pen := range outlinedPens(c, 1, paint.Fade(a.team, a.opacity)) {
					c.Line(a.middle.Add(side.Times(0.3*a.size)), middle, pen.width, pen.ink)
				}
			}
			return middle, true
		}
	}
	return a.body().Min.Shift(0.3*radius, 0.5*radius), isMine || a.size > largeRadii*radius
}

// drawBadge draws a seat's number on its colour: on a star for the user's own bot, and otherwise on a disc.
func drawBadge(c *paint.Canvas, colours Colours, seat int, middle paint.Vec, radius, opacity float64) {
	text := strconv.Itoa(seat + 1)
	if !colours.IsMine(seat) {
		drawRoundel(c, text, colours.Of(seat), middle, radius, opacity)
		return
	}
	middle = onPixel(c, middle)
	c.Stamp(Star(2*int(StarSpan*(radius+c.Points(1))*c.Scale+0.5)+1), middle.Shift(0, -0.1*radius), opacity)
	drawNumeral(c, text, colours.Of(seat), middle, radius, opacity)
}

func drawRoundel(c *paint.Canvas, text string, ground color.NRGBA, middle paint.Vec, radius, opacity float64) {
	middle = onPixel(c, middle)
	c.Disc(middle, radius+c.Points(1), paint.Fade(paint.Ink, opacity))
	c.Disc(middle, radius, paint.Fade(ground, opacity))
	drawNumeral(c, text, ground, middle, radius, opacity)
}

func drawNumeral(c *paint.Canvas, text string, ground color.NRGBA, middle paint.Vec, radius, opacity float64) {
	c.Text(text, middle,
		paint.Lettering{Size: radius * 3.6 / float64(1+len(text)), Ink: paint.Fade(InkOn(ground), opacity)})
}

// onPixel moves a badge to a whole pixel. Letters land on those, and would otherwise wobble in it.
func onPixel(c *paint.Canvas, middle paint.Vec) paint.Vec {
	corner := c.Pixel(middle)
	return c.Position(corner.X, corner.Y)
}
