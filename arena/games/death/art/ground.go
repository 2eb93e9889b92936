package art

import (
	"math"

	"grimoire/arena/games/death"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

var (
	plateDark, plateLight = paint.Tone(0x0d1620), paint.Tone(0x14262f)
	gridTone              = paint.Tone(0x3f7f8c)
	rockDark, rockLight   = paint.Tone(0x323a4e), paint.Tone(0x5a647e)
	rimTone               = paint.Tone(0x4fb3bf)
)

// rimWidth is that of the field's edge, in tiles.
func rimWidth(terrain *grid.Grid) float64 {
	return 0.25 + float64(max(terrain.Width, terrain.Height))/200
}

func (*art) Extent(terrain *grid.Grid) paint.Rect {
	return paint.Whole(terrain).Grow(rimWidth(terrain))
}

// A ruling is the grid's lines across one axis: how strongly they show at each pixel.
func ruling(c *paint.Canvas, first, count int, position func(pixel int) float64) []float32 {
	strengths := make([]float32, count)
	// Each set of lines fades in as it grows far enough apart to read.
	for _, lines := range []struct{ spacing, strength float64 }{
		{1.0 / death.Grain, 0.10}, {1, 0.13}, {8, 0.13}, {64, 0.13},
	} {
		strength := float32(lines.strength * paint.Ramp(5, 16, lines.spacing*c.Scale))
		for i := range strengths {
			if at := position(first + i); math.Floor(at/lines.spacing) != math.Floor((at-1/c.Scale)/lines.spacing) {
				strengths[i] += strength
			}
		}
	}
	return strengths
}

func (a *art) PaintTerrain(c *paint.Canvas, terrain *grid.Grid) {
	bounds, whole, rim := c.Image.Rect, paint.Whole(terrain), rimWidth(terrain)
	columns := ruling(c, bounds.Min.X, bounds.Dx(), func(x int) float64 { return c.Position(x, 0).X })
	rows := ruling(c, bounds.Min.Y, bounds.Dy(), func(y int) float64 { return c.Position(0, y).Y })
	mottling := float32(40 / float64(max(terrain.Width, terrain.Height)))
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		pixels := paint.Row(c.Image, bounds.Min.X, bounds.Max.X, y)
		for i := range bounds.Dx() {
			at := c.Position(bounds.Min.X+i, y)
			switch tile := at.Tile(); {
			case !terrain.Contains(tile):
				if beyond := max(-at.X, -at.Y, at.X-whole.Max.X, at.Y-whole.Max.Y); beyond < rim {
					glow := float32(1 - beyond/rim)
					rimTone.Over(pixels[4*i:], max(0.45*glow*glow, paint.Ramp(2, 1, float32(beyond*c.Scale))))
				}
			case terrain.At(tile) == death.Rock:
				a.rockAt(c, terrain, at).Put(pixels[4*i:])
			default:
				tone := plateDark.Mix(plateLight,
					paint.Ramp(-1, 1, a.mottle.At(float32(at.X)*mottling, float32(at.Y)*mottling)))
				tone = tone.Mix(gridTone, max(columns[i], rows[y-bounds.Min.Y]))
				if terrain.At(tile) == 0 {
					tone = tone.Times(0.6)
				}
				tone.Times(shadeAt(terrain, at)).Put(pixels[4*i:])
			}
		}
	}
}

func isRock(terrain *grid.Grid, at paint.Vec) bool {
	tile := at.Tile()
	return terrain.Contains(tile) && terrain.At(tile) == death.Rock
}

// shadeAt darkens the ground below and to the right of a rock.
func shadeAt(terrain *grid.Grid, at paint.Vec) float32 {
	if isRock(terrain, at.Shift(-0.14, -0.2)) {
		return 0.55
	}
	return 1
}

// rockAt bevels a rock's outer edges only, so that tiles join into one block.
func (a *art) rockAt(c *paint.Canvas, terrain *grid.Grid, at paint.Vec) paint.RGB {
	const bevel = 0.1
	x, y, detail := float32(math.Mod(at.X, 64))*9, float32(math.Mod(at.Y, 64))*9, float32(paint.Ramp(3, 12, c.Scale))
	tone := rockDark.Mix(rockLight, 0.5+0.25*detail*a.mottle.At(2*x, 2*y)).
		Times(1 - 0.3*detail*paint.Ramp(0.07, 0, a.cracks.At(2*x, 2*y)))
	switch {
	case !isRock(terrain, at.Shift(0, bevel)) || !isRock(terrain, at.Shift(bevel, 0)):
		return tone.Times(1 - 0.35*detail)
	case !isRock(terrain, at.Shift(0, -bevel)) || !isRock(terrain, at.Shift(-bevel, 0)):
		return tone.Times(1 + 0.4*detail)
	}
	return tone
}
