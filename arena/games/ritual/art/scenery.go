package art

import (
	"image"

	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/render/sprite"
)

// A prop is one piece of scenery, in several drawings.
type prop struct {
	drawings []*sprite.Drawing
	// size is in tiles; lift raises it so that its foot is on its tile.
	size, lift float64
	shadow     float64
}

var (
	peaks   = []*sprite.Drawing{sprites.Load("peak-1"), sprites.Load("peak-2"), sprites.Load("peak-3")}
	bushes  = []*sprite.Drawing{sprites.Load("bush-1"), sprites.Load("bush-2"), sprites.Load("bush-3")}
	peak    = prop{peaks, 1.42, 0.1, 0.26}
	ridge   = prop{peaks, 1.8, 0.24, 0.26}
	summit  = prop{[]*sprite.Drawing{sprites.Load("summit-1"), sprites.Load("summit-2")}, 2.9, 0.5, 0.3}
	saddle  = prop{peaks, 1.05, 0.04, 0}
	bush    = prop{bushes, 1.22, 0, 0.2}
	sapling = prop{bushes, 0.95, 0, 0}
	relic   = prop{[]*sprite.Drawing{sprites.Load("bones")}, 0.5, 0, 0.15}
	litter  = prop{[]*sprite.Drawing{sprites.Load("pebbles"), sprites.Load("tuft")}, 0.5, 0, 0}
)

// leastLitterScale keeps open ground plain until litter is too big to be taken for a minion.
const leastLitterScale = 18

// A stage places props on one canvas.
type stage struct {
	c       *paint.Canvas
	terrain *grid.Grid
}

// paintScenery draws from the back to the front, so that near peaks hide far ones.
func paintScenery(c *paint.Canvas, terrain *grid.Grid) {
	const overhang = 1.7
	s, tiles := stage{c, terrain}, c.Tiles(terrain, overhang)
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			s.join(grid.Point{X: x, Y: y})
		}
		// Alternate tiles go first, or each would hide the same side of its neighbour.
		for _, parity := range [2]int{1, 0} {
			for x := tiles.Min.X + (tiles.Min.X+y/2+parity)%2; x < tiles.Max.X; x += 2 {
				s.furnish(grid.Point{X: x, Y: y})
			}
		}
	}
}

// join fills the gaps between a tile and like ones above it and to its left.
func (s *stage) join(p grid.Point) {
	symbol, filler := s.terrain.At(p), &saddle
	switch symbol {
	case ritual.Mountain:
	case ritual.Bush:
		filler = &sapling
	default:
		return
	}
	left, above := s.holds(p.Step(grid.Left), symbol), s.holds(p.Step(grid.Up), symbol)
	if above && left && s.holds(p.Add(grid.Point{X: -1, Y: -1}), symbol) {
		if symbol == ritual.Bush {
			s.place(filler, p, paint.Vec{X: -0.5, Y: -0.5}, 1)
		}
		return
	}
	if above {
		s.place(filler, p, paint.Vec{Y: -0.5}, 2)
	}
	if left {
		s.place(filler, p, paint.Vec{X: -0.5, Y: -0.12}, 1)
	}
}

func (s *stage) furnish(p grid.Point) {
	switch s.terrain.At(p) {
	case ritual.Mountain:
		s.place(s.mountainAt(p), p, paint.Vec{}, 0)
	case ritual.Bush:
		s.place(&bush, p, paint.Vec{}, 0)
	case ritual.Desert:
		switch luck := paint.Hash(p.X, p.Y, 9) % 200; {
		case s.c.Scale < leastLitterScale:
		case luck == 0:
			s.place(&relic, p, paint.Vec{}, 0)
		case luck < 16:
			s.place(&litter, p, paint.Polar(0.15, paint.Chance(p.X, p.Y, 8)), 0)
		}
	}
}

// mountainAt makes a range rise toward its middle, where a few great summits
// look calmer than many small ones. A tall peak needs a mountain behind it,
// or it would hide ground that can be walked on.
func (s *stage) mountainAt(p grid.Point) *prop {
	staggered := (p.X+p.Y/2)%2 == 0
	switch enclosed := s.enclosed(p); {
	case enclosed && staggered && p.Y%2 == 0 && paint.Hash(p.X, p.Y, 7)%5 > 0:
		return &summit
	case enclosed && staggered:
		return &ridge
	case enclosed:
		return &saddle
	case s.holds(p.Step(grid.Up), ritual.Mountain) && paint.Hash(p.X, p.Y, 7)%2 == 0:
		return &ridge
	}
	return &peak
}

func (s *stage) enclosed(p grid.Point) bool {
	for d := range grid.Direction(4) {
		if !s.holds(p.Step(d), ritual.Mountain) {
			return false
		}
	}
	return true
}

func (s *stage) holds(p grid.Point, symbol byte) bool {
	return s.terrain.Contains(p) && s.terrain.At(p) == symbol
}

func (s *stage) place(prop *prop, tile grid.Point, offset paint.Vec, salt uint32) {
	picture, at := prop.at(s.c, tile, salt)
	if prop.shadow > 0 {
		s.c.Silhouette(picture, at.Add(offset).Shift(0.11, 0.07), paint.Fade(paint.Hex(0x34204a), prop.shadow))
	}
	s.c.Stamp(picture, at.Add(offset), 1)
}

// at chooses a drawing for a tile, and where on the tile it stands.
func (p *prop) at(c *paint.Canvas, tile grid.Point, salt uint32) (*image.RGBA, paint.Vec) {
	chance := func(n uint32) float64 { return paint.Chance(tile.X, tile.Y, 16*salt+n) }
	drawing := p.drawings[int(chance(0)*float64(len(p.drawings)))]
	picture := drawing.Picture(sprite.Style{Side: max(1, int(p.size*c.Scale+0.5))})
	return picture, paint.Middle(tile).Shift(0.2*chance(1)-0.1, 0.12*chance(2)-0.06-p.lift)
}
