package race

import (
	"embed"

	"grimoire/arena/artwork"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/render/sprite"
)

//go:embed runner.svg
var drawings embed.FS

var runner = sprite.Folder{Files: drawings}.Still("runner")

type art struct{}

func (art) Extent(terrain *grid.Grid) paint.Rect { return paint.Whole(terrain) }
func (art) Abilities() artwork.Abilities         { return artwork.Abilities{} }
func (art) Effect(int) artwork.EffectLook        { return artwork.EffectLook{} }

func (art) PaintTerrain(c *paint.Canvas, terrain *grid.Grid) {
	c.Fill(paint.Whole(terrain), paint.Hex(0x3f7d4e))
	for i, tile := range terrain.Tiles {
		if tile == rock {
			c.Disc(paint.Middle(terrain.Point(i)), 0.45, paint.Hex(0x8a8a94))
		}
	}
	c.Disc(paint.Middle(terrain.Centre()), 0.3, paint.Hex(0xf5c542))
}

func (art) Figure(int) artwork.Figure { return artwork.Figure{Size: 1, Sprite: runner.Picture} }
