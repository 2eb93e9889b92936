// Package art is how Treasure War looks: a dungeon lit by torches.
package art

import (
	"grimoire/arena/artwork"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// New returns Treasure War's art. It costs nothing until something is drawn.
func New() artwork.Art { return dungeonArt{} }

type dungeonArt struct{}

// bedrock is how far the rock reaches beyond the map.
const bedrock = 0.4

func (dungeonArt) Extent(terrain *grid.Grid) paint.Rect { return paint.Whole(terrain).Grow(bedrock) }

func (a dungeonArt) PaintTerrain(c *paint.Canvas, terrain *grid.Grid) {
	c.Fill(a.Extent(terrain), paint.Hex(0x0c0a12))
	c.Outline(a.Extent(terrain), 0.1, paint.Hex(0x3a3548))
	c = c.Within(paint.Whole(terrain))
	if c.Image.Rect.Empty() {
		return
	}
	d := dungeon{terrain}
	eachTile(c, terrain, 0, func(at grid.Point) { d.paintStone(c, at) })
	if c.Scale >= leastDetailedScale {
		eachTile(c, terrain, 1, func(at grid.Point) { d.paintLitter(c, at) })
		eachTile(c, terrain, 2, func(at grid.Point) { d.paintTorch(c, at) })
	}
}

// leastDetailedScale is the pixels a tile below which there is only stone and light.
const leastDetailedScale = 6

func eachTile(c *paint.Canvas, terrain *grid.Grid, margin float64, visit func(grid.Point)) {
	tiles := c.Tiles(terrain, margin)
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			visit(grid.Point{X: x, Y: y})
		}
	}
}

func (dungeonArt) Abilities() artwork.Abilities { return artwork.Abilities{} }

func (dungeonArt) Figure(kind int) artwork.Figure { return figures[kind] }

func (dungeonArt) Effect(code int) artwork.EffectLook { return effects[code] }
