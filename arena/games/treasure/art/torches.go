package art

import (
	"grimoire/arena/artwork"
	"grimoire/arena/games/treasure"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// torchReach is how far a torch shines. With the tiles that decide where it hangs, it is within artwork.TerrainReach.
const torchReach = 2.9

var (
	flame, spark, ember = paint.Hex(0xff8a24), paint.Hex(0xffeea0), paint.Hex(0xe8481c)
	iron, bone          = paint.Hex(0x241e2c), paint.Hex(0xb5ad9f)
)

// torch returns where the torch on a tile meets the floor that it lights. Torches hang at intervals along the walls.
func (d dungeon) torch(at grid.Point) (foot paint.Vec, found bool) {
	const interval = 5
	if !d.Contains(at) || d.At(at) != treasure.Wall || (at.X+2*at.Y)%interval != 0 {
		return foot, false
	}
	for _, side := range [...]grid.Direction{grid.Down, grid.Right, grid.Left, grid.Up} {
		if beside := at.Step(side); d.isFloor(beside.X, beside.Y) {
			return paint.Middle(at).Toward(paint.Middle(beside), 0.5), side == grid.Down ||
				paint.Hash(at.X, at.Y, 4)%3 > 0
		}
	}
	return foot, false
}

// A lighting is the torches that reach one tile, relative to its corner.
type lighting struct {
	torches [12][2]float32
	count   int
}

func (d dungeon) lightingOf(at grid.Point) (l lighting) {
	const side = 2*artwork.TerrainReach + 1
	for i := range side * side {
		foot, found := d.torch(at.Add(grid.Point{X: i%side - artwork.TerrainReach, Y: i/side - artwork.TerrainReach}))
		if found && l.count < len(l.torches) {
			l.torches[l.count] = [2]float32{float32(foot.X - float64(at.X)), float32(foot.Y - float64(at.Y))}
			l.count++
		}
	}
	return l
}

// on lights a colour: cold where no torch reaches, and warm where one does.
func (l *lighting) on(c paint.RGB, u, v float32) paint.RGB {
	var warmth float32
	for _, torch := range l.torches[:l.count] {
		du, dv := u-torch[0], v-torch[1]
		if near := 1 - (du*du+dv*dv)/(torchReach*torchReach); near > 0 {
			warmth += near * near * (0.45 + 0.55*near*near)
		}
	}
	warmth /= 0.75 + 0.4*warmth
	return paint.RGB{R: c.R * (0.52 + 1.05*warmth), G: c.G * (0.54 + 0.55*warmth), B: c.B * (0.64 + 0.02*warmth)}
}

func (d dungeon) paintTorch(c *paint.Canvas, at grid.Point) {
	foot, found := d.torch(at)
	if !found {
		return
	}
	fire := foot.Shift(0, -0.14)
	if foot.Y > paint.Middle(at).Y {
		fire.Y -= 0.3
	}
	c.Glow(fire, paint.Round(0.8), paint.Fade(flame, 0.45))
	c.Streak(fire.Shift(0, 0.05), fire.Shift(0, 0.3), 0.11, 0.05, iron)
	c.Streak(fire.Shift(0, -0.03), fire.Shift(0.03, -0.34), 0.23, 0, flame)
	c.Streak(fire.Shift(0, -0.02), fire.Shift(0, -0.2), 0.13, 0, spark)
	c.Line(fire.Shift(-0.09, 0.08), fire.Shift(0.09, 0.08), 0.06, iron)
}

// paintLitter leaves a bone or some rubble on a few floors, too dull to be taken for treasure.
func (d dungeon) paintLitter(c *paint.Canvas, at grid.Point) {
	if !d.isFloor(at.X, at.Y) {
		return
	}
	chance := func(salt int) float64 { return paint.Chance(at.X, at.Y, uint32(10+salt)) }
	middle := paint.Middle(at).Add(paint.Polar(0.15, chance(1)))
	switch luck := chance(0); {
	case luck < 0.012:
		half, ink := paint.Polar(0.15, chance(2)), paint.Mix(bone, iron, 0.3)
		c.Line(middle.Sub(half), middle.Add(half), 0.05, ink)
		for _, end := range [...]paint.Vec{middle.Sub(half), middle.Add(half)} {
			c.Line(end.Shift(0.2*half.Y, -0.2*half.X), end.Shift(-0.2*half.Y, 0.2*half.X), 0.07, ink)
		}
	case luck < 0.06:
		for i := range 4 {
			pebble, size := middle.Add(paint.Polar(0.2*chance(3+i), chance(7+i))), 0.03+0.04*chance(11+i)
			c.Oval(pebble.Shift(0.01, 0.025), paint.OnGround(1.3*size), paint.Fade(iron, 0.5))
			c.Oval(pebble, paint.OnGround(1.2*size), paint.Fade(bone, 0.4))
		}
	}
}
