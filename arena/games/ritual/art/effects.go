package art

import (
	"grimoire/arena/artwork"
	"grimoire/arena/games/ritual"
	"grimoire/arena/render/paint"
)

var effects = [...]artwork.EffectLook{
	ritual.EffectPunch:  {Paint: paintPunch, Impact: artwork.HurtsTarget, Lunge: true},
	ritual.EffectPush:   {Paint: paintPush, Lunge: true},
	ritual.EffectBite:   {Paint: paintBite, Impact: artwork.HurtsTarget, Lunge: true},
	ritual.EffectHowl:   {Paint: paintHowl},
	ritual.EffectMaul:   {Paint: paintMaul, Impact: artwork.HurtsTarget},
	ritual.EffectPierce: {Paint: paintPierce, Impact: artwork.HurtsTarget, Lunge: true},
	ritual.EffectChoke:  {Paint: paintChoke, Impact: artwork.HurtsTarget},
	ritual.EffectBurn:   {Paint: paintBurn},
	ritual.EffectAshore: {Paint: paintSplash},
	ritual.EffectHeal:   {Paint: paintHeal, Impact: artwork.HealsActor},
	ritual.EffectDig:    {Paint: paintDig},
	ritual.EffectRaise:  {Paint: paintRaise},
}

var (
	spark, ember = paint.Hex(0xffe98a), paint.Hex(0xf2471c)
	blood        = paint.Hex(0xe0243c)
	dust, stone  = paint.Hex(0xf0dfba), paint.Hex(0x655a78)
	spray        = paint.Hex(0x7fd8f0)
	vigour       = paint.Hex(0x6ee787)
)

// chest is where blows land on whoever stands at a position.
func chest(c *paint.Canvas, at paint.Vec) paint.Vec { return at.Shift(0, -0.15*c.Unit()) }

func paintPunch(c *paint.Canvas, act artwork.Act) {
	u, t, at := c.Unit(), act.Progress, chest(c, act.At.Toward(act.From, 0.3))
	c.Burst(paint.Burst{Count: 8, Reach: 0.85 * u, Size: 0.15 * u, Tail: 0.7, Hot: spark, Cold: ember}, at, t)
	c.Twinkle(at, 0.6*u*paint.Flash(t), paint.Fade(ember, paint.Flash(t)))
	c.Twinkle(at, 0.42*u*paint.Flash(t), paint.White)
}

func paintPush(c *paint.Canvas, act artwork.Act) {
	u, t, ahead := c.Unit(), act.Progress, act.At.Sub(act.From).Unit()
	aside := paint.Vec{X: -ahead.Y, Y: ahead.X}
	c.Burst(paint.Burst{
		Count: 6, Reach: 0.5 * u, Size: 0.35 * u, Hot: paint.Fade(dust, 0.8), Cold: paint.Fade(dust, 0.4),
	}, act.At.Shift(0, 0.2), t)
	for wave := range 2 {
		tip := chest(c, act.At).Add(ahead.Times(paint.EaseOut(t)*0.7 - 0.1 - 0.32*u*float64(wave)))
		for _, side := range [2]float64{-0.42, 0.42} {
			end := tip.Add(aside.Times(side * u)).Sub(ahead.Times(0.26 * u))
			c.Streak(tip, end, 0.2*u, 0.07*u, paint.Fade(act.Team, paint.Flash(t)))
			c.Streak(tip, end, 0.11*u, 0, paint.Fade(paint.White, paint.Flash(t)))
		}
	}
}

func paintBite(c *paint.Canvas, act artwork.Act) {
	u, t, at := 0.8*c.Unit(), act.Progress, chest(c, act.At)
	gape := u * (0.36 + 0.4*paint.Ramp(0.35, 0, t))
	c.Burst(paint.Burst{Count: 7, Reach: 0.8 * u, Size: 0.16 * u, Fall: 0.3, Hot: blood, Cold: blood}, at,
		paint.Ramp(0.25, 1, t))
	for tooth := -3; tooth <= 3; tooth++ {
		// Odd teeth are the upper jaw's, so the two interlock.
		jaw, across := float64(1-2*(tooth&1)), float64(tooth)*0.12*u
		root := at.Shift(across, jaw*(gape-across*across/u))
		tip := root.Shift(0, -jaw*0.3*u)
		c.Streak(root, tip, 0.24*u, 0.07*u, paint.Fade(paint.Ink, paint.Flash(t)))
		c.Streak(root, tip, 0.15*u, 0, paint.Fade(paint.White, paint.Flash(t)))
	}
}

// paintHowl shows the square that a howl reaches, since a ring alone would mislead.
func paintHowl(c *paint.Canvas, act artwork.Act) {
	t, reach := act.Progress, paint.Square(act.At, float64(act.Value))
	c.Fill(reach, paint.Fade(act.Team, 0.2*paint.Flash(t)))
	c.Outline(reach, c.Points(1.5), paint.Fade(act.Team, 0.9*paint.Flash(t)))
	for wave := range 3 {
		age, radii := paint.Ramp(0.16*float64(wave), 1, t), paint.Round((float64(act.Value)+0.5)*(1-0.2*float64(wave)))
		c.Shockwave(act.At, radii, 0.2*c.Unit(), age, paint.Fade(act.Team, 0.8))
		c.Shockwave(act.At, radii, 0.07*c.Unit(), age, paint.White)
	}
}

