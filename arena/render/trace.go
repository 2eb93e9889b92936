package render

import (
	"image"

	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// Trace takes down all that Draw would draw over the sky and the terrain, at so many pixels a tile.
// It returns the pixels of the whole canvas.
func (r *Renderer) Trace(trace *paint.Trace, frame timeline.Frame, scale float64, options Options) image.Rectangle {
	const margin = 100 // points, for whatever floats above the edge of the board
	density := max(options.Density, 1)
	area := Extent(r.art, frame.Scene).Grow(margin * density / scale)
	c := trace.Canvas(area, scale, density)
	r.drawFrame(c, frame, options)
	return c.Image.Rect
}
