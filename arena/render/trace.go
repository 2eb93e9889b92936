package render

import (
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// Trace takes down all that Draw would draw over the sky and the terrain, at so many pixels a tile.
func (r *Renderer) Trace(trace *paint.Trace, frame timeline.Frame, scale float64, options Options) {
	const margin = 100 // points, for whatever floats above the edge of the board
	density := max(options.Density, 1)
	area := Extent(r.art, frame.Scene).Grow(margin * density / scale)
	r.drawFrame(trace.Canvas(area, scale, density), frame, options)
}

// SafeArea is the part of the board, in tiles, that the zone's veil leaves clear.
func SafeArea(frame timeline.Frame) paint.Rect { return safeArea(frame) }
