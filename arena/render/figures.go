package render

import (
	"math"

	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

const (
	// smallestSprite is the side, in points, below which a sprite is a dot.
	smallestSprite = 9
	// smallestLeader keeps leaders recognisable on the largest maps.
	smallestLeader = 18
	// footing is how far below the middle of its tile an entity stands, in tiles.
	footing = 0.26
)

// A pose is where an actor's sprite goes, in tiles.
type pose struct {
	feet, middle paint.Vec
	size         float64
	opacity      float64
}

// poseOf begins a part of an actor's drawing. It returns false if the actor is off the canvas.
func (r *Renderer) poseOf(c *paint.Canvas, view paint.Rect, a *actor, progress float64) (pose, bool) {
	c.Begin(int(a.ID))
	kind := &r.info.Kinds[a.Kind]
	size := a.figure.Size * c.Unit()
	if kind.Leader {
		size = max(size, c.Points(smallestLeader))
	}
	p := pose{feet: a.at.Shift(0, footing), size: size, opacity: a.presence}
	lift := a.hop
	if kind.Flies {
		lift = 0.16 * size
	}
	if a.arrives {
		risen := paint.EaseOut(paint.Ramp(0.2, 0.8, progress))
		p.opacity *= risen
		lift += 0.4 * (1 - risen)
	}
	if a.leaves {
		p.opacity *= paint.Ramp(0.8, impactTime, progress)
	}
	p.middle = p.feet.Shift(0, -0.34*size-lift)
	return p, view.Grow(size + c.Points(30)).Contains(p.middle)
}

func (r *Renderer) drawFigures(c *paint.Canvas, frame timeline.Frame) {
	view := c.View()
	for _, a := range r.cast.visible {
		if p, inView := r.poseOf(c, view, a, frame.Progress); inView {
			r.drawBase(c, a, p)
		}
	}
	for _, a := range r.cast.visible {
		if p, inView := r.poseOf(c, view, a, frame.Progress); inView {
			r.drawBody(c, a, p, frame.Progress)
		}
	}
}

// drawBase draws what lies under an actor: its shadow, a leader's ring, and which way it faces.
func (r *Renderer) drawBase(c *paint.Canvas, a *actor, p pose) {
	team, radii := SeatColor(a.Seat), paint.Vec{X: 0.38, Y: 0.2}.Times(p.size)
	if p.size < c.Points(smallestSprite) {
		return
	}
	shine := a.figure.Shine * p.size
	c.Glow(a.at, paint.Round(shine), paint.Fade(a.figure.Light, p.opacity))
	c.Oval(p.feet, radii.Times(0.85), paint.Fade(paint.Ink, 0.3*p.opacity))
	if r.info.Kinds[a.Kind].Leader {
		c.Glow(p.feet, radii.Times(2.1), paint.Fade(team, 0.75*p.opacity))
		c.Ring(p.feet, radii, 0.05*p.size, paint.Fade(team, p.opacity))
	}
	if c.Points(1) < 1.0/detailedScale && !a.figure.Prop {
		step := grid.Point{}.Step(a.Facing)
		ahead := paint.Vec{X: float64(step.X) * radii.X, Y: float64(step.Y) * radii.Y}
		tip, back := p.feet.Add(ahead).Add(ahead.Unit().Times(0.2)), ahead.Unit().Times(-0.08)
		for _, pen := range outlinedPens(c, max(1.5, 0.04/c.Points(1)), paint.Fade(team, p.opacity)) {
			c.Line(tip, tip.Add(back).Shift(back.Y, back.X), pen.width, pen.ink)
			c.Line(tip, tip.Add(back).Shift(-back.Y, -back.X), pen.width, pen.ink)
		}
	}
}

func (r *Renderer) drawBody(c *paint.Canvas, a *actor, p pose, progress float64) {
	team := SeatColor(a.Seat)
	if p.size < c.Points(smallestSprite) {
		radius := max(0.5, c.Points(1.6))
		if r.info.Kinds[a.Kind].Neutral {
			team = paint.White
		}
		c.Disc(a.at, radius+c.Points(1), paint.Fade(paint.Ink, p.opacity))
		c.Disc(a.at, radius, paint.Fade(team, p.opacity))
		return
	}
	if a.rush != (paint.Vec{}) {
		c.Streak(p.middle.Sub(a.rush.Times(1.6)), p.middle, 0, 0.3*p.size,
			paint.Fade(paint.Mix(team, paint.White, 0.5), 0.55*a.rush.Length()*p.opacity))
	}
	picture := a.figure.Sprite(team, a.Facing, spriteSide(p.size*c.Scale))
	c.Stamp(picture, p.middle, p.opacity)
	if a.damage > 0 || a.arrives || a.leaves {
		c.Silhouette(picture, p.middle,
			paint.Fade(paint.White, 0.7*p.opacity*paint.Arch(paint.Ramp(a.struck, 0.75, progress))))
	}
}

// spriteSide rounds large sizes to steps of about 4%, so that zooming reuses pictures.
func spriteSide(pixels float64) int {
	const stepsPerDoubling = 16
	return int(math.Round(math.Exp2(math.Round(math.Log2(pixels)*stepsPerDoubling) / stepsPerDoubling)))
}

// drawSelection puts brackets round a figure.
func drawSelection(c *paint.Canvas, p pose) {
	corners := paint.Rect{Min: p.middle, Max: p.middle}.Grow(0.5*p.size + c.Points(5)).Corners()
	for _, pen := range outlinedPens(c, 2, paint.White) {
		for i, corner := range corners {
			c.Line(corner, corner.Toward(corners[(i+1)%4], 0.2), pen.width, pen.ink)
			c.Line(corner, corner.Toward(corners[(i+3)%4], 0.2), pen.width, pen.ink)
		}
	}
}
