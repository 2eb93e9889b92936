package art

import (
	"image"
	"math"

	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// A soil is what the ground is made of at a point. Blending the soils of
// neighbouring tiles is what joins them into lakes, ranges and thickets.
type soil struct {
	// These are 1 in the middle of their own tile, and 0 in that of any other.
	water, lava, rock, green, unknown float32
	// These are the share of water, and of lava, among the nine nearest tiles.
	depth, heat float32
}

func soilOf(terrain *grid.Grid, x, y int) (s soil) {
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			switch tileNear(terrain, x+dx, y+dy) {
			case ritual.Water:
				s.depth += 1.0 / 9
			case ritual.Lava:
				s.heat += 1.0 / 9
			}
		}
	}
	switch tileNear(terrain, x, y) {
	case ritual.Water:
		s.water = 1
	case ritual.Lava:
		s.lava = 1
	case ritual.Mountain:
		s.rock = 1
	case ritual.Bush:
		s.green = 1
	case 0:
		s.unknown = 1
	}
	return s
}

// tileNear carries the outermost tiles on past the edge, so that lakes reach the rim.
func tileNear(terrain *grid.Grid, x, y int) byte {
	return terrain.Tiles[min(max(y, 0), terrain.Height-1)*terrain.Width+min(max(x, 0), terrain.Width-1)]
}

// blend sets s between two soils. Easing rounds the corners of shapes.
func (s *soil) blend(a, b *soil, t float32) {
	eased := paint.Smooth(t)
	s.water, s.lava = a.water+(b.water-a.water)*eased, a.lava+(b.lava-a.lava)*eased
	s.rock, s.green = a.rock+(b.rock-a.rock)*eased, a.green+(b.green-a.green)*eased
	s.unknown = a.unknown + (b.unknown-a.unknown)*eased
	s.depth, s.heat = a.depth+(b.depth-a.depth)*t, a.heat+(b.heat-a.heat)*t
}

// paintGround shades every pixel of a canvas that lies on the board.
func paintGround(c *paint.Canvas, terrain *grid.Grid) {
	bounds := c.Image.Rect
	// A cell lies between the middles of four tiles, and takes the first one's coordinates.
	cellAt := func(x, y int) paint.Vec { return c.Position(x, y).Shift(-0.5, -0.5) }
	first, last := cellAt(bounds.Min.X, bounds.Min.Y).Tile(), cellAt(bounds.Max.X-1, bounds.Max.Y-1).Tile()
	soils := soilsOf(terrain, image.Rect(first.X, first.Y, last.X+2, last.Y+2))
	columns := make([]column, bounds.Dx())
	for i := range columns {
		at := cellAt(bounds.Min.X+i, 0).X
		columns[i] = column{
			int(math.Floor(at)) - first.X, float32(at - math.Floor(at)), float32(at + 0.5), seam(at+0.5, c.Scale),
		}
	}
	shader, along := newShader(c.Scale), make([]soil, last.X+2-first.X)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		at := cellAt(0, y).Y
		above, rowSeam := soils[(int(math.Floor(at))-first.Y)*len(along):], seam(at+0.5, c.Scale)
		for i := range along {
			along[i].blend(&above[i], &above[i+len(along)], float32(at-math.Floor(at)))
		}
		shader.paintRow(paint.Row(c.Image, bounds.Min.X, bounds.Max.X, y), columns, along, float32(at+0.5), rowSeam)
	}
}

// A column is what the pixels of one column share.
type column struct {
	cell      int
	within, x float32
	seam      float32
}

func soilsOf(terrain *grid.Grid, tiles image.Rectangle) []soil {
	soils := make([]soil, 0, tiles.Dx()*tiles.Dy())
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			soils = append(soils, soilOf(terrain, x, y))
		}
	}
	return soils
}

// seam darkens the first pixel of each tile, just enough to count tiles by.
func seam(at, scale float64) float32 {
	if (at-math.Floor(at))*scale >= 1 {
		return 1
	}
	return float32(1 - 0.075*paint.Ramp(4, 30, scale))
}
