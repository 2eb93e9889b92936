package render

import (
	"cmp"
	"slices"

	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/render/sprite"
	"grimoire/arena/timeline"
)

const (
	// smallestSprite is the side, in points, below which a sprite is a dot.
	smallestSprite = 8
	// smallestLeader keeps leaders recognisable on the largest maps.
	smallestLeader = 18
	// leastSpacedScale is the points a tile below which only leaders have sprites, and nothing makes way.
	leastSpacedScale = 2
	// footing is how far below the middle of its tile an entity stands, in tiles.
	footing = 0.26
)

// A pose is where an actor's sprite goes, in tiles.
type pose struct {
	// stand is the actor's place, once it has been nudged clear of its neighbours.
	stand        paint.Vec
	feet, middle paint.Vec
	// fullSize is its size when it is on its own.
	size, fullSize float64
	opacity        float64
}

// body is the part of the sprite that the figure fills.
func (p *pose) body() paint.Rect { return around(p.middle, p.size*spriteFill/2) }

// arrange lists the actors that a canvas shows, and poses them.
func (r *Renderer) arrange(c *paint.Canvas, frame timeline.Frame, options Options) {
	cast, view := &r.cast, c.View().Grow(c.Points(30))
	cast.play(frame, r.art, options)
	cast.inView = cast.inView[:0]
	for i := range cast.actors {
		a := &cast.actors[i]
		figure := r.art.Figure(a.Kind)
		a.isLeader = r.info.Kinds[a.Kind].Leader
		a.size = figure.Size * c.Unit()
		if a.isLeader {
			a.size = max(a.size, c.Points(smallestLeader))
		}
		// The margin takes in the neighbours of those at the edge.
		if !a.hidden && view.Grow(2*a.size).Contains(a.at) {
			a.chooseFigure(figure, frame)
			a.stand, a.fullSize = a.at, a.size
			a.opacity = a.opacityAt(frame.Progress)
			cast.inView = append(cast.inView, a)
		}
	}
	slices.SortFunc(cast.inView, func(a, b *actor) int {
		return cmp.Or(cmp.Compare(a.depth, b.depth), cmp.Compare(a.ID, b.ID))
	})
	isSpaced := c.Points(1) < 1.0/leastSpacedScale
	if isSpaced {
		r.spacer.spaceOut(c, cast.inView, options.KeepsToTiles)
	}
	for _, a := range cast.inView {
		lift := a.hop
		if r.info.Kinds[a.Kind].Flies {
			lift = 0.16 * a.size * a.ease()
		}
		if a.arrives {
			lift += 0.4 * (1 - risen(frame.Progress))
		}
		a.feet = a.stand.Shift(0, footing)
		a.middle = a.feet.Shift(0, -0.34*a.size-lift)
	}
	if isSpaced {
		r.spacer.trim(c, cast.inView)
	}
}

// ease is 1 for a figure on its own, and falls to 0 as others press on it.
func (p *pose) ease() float64 { return paint.Ramp(0.8, 1, p.size/p.fullSize) }

// risen is how far one that arrives has come.
func risen(progress float64) float64 { return paint.EaseOut(paint.Ramp(0.2, 0.8, progress)) }

func (a *actor) opacityAt(progress float64) float64 {
	opacity := a.presence
	if a.arrives {
		opacity *= risen(progress)
	}
	if a.leaves {
		opacity *= paint.Ramp(0.8, impactTime, progress)
	}
	return opacity
}

func (r *Renderer) drawFigures(c *paint.Canvas, frame timeline.Frame) {
	for _, a := range r.cast.inView {
		c.Begin(int(a.ID))
		drawBase(c, a)
	}
	for _, a := range r.cast.inView {
		c.Begin(int(a.ID))
		r.drawBody(c, a, frame.Progress)
	}
}

// drawBase draws what lies under an actor: its shadow, a leader's ring, and which way it faces.
func drawBase(c *paint.Canvas, a *actor) {
	p := &a.pose
	team, radii := a.team, paint.Vec{X: 0.38, Y: 0.2}.Times(p.size)
	if p.size < c.Points(smallestSprite) {
		return
	}
	shine := a.figure.Shine * p.size
	c.Glow(p.stand, paint.Round(shine), paint.Fade(a.figure.Light, p.opacity))
	c.Oval(p.feet, radii.Times(0.85), paint.Fade(paint.Ink, 0.3*p.opacity*p.ease()))
	if a.isLeader {
		c.Glow(p.feet, radii.Times(2.1), paint.Fade(team, 0.75*p.opacity*p.ease()))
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

func (r *Renderer) drawBody(c *paint.Canvas, a *actor, progress float64) {
	p, team := &a.pose, a.team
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
	picture := a.figure.Sprite(team, a.Facing, sprite.Side(p.size*c.Scale))
	c.Stamp(picture, p.middle, p.opacity)
	if a.damage > 0 || a.arrives || a.leaves {
		c.Silhouette(picture, p.middle,
			paint.Fade(paint.White, 0.7*p.opacity*paint.Arch(paint.Ramp(a.struck, 0.75, progress))))
	}
}

// drawTrueTile outlines the tile of an actor that has been nudged off its middle.
func drawTrueTile(c *paint.Canvas, a *actor) {
	if strength := paint.Ramp(0.2, 0.4, reachOf(a.stand.Sub(a.at))); strength > 0 {
		c.Outline(around(a.at, 0.5), c.Points(1), paint.Fade(paint.White, strength))
	}
}

// drawSelection puts brackets round a figure: bold ones if it is selected, and fine ones if it is only pointed at.
func drawSelection(c *paint.Canvas, area paint.Rect, isSelected bool) {
	corners, pens := area.Grow(c.Points(2.5)).Corners(), outlinedPens(c, 1.2, paint.Fade(paint.White, 0.85))
	if isSelected {
		pens = outlinedPens(c, 2, paint.White)
	}
	for _, pen := range pens {
		for i, corner := range corners {
			c.Line(corner, corner.Toward(corners[(i+1)%4], 0.2), pen.width, pen.ink)
			c.Line(corner, corner.Toward(corners[(i+3)%4], 0.2), pen.width, pen.ink)
		}
	}
}
