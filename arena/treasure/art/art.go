// Package art is how Treasure War looks: a dungeon lit by torches.
package art

import (
	"image"
	"image/color"
	"image/draw"

	"grimoire/arena"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/treasure"
)

// New returns Treasure War's art. It costs nothing until something is drawn.
func New() arena.Art { return dungeonArt{} }

type dungeonArt struct{}

func (dungeonArt) Extent(terrain *grid.Grid) paint.Rect { return paint.Whole(terrain) }

func (dungeonArt) PaintTerrain(c *paint.Canvas, terrain *grid.Grid) {
	for i, tile := range terrain.Tiles {
		if middle := paint.Middle(terrain.Point(i)); tile == treasure.Floor {
			c.Fill(paint.Rect{Min: middle, Max: middle}.Grow(0.5), paint.Hex(0x6b5a48))
		}
	}
}

func (dungeonArt) Zone() arena.ZoneLook { return arena.ZoneLook{} }

func (dungeonArt) Figure(int) arena.Figure {
	return arena.Figure{Size: 0.7, Sprite: func(team color.NRGBA, _ grid.Direction, side int) *image.RGBA {
		picture := image.NewRGBA(image.Rect(0, 0, side, side))
		draw.Draw(picture, picture.Rect, image.NewUniform(team), image.Point{}, draw.Src)
		return picture
	}}
}

func (dungeonArt) Effect(int) arena.EffectLook { return arena.EffectLook{} }
