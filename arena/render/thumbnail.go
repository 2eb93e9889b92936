package render

import (
	"image"

	"grimoire/arena/artwork"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// Thumbnail returns a picture of a whole terrain, in the middle of a square of some pixels a side.
func Thumbnail(art artwork.Art, terrain *grid.Grid, side int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	camera := Fit(paint.Whole(terrain), picture.Rect)
	art.PaintTerrain(&paint.Canvas{Image: picture, Origin: camera.origin(), Scale: camera.Scale, Density: 1}, terrain)
	return picture
}
