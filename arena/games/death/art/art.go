// Package art is how the Game of Death looks: glowing cells on a dark plate.
package art

import (
	"image"
	"image/color"

	"grimoire/arena/artwork"
	"grimoire/arena/event"
	"grimoire/arena/games/death"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
	"grimoire/assets/cache"
)

type art struct {
	mottle, cracks *paint.Texture
	sprites        *cache.Cache[spriteKey, *image.RGBA]
}

type spriteKey struct {
	kind, side int
	team       color.NRGBA
}

// New returns the game's art.
func New() artwork.Art {
	const spriteBytes = 8 << 20
	return &art{
		paint.Clouds(3, 41), paint.Cracks(43),
		cache.New(spriteBytes, func(_ spriteKey, picture *image.RGBA) int { return len(picture.Pix) }),
	}
}

func (*art) Abilities() artwork.Abilities { return artwork.Abilities{DrawCrowd: drawCrowd} }

// Effect has nothing to add to drawCrowd.
func (*art) Effect(int) artwork.EffectLook { return artwork.EffectLook{} }

// Figure serves maps and portraits. In a match, entities have shapes of their own.
func (a *art) Figure(kind int) artwork.Figure {
	return artwork.Figure{Size: 2.4, Sprite: func(team color.NRGBA, _ grid.Direction, side int) *image.RGBA {
		return a.sprites.Get(spriteKey{kind, side, team}, func() *image.RGBA { return portrait(kind, team, side) })
	}}
}

var sample = event.EncodeShape([]grid.Point{{}, {X: -1}, {X: 1}, {Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}})

func portrait(kind int, team color.NRGBA, side int) *image.RGBA {
	const squares = 4.2
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	c := &paint.Canvas{Image: picture, Origin: image.Pt(side/2, side/2), Scale: float64(side) / squares, Density: 1}
	switch e := (&timeline.Entity{Shape: sample}); kind {
	case death.KindBase:
		drawKeep(c, paint.Vec{}, 1.9, team)
	case death.KindUnit:
		drawCells(c, e, paint.Vec{}, team, 1)
	default:
		drawCorpse(c, e, paint.Vec{}, team)
	}
	return picture
}
