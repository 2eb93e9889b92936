package art

import (
	"strconv"

	"grimoire/arena/artwork"
	"grimoire/arena/games/nodes"
	"grimoire/arena/render/paint"
)

var effects = [...]artwork.EffectLook{
	nodes.EffectAttack:  {Paint: paintAttack, Impact: artwork.HurtsTarget},
	nodes.EffectGather:  {Paint: paintGather},
	nodes.EffectScan:    {Paint: paintScan},
	nodes.EffectCapture: {Paint: paintCapture},
	nodes.EffectBump:    {Paint: paintBump, Lunge: true},
}

// paintAttack is an arc of lightning that flickers.
func paintAttack(c *paint.Canvas, act artwork.Act) {
	const kinks = 6
	fade, along, tile := paint.Flash(act.Progress), act.At.Sub(act.From).Unit(), act.At.Tile()
	c.Glow(act.At, paint.Round(0.8), paint.Fade(act.Team, 0.6*fade))
	from := act.From.Toward(act.At, 0.2)
	for i := 1; i <= kinks; i++ {
		sway := (0.05 + 0.13*paint.Chance(tile.X+i, tile.Y, uint32(act.Progress*8))) * float64(i%2*2-1)
		to := act.From.Toward(act.At, 0.2+0.8*float64(i)/kinks).Shift(-along.Y*sway, along.X*sway)
		c.Line(from, to, 0.14, paint.Fade(act.Team, 0.7*fade))
		c.Line(from, to, 0.05, paint.Fade(paint.White, fade))
		from = to
	}
	c.Burst(paint.Burst{
		Count: 12, Reach: 0.75, Size: 0.07, Fall: 0.25, Tail: 0.5, Hot: paint.White, Cold: paint.Hex(0xffb030),
	}, act.At, act.Progress)
}

// paintGather winds motes into the unit.
func paintGather(c *paint.Canvas, act artwork.Act) {
	const motes = 8
	t, fade := act.Progress, paint.Flash(act.Progress)
	c.Glow(act.At, paint.Round(0.7), paint.Fade(energy, 0.55*paint.Arch(t)))
	for i := range motes {
		c.Twinkle(act.At.Add(paint.Polar(0.75*(1-t), float64(i)/motes+0.35*t)), 0.13, paint.Fade(energy, fade))
	}
	lettering := paint.Lettering{
		Size: min(max(0.4, c.Points(12)), c.Points(26)), Ink: paint.Fade(energy, fade),
		Halo: paint.Fade(dark, fade*fade),
	}
	c.Text("+"+strconv.Itoa(act.Value), act.At.Shift(0, -0.8-0.4*paint.EaseOut(t)), lettering)
}

// paintScan is a radar's sweep.
func paintScan(c *paint.Canvas, act artwork.Act) {
	const reach, trail = 1.8, 14
	fade := paint.Flash(act.Progress)
	for i := range trail {
		c.Streak(act.At, act.At.Add(paint.Polar(reach, act.Progress-0.008*float64(i))), 0, 0.1,
			paint.Fade(neon, 0.5*fade*(1-float64(i)/trail)))
	}
	c.Ring(act.At, paint.Round(reach), 0.03, paint.Fade(neon, 0.6*fade))
	c.Shockwave(act.At, paint.Round(reach), 0.06, act.Progress, neon)
}

// paintCapture waits for the unit to arrive.
func paintCapture(c *paint.Canvas, act artwork.Act) {
	t, pale := paint.Ramp(0.35, 1, act.Progress), paint.Mix(act.Team, paint.White, 0.6)
	c.Glow(act.At.Shift(0, -0.6), paint.Vec{X: 0.4, Y: 1.4}, paint.Fade(pale, 0.7*paint.Flash(t)))
	c.Shockwave(act.At, paint.Round(1.6), 0.16, t, act.Team)
	c.Shockwave(act.At, paint.Round(1.1), 0.07, t, pale)
}

func paintBump(c *paint.Canvas, act artwork.Act) {
	c.Burst(paint.Burst{Count: 5, Reach: 0.3, Size: 0.05, Tail: 0.5, Hot: paint.White, Cold: steel},
		act.From.Toward(act.At, 0.6), act.Progress)
}
