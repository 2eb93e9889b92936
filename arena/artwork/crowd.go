package artwork

import (
	"image/color"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// CrowdArt is the Art of a game with a Grain, which draws a match's entities and effects itself.
// The canvas is in squares.
type CrowdArt interface {
	DrawCrowd(*paint.Canvas, timeline.Frame, Viewing)
}

// Viewing is what CrowdArt needs to know of whoever watches.
type Viewing struct {
	// Sight is nil to show everything.
	Sight    timeline.Sight
	Selected event.ID
	Colour   func(seat int) color.NRGBA
}

// Shows reports whether what happens on a square is seen.
func (v *Viewing) Shows(p grid.Point) bool { return v.Sight == nil || v.Sight.Tile(p) }
