// Package art is how the Game of Death looks.
package art

import (
	"image"
	"image/color"

	"grimoire/arena"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

type art struct{}

// New returns the game's art.
func New() arena.Art { return art{} }

func (art) Extent(terrain *grid.Grid) paint.Rect { return paint.Whole(terrain) }

func (art) PaintTerrain(c *paint.Canvas, terrain *grid.Grid) { c.Fill(paint.Whole(terrain), paint.Ink) }

func (art) Zone() arena.ZoneLook { return arena.ZoneLook{} }

func (art) Figure(int) arena.Figure {
	return arena.Figure{Size: 1, Sprite: func(_ color.NRGBA, _ grid.Direction, side int) *image.RGBA {
		return image.NewRGBA(image.Rect(0, 0, side, side))
	}}
}

func (art) Effect(int) arena.EffectLook { return arena.EffectLook{} }
