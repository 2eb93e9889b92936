package artwork

import (
	"image/color"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// DrawCrowd draws a frame's entities and effects.
type DrawCrowd func(*paint.Canvas, timeline.Frame, Viewing)

// Viewing is what DrawCrowd needs to know of whoever watches.
type Viewing struct {
	// Sight is nil to show everything.
	Sight    timeline.Sight
	Selected event.ID
	Colour   func(seat int) color.NRGBA
}

// Shows reports whether what happens on a square is seen.
func (v *Viewing) Shows(p grid.Point) bool { return v.Sight == nil || v.Sight.Tile(p) }
