// Package art is how the Game of Death looks: one-eyed creatures on a walled moor.
package art

import (
	"image"
	"image/color"

	"grimoire/arena/artwork"
	"grimoire/arena/event"
	"grimoire/arena/games/death"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/render/sprite"
	drawings "grimoire/assets/art"
	"grimoire/assets/cache"
)

// New returns the game's art. It costs nothing until something is drawn.
func New() artwork.Art { return moorArt{} }

type moorArt struct{}

var (
	sprites       = sprite.Folder{Files: drawings.Sprites, Path: "death"}
	keep, pennant = sprites.Still("keep"), sprites.Still("flag")
)

func (moorArt) Extent(terrain *grid.Grid) paint.Rect { return newWall(terrain).extent() }

func (moorArt) PaintTerrain(c *paint.Canvas, terrain *grid.Grid) {
	newWall(terrain).paint(c)
	if onField := c.Within(paint.Whole(terrain)); !onField.Image.Rect.Empty() {
		paintGround(onField, terrain)
		newWall(terrain).paintShadow(onField)
		paintScenery(onField, terrain)
	}
}

func (moorArt) Abilities() artwork.Abilities { return artwork.Abilities{DrawCrowd: drawCrowd} }

// Effect has nothing to add to drawCrowd.
func (moorArt) Effect(int) artwork.EffectLook { return artwork.EffectLook{} }

// Figure serves maps and portraits. In a match, entities have shapes of their own.
func (moorArt) Figure(kind int) artwork.Figure {
	if kind == death.KindBase {
		return artwork.Figure{Size: 2, Sprite: keep.Picture}
	}
	return artwork.Figure{Size: 2, Sprite: func(team color.NRGBA, _ grid.Direction, side int) *image.RGBA {
		return portrait(body{shape: sample, team: team, isDead: kind == death.KindCorpse}, side)
	}}
}

var sample = event.EncodeShape([]grid.Point{{}, {X: -1}, {X: 1}, {Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}})

type portraitKey struct {
	body
	side int
}

var portraits = cache.New(2<<20, func(_ portraitKey, picture *image.RGBA) int { return len(picture.Pix) })

func portrait(b body, side int) *image.RGBA {
	const squares = 3.8
	b.squareSide = float64(side) / squares
	return portraits.Get(portraitKey{b, side}, func() *image.RGBA {
		picture := image.NewRGBA(image.Rect(0, 0, side, side))
		paint.Flat(picture).Stamp(b.picture(), paint.Round(float64(side)/2), 1)
		return picture
	})
}
