package art

import (
	"math"
	"sync"

	"grimoire/arena/games/death"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

var (
	grassDark, grassLight = paint.Tone(0x35604e), paint.Tone(0x6d9650)
	heather, bracken      = paint.Tone(0x8f6aa0), paint.Tone(0xa3a45a)
	rubble, shade         = paint.Tone(0x474659), paint.Tone(0x1c2a30)
)

// The textures that the moor is made from.
var (
	swells = sync.OnceValue(func() *paint.Texture { return paint.Clouds(4, 41) })
	hills  = sync.OnceValue(func() *paint.Texture { return paint.Clouds(2, 47) })
	cracks = sync.OnceValue(func() *paint.Texture { return paint.Cracks(43) })
)

// A moor colours the ground at one scale. Its tones are quiet, so that the smallest unit stands out.
type moor struct {
	swells, hills, cracks *paint.Texture
	// broad sizes the hills and heaths to the field.
	broad float32
	// fine and finest fade the tussocks, and the blades among them, out before they turn to noise.
	fine, finest float32
	// sharpness is the pixels in a tile.
	sharpness float32
}

func newMoor(terrain *grid.Grid, scale float64) *moor {
	return &moor{
		swells: swells(), hills: hills(), cracks: cracks(),
		broad: float32(max(64/float64(max(terrain.Width, terrain.Height)), 0.25)),
		fine:  float32(paint.Ramp(2, 12, scale)), finest: float32(paint.Ramp(20, 70, scale)), sharpness: float32(scale),
	}
}

// grassAt has hills that are lit from the top left, with drifts of heather and dry grass.
func (m *moor) grassAt(x, y float32) paint.RGB {
	u, v := x*m.broad, y*m.broad*1.3
	hill, slope := m.hills.At(u, v), m.hills.At(u+1.5, v+2)
	tussock := m.fine * m.swells.At(x*33+y*7, y*41)
	clump := m.fine * m.swells.At(x*7, y*11)
	height := 0.5*hill + 1.6*(slope-hill) + 0.16*clump + 0.1*tussock
	terraces := m.edge(0.22, height) + m.edge(-0.2, height)
	tone := grassDark.Mix(grassLight, 0.1+0.62*paint.Ramp(-1, 1, height)+0.09*terraces)
	growth := m.swells.At(v*1.2+50, u*1.5+70) + 0.25*clump
	if growth > 0.3 {
		tone = tone.Mix(heather, paint.Ramp(0.3, 0.8, growth)*(0.2+0.5*m.edge(0.05, tussock)))
	} else if growth < -0.3 {
		tone = tone.Mix(bracken, paint.Ramp(-0.3, -0.9, growth)*(0.25+0.25*m.edge(0, tussock)))
	}
	if m.finest > 0 {
		tone = tone.Times(1 + 0.06*m.finest*m.swells.At(wrapped(x, 1)*256, wrapped(y, 1)*128))
	}
	return tone
}

// wrapped keeps a coordinate small, since a float32 is too coarse for fine detail on the far side of a large field.
func wrapped(at, period float32) float32 { return at - period*float32(int(at/period)) }

// edge is how much of a pixel lies where some growth exceeds a level.
func (m *moor) edge(level, growth float32) float32 {
	return paint.Ramp(0, 1, (growth-level)*min(m.sharpness*0.5+2, 24)+0.5)
}

// rockAt lays a bed of rubble on the very tiles that block, and their shade round it. Boulders stand on the bed.
func (m *moor) rockAt(ground paint.RGB, depth, x, y float32) paint.RGB {
	ground = ground.Mix(shade, 0.5*paint.Smooth(paint.Ramp(-0.5, 0.1, depth)))
	if cover := paint.Ramp(0, 1, depth*m.sharpness+0.5); cover > 0 {
		stone := paint.Ramp(0, 0.5, m.cracks.At(wrapped(x, 2)*64, wrapped(y, 2)*64))
		crag := 1.9 + 0.9*m.swells.At(x*m.sharpness*3, y*m.sharpness*3) // from afar, in place of boulders
		return ground.Mix(rubble.Times(max(crag, 0.5)*(1-m.fine)+(0.6+0.6*stone)*m.fine), cover)
	}
	return ground
}

// ruling is the grid's lines across one axis: how much they darken each pixel.
func ruling(c *paint.Canvas, first, count int, position func(pixel int) float64) []float32 {
	strengths := make([]float32, count)
	// Each set of lines fades in as it grows far enough apart to read.
	for _, spacing := range [...]float64{1.0 / death.Grain, 1} {
		strength := float32(0.07 * paint.Ramp(6, 24, spacing*c.Scale))
		for i := range strengths {
			if at := position(first + i); math.Floor(at/spacing) != math.Floor((at-1/c.Scale)/spacing) {
				strengths[i] += strength
			}
		}
	}
	return strengths
}

// paintGround shades every pixel of a canvas that lies on the field.
func paintGround(c *paint.Canvas, terrain *grid.Grid) {
	const rounding = 0.16
	bounds, m := c.Image.Rect, newMoor(terrain, c.Scale)
	columns := ruling(c, bounds.Min.X, bounds.Dx(), func(x int) float64 { return c.Position(x, 0).X })
	rows := ruling(c, bounds.Min.Y, bounds.Dy(), func(y int) float64 { return c.Position(0, y).Y })
	solid := func(tile grid.Point) bool { return isRock(terrain, tile) }
	last, rocks := grid.Point{X: -2}, neighbourhood{}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		pixels := paint.Row(c.Image, bounds.Min.X, bounds.Max.X, y)
		for i := range bounds.Dx() {
			at := c.Position(bounds.Min.X+i, y)
			tile := at.Tile()
			if tile != last {
				last = tile
				rocks = neighbourhoodOf(tile, solid)
			}
			tone := m.grassAt(float32(at.X), float32(at.Y)).Times(1 - max(columns[i], rows[y-bounds.Min.Y]))
			if rocks != (neighbourhood{}) {
				depth := rocks.depth(at.X-float64(tile.X), at.Y-float64(tile.Y), rounding)
				tone = m.rockAt(tone, float32(depth), float32(at.X), float32(at.Y))
			}
			if terrain.Contains(tile) && terrain.At(tile) == 0 {
				tone = tone.Times(0.6)
			}
			tone.Put(pixels[4*i:])
		}
	}
}

func isRock(terrain *grid.Grid, tile grid.Point) bool {
	return terrain.Contains(tile) && terrain.At(tile) == death.Rock
}