func paintMaul(c *paint.Canvas, act artwork.Act) {
	u, t := c.Unit(), act.Progress
	for claw := -1; claw <= 1; claw++ {
		start := chest(c, act.At).Shift((0.32+0.24*float64(claw))*u, (-0.45+0.08*float64(claw))*u)
		end := start.Add(paint.Vec{X: -0.64, Y: 0.9}.Times(u * paint.EaseOut(paint.Ramp(0, 0.5, t))))
		for _, point := range [2]paint.Vec{start, end} {
			c.Streak(start.Toward(end, 0.5), point, 0.17*u, 0.02*u, paint.Fade(blood, paint.Flash(t)))
		}
		c.Line(start.Toward(end, 0.25), start.Toward(end, 0.75), 0.04*u, paint.Fade(paint.White, paint.Flash(t)))
	}
}

func paintPierce(c *paint.Canvas, act artwork.Act) {
	u, t, at := c.Unit(), act.Progress, chest(c, act.At)
	through := act.At.Sub(act.From).Unit().Times(u)
	c.Shockwave(at, paint.Round(0.85*u), 0.14*u, t, act.Team)
	c.Streak(at.Sub(through.Times(0.4)), at.Add(through.Times(1.3*paint.EaseOut(t))), 0.2*u, 0,
		paint.Fade(paint.White, paint.Flash(t)))
	c.Burst(paint.Burst{Count: 10, Reach: u, Size: 0.12 * u, Tail: 0.6, Hot: paint.White, Cold: act.Team}, at, t)
}

func paintChoke(c *paint.Canvas, act artwork.Act) {
	u := c.Unit()
	c.Burst(paint.Burst{
		Count: 7, Reach: 0.55 * u, Size: 0.4 * u, Lift: 0.5 * u, Hot: paint.Fade(fogGlow, 0.75),
		Cold: paint.Fade(paint.Hex(0x9be564), 0.6),
	}, act.At, act.Progress)
}

func paintBurn(c *paint.Canvas, act artwork.Act) {
	const tongues = 5
	u, t := c.Unit(), act.Progress
	c.Glow(act.At, paint.Round(1.4*u), paint.Fade(paint.Hex(0xffa63d), 0.8*paint.Flash(t)))
	for layer, size := range [...]paint.Vec{{X: 0.4, Y: 1.3}, {X: 0.2, Y: 0.8}} {
		for i := range tongues {
			across := float64(i)/(tongues-1) - 0.5
			root := act.At.Shift(0.6*across*u, 0.2)
			height := size.Y * u * paint.Arch(t) * (1 - 1.2*across*across) * (0.7 + 0.3*paint.Chance(i, int(t*8), 0))
			c.Streak(root, root.Shift(0.3*across*u, -height), size.X*u, 0,
				paint.Fade(paint.Mix(ember, spark, float64(layer)), paint.Flash(t)))
		}
	}
	c.Burst(paint.Burst{Count: 9, Reach: 0.7 * u, Size: 0.12 * u, Lift: 1.3 * u, Hot: spark, Cold: ember}, act.At, t)
}

func paintSplash(c *paint.Canvas, act artwork.Act) {
	u, t := c.Unit(), act.Progress
	c.Shockwave(act.At, paint.OnGround(0.95*u), 0.12*u, t, paint.White)
	c.Burst(paint.Burst{
		Count: 11, Reach: 0.7 * u, Size: 0.2 * u, Lift: 1.7 * u, Fall: 1.6 * u, Hot: paint.White, Cold: spray,
	}, act.At, t)
	c.Shockwave(act.To.Shift(0, 0.25), paint.OnGround(0.7*u), 0.12*u, paint.Ramp(0.45, 1, t), spray)
}

// paintHeal streams the victim's life to its killer.
func paintHeal(c *paint.Canvas, act artwork.Act) {
	const motes = 6
	u, t := c.Unit(), act.Progress
	c.Glow(chest(c, act.From), paint.Round(1.1*u), paint.Fade(vigour, 0.6*paint.Arch(t)))
	for i := range motes {
		age := paint.Ramp(0.06*float64(i), 0.7+0.06*float64(i), t)
		at := act.To.Toward(chest(c, act.From), paint.Smooth(age)).Shift(0, -paint.Arch(age)*u*(0.4+0.15*float64(i)))
		c.Glow(at, paint.Round(0.3*u), paint.Fade(vigour, paint.Flash(age)))
		c.Twinkle(at, 0.16*u, paint.Fade(paint.White, paint.Flash(age)))
	}
}

func paintDig(c *paint.Canvas, act artwork.Act) {
	u, t := c.Unit(), act.Progress
	c.Burst(paint.Burst{
		Count: 10, Reach: 0.5 * u, Size: 0.95 * u, Lift: 0.3 * u, Hot: paint.Fade(dust, 0.85),
		Cold: paint.Fade(dust, 0.7),
	}, act.At, t)
	c.Burst(paint.Burst{
		Count: 9, Reach: 0.95 * u, Size: 0.22 * u, Lift: 1.3 * u, Fall: 1.4 * u, Hot: stone, Cold: stone,
	}, act.At, t)
}

// paintRaise grows a peak, which the terrain itself shows from the next tick.
func paintRaise(c *paint.Canvas, act artwork.Act) {
	const ground = 0.45
	tile, t := act.At.Tile(), act.Progress
	above := c.Within(paint.Rect{Min: act.At.Shift(-1, -1), Max: act.At.Shift(1, ground)})
	picture, at := peak.at(c, tile, 0)
	above.Stamp(picture, at.Shift(0, 1-paint.EaseOut(t)), 1)
	c.Shockwave(act.At.Shift(0, 0.25), paint.OnGround(1.1*c.Unit()), 0.2*c.Unit(), t, dust)
	c.Burst(paint.Burst{
		Count: 7, Reach: 0.8 * c.Unit(), Size: 0.18 * c.Unit(), Lift: 1, Fall: 1.2, Hot: stone, Cold: stone,
	}, act.At, t)
}
