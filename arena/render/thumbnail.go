package render

import (
	"image"

	"grimoire/arena/artwork"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// Thumbnail returns a picture of a whole terrain, with a dot on some tiles, in a square of some pixels a side.
func Thumbnail(art artwork.Art, terrain *grid.Grid, dots []grid.Point, side int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	camera := Fit(paint.Whole(terrain), picture.Rect)
	c := &paint.Canvas{Image: picture, Origin: camera.origin(), Scale: camera.Scale, Density: 1}
	art.PaintTerrain(c, terrain)
	radius := c.Points(float64(side) / 30)
	for _, at := range dots {
		c.Disc(paint.Middle(at), 1.4*radius, paint.Ink)
		c.Disc(paint.Middle(at), radius, paint.White)
	}
	return picture
}
