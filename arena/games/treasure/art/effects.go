package art

import (
	"image/color"
	"strconv"

	"grimoire/arena/artwork"
	"grimoire/arena/games/treasure"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

var effects = [...]artwork.EffectLook{
	treasure.EffectHit:     {Paint: paintSlash, Impact: artwork.HurtsTarget, Lunge: true},
	treasure.EffectPickUp:  {Paint: paintGlitter},
	treasure.EffectDrop:    {Paint: paintDust},
	treasure.EffectThrow:   {Paint: paintThrow, Lunge: true},
	treasure.EffectDeposit: {Paint: paintDeposit},
	treasure.EffectSteal:   {Paint: paintTheft},
	// The renderer shows arrivals and departures in any game.
	treasure.EffectJoin: {}, treasure.EffectRename: {}, treasure.EffectLeave: {},
}

var gold, alarm = paint.Hex(0xffc93c), paint.Hex(0xff5d52)

// paintSlash sweeps a blade's arc across the target.
func paintSlash(c *paint.Canvas, act artwork.Act) {
	const segments = 8
	u, t, chest := c.Unit(), act.Progress, act.At.Shift(0, -0.2)
	ahead := act.At.Sub(act.From).Unit()
	along := func(share float64) paint.Vec {
		aside := (share - 0.5) * 1.3 * u
		return chest.Add(ahead.Times(0.4*u*paint.Arch(share)-0.3*u)).Shift(-ahead.Y*aside, ahead.X*aside)
	}
	swept := paint.EaseOut(paint.Ramp(0, 0.45, t))
	for i := range segments {
		from, to := float64(i)/segments, float64(i+1)/segments
		c.Streak(along(from*swept), along(to*swept), 0.16*u*paint.Arch(from), 0.16*u*paint.Arch(to),
			paint.Fade(paint.White, paint.Flash(t)))
	}
	c.Burst(paint.Burst{Count: 7, Reach: 0.8 * u, Size: 0.12 * u, Tail: 0.6, Fall: 0.3, Hot: spark, Cold: ember}, chest,
		t)
}

func paintGlitter(c *paint.Canvas, act artwork.Act) {
	const stars = 5
	u, t := c.Unit(), act.Progress
	for i := range stars {
		at := act.At.Add(paint.Polar(0.6*u*paint.EaseOut(t), float64(i)/stars+0.2*t)).Shift(0, -0.6*t)
		c.Twinkle(at, 0.2*u, paint.Fade(spark, paint.Flash(t)))
	}
}

func paintDust(c *paint.Canvas, act artwork.Act) {
	c.Shockwave(act.At.Shift(0, 0.25), paint.OnGround(0.7*c.Unit()), 0.1, act.Progress, paint.Fade(bone, 0.8))
}

func paintThrow(c *paint.Canvas, act artwork.Act) {
	flown := paint.Ramp(0, 0.6, act.Progress)
	at := act.From.Toward(act.At, flown).Shift(0, -0.1-0.9*paint.Arch(flown))
	const step = 4 // pixels between the sizes that are cached
	c.Stamp(loot.Picture(gold, grid.Down, step+int(0.8*c.Unit()*c.Scale)/step*step), at,
		paint.Ramp(0.75, 0.6, act.Progress))
	act.Progress = paint.Ramp(0.55, 1, act.Progress)
	paintDust(c, act)
}

func paintDeposit(c *paint.Canvas, act artwork.Act) {
	u, t := c.Unit(), act.Progress
	c.Glow(act.At, paint.Round(1.5*u), paint.Fade(gold, 0.45*paint.Flash(t)))
	c.Burst(paint.Burst{
		Count: 12, Reach: 0.8 * u, Size: 0.22 * u, Lift: 1.6 * u, Fall: 1.5 * u, Hot: spark, Cold: gold,
	}, act.At.Shift(0, -0.2), t)
	floatPoints(c, act, "+", gold)
}

func paintTheft(c *paint.Canvas, act artwork.Act) {
	u, t := c.Unit(), act.Progress
	c.Shockwave(act.At.Shift(0, 0.2), paint.OnGround(1.7*u), 0.16*u, t, alarm)
	c.Burst(paint.Burst{Count: 6, Reach: u, Size: 0.18 * u, Fall: 0.5, Hot: gold, Cold: ember}, act.At, t)
	floatPoints(c, act, "−", alarm)
}

func floatPoints(c *paint.Canvas, act artwork.Act, sign string, ink color.NRGBA) {
	size, fade := min(max(0.5, c.Points(13)), c.Points(30)), paint.Flash(act.Progress)
	at := act.At.Shift(0, -c.Unit()-size*(0.7+paint.EaseOut(act.Progress)))
	c.Text(sign+strconv.Itoa(act.Value), at,
		paint.Lettering{Size: size, Ink: paint.Fade(ink, fade), Halo: paint.Fade(paint.Ink, fade*fade)})
}
