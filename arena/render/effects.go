package render

import (
	"image/color"

	"grimoire/arena/artwork"
	"grimoire/arena/render/paint"
)

// drawEffects draws the game's own effects, and the arrivals and departures of any game.
func (r *Renderer) drawEffects(c *paint.Canvas, progress float64) {
	for _, a := range r.cast.inView {
		c.Begin(int(a.ID))
		switch {
		case a.figure.Prop:
		case a.leaves:
			drawDeparture(c, a.pose, a.team, a.isLeader, paint.Ramp(impactTime*0.75, 1, progress))
		case a.arrives:
			drawArrival(c, a.pose, a.team, progress)
		}
	}
	for _, effect := range r.cast.effects {
		c.BeginAt(effect.act.At)
		effect.look.Paint(c, effect.nudged())
	}
}

// nudged moves an effect's ends to where their figures stand.
func (e *activeEffect) nudged() artwork.Act {
	act := e.act
	if a := e.doer; a != nil && a.fullSize > 0 { // one that is out of view has no size
		act.From = act.From.Add(a.stand.Sub(a.at))
	}
	if a := e.target; a != nil && a.fullSize > 0 {
		act.At = act.At.Add(a.stand.Sub(a.at))
	}
	return act
}

func drawArrival(c *paint.Canvas, p pose, team color.NRGBA, t float64) {
	const stars = 6
	pale, fade := paint.Mix(team, paint.White, 0.6), paint.Flash(t)
	radii := paint.Vec{X: 0.7, Y: 0.42}.Times(p.size * (1 - 0.35*t))
	c.Glow(p.feet.Shift(0, -0.5*p.size), paint.Vec{X: 0.5, Y: 1.1}.Times(p.size), paint.Fade(pale, 0.7*fade))
	c.Ring(p.feet, radii, 0.07*p.size, paint.Fade(team, fade))
	c.Ring(p.feet, radii.Times(0.78), 0.03*p.size, paint.Fade(pale, fade))
	for i := range stars {
		round := paint.Polar(1, float64(i)/stars+0.3*t)
		at := p.feet.Shift(round.X*radii.X, round.Y*radii.Y-t*p.size*(0.4+0.3*float64(i%3)))
		c.Twinkle(at, 0.13*p.size, paint.Fade(paint.White, fade))
	}
}

func drawDeparture(c *paint.Canvas, p pose, team color.NRGBA, leader bool, t float64) {
	smoke := paint.Fade(paint.Hex(0x3b3350), 0.6)
	c.Burst(paint.Burst{
		Count: 7, Reach: 0.45 * p.size, Size: 0.5 * p.size, Lift: 0.35 * p.size, Hot: paint.Fade(paint.White,
			0.8), Cold: smoke,
	}, p.middle, t)
	c.Burst(paint.Burst{
		Count: 9, Reach: 0.95 * p.size, Size: 0.14 * p.size, Fall: 0.3, Tail: 0.5, Hot: team, Cold: team,
	}, p.middle, t)
	if leader {
		c.Shockwave(p.feet, paint.Vec{X: 2.2, Y: 1.5}.Times(p.size), 0.12*p.size, t,
			paint.Fade(paint.Mix(paint.White, team, 0.3+0.7*t), 1-0.6*t))
		soul := p.middle.Shift(0, -1.3*p.size*t)
		c.Glow(soul, paint.Vec{X: 0.5, Y: 0.8}.Times(p.size), paint.Fade(team, paint.Flash(t)))
		c.Twinkle(soul, 0.45*p.size, paint.Fade(paint.White, paint.Flash(t)))
	}
}
