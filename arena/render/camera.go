package render

import (
	"image"
	"math"

	"grimoire/arena/render/paint"
)

// A Camera says where a board lies in an image.
type Camera struct {
	// Scale is pixels a tile.
	Scale float64
	// X and Y are the pixel position of the board's top left corner.
	X, Y float64
}

// Fit returns the camera that shows all of an area in the middle of a viewport.
func Fit(area paint.Rect, viewport image.Rectangle) Camera {
	const padding = 0.012
	size, width, height := area.Size(), float64(max(viewport.Dx(), 1)), float64(max(viewport.Dy(), 1))
	gap := 2 * padding * min(width, height)
	camera := Camera{Scale: min((width-gap)/size.X, (height-gap)/size.Y)}
	return camera.Holding(area.Min.Toward(area.Max, 0.5), float64(viewport.Min.X)+width/2,
		float64(viewport.Min.Y)+height/2)
}

// Holding returns the camera moved so that a position on the board lies at a pixel.
func (c Camera) Holding(at paint.Vec, x, y float64) Camera {
	return Camera{c.Scale, x - at.X*c.Scale, y - at.Y*c.Scale}
}

// Zoomed returns the camera at another scale, with the same thing at a pixel.
func (c Camera) Zoomed(scale, x, y float64) Camera {
	return Camera{Scale: scale}.Holding(c.Position(x, y), x, y)
}

// Position returns where on the board a pixel position lies.
func (c Camera) Position(x, y float64) paint.Vec {
	return paint.Vec{X: (x - c.X) / c.Scale, Y: (y - c.Y) / c.Scale}
}

// Pixel is the inverse of Position.
func (c Camera) Pixel(at paint.Vec) (x, y float64) { return c.X + at.X*c.Scale, c.Y + at.Y*c.Scale }

// origin is in whole pixels, so that panning copies cached terrain.
func (c Camera) origin() image.Point { return image.Pt(int(math.Round(c.X)), int(math.Round(c.Y))) }
