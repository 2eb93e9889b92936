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
	for at := range c.EachTile(terrain, 0) {
		d.paintStone(c, at)
	}
	if c.Scale >= leastDetailedScale {
		for at := range c.EachTile(terrain, 1) {
			d.paintLitter(c, at)
		}
		for at := range c.EachTile(terrain, 2) {
			d.paintTorch(c, at)
		}
	}
}

// leastDetailedScale is the pixels a tile below which there is only stone and light.
const leastDetailedScale = 6

func (dungeonArt) Abilities() artwork.Abilities { return artwork.Abilities{} }

func (dungeonArt) Figure(kind int) artwork.Figure { return figures[kind] }

func (dungeonArt) Effect(code int) artwork.EffectLook { return effects[code] }
