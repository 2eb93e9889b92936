package arena

import (
	"image/color"
	"iter"

	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// CrowdArt is the Art of a game with a Grain, which draws a match's entities and effects itself. The canvas is in squares.
type CrowdArt interface {
	DrawCrowd(*paint.Canvas, Frame, Viewing)
}

// Viewing is what CrowdArt needs to know of whoever watches.
type Viewing struct {
	// Sight is nil to show everything.
	Sight    Sight
	Selected ID
	Colour   func(seat int) color.NRGBA
}

// Shows reports whether what happens on a square is seen.
func (v *Viewing) Shows(p grid.Point) bool { return v.Sight == nil || v.Sight.Tile(p) }

// An Echo is an effect of the story that happened a moment ago.
type Echo struct {
	Event
	// Age runs from 0 to 1 over a second of watching.
	Age float64
}

// Gliding yields each entity of the scene with its middle at the frame's moment.
func (f Frame) Gliding() iter.Seq2[*Entity, paint.Vec] {
	return func(yield func(*Entity, paint.Vec) bool) {
		later := f.Next.Entities
		for i := range f.Scene.Entities {
			e := &f.Scene.Entities[i]
			for len(later) > 0 && later[0].ID < e.ID {
				later = later[1:]
			}
			at := paint.Middle(e.At)
			if len(later) > 0 && later[0].ID == e.ID {
				at = at.Toward(paint.Middle(later[0].At), f.Progress)
			}
			if !yield(e, at) {
				return
			}
		}
	}
}

// Extent is the area round an entity's squares, given the middle of its own.
func (e *Entity) Extent(at paint.Vec) paint.Rect {
	var least, most grid.Point
	for p := range e.Squares() {
		least, most = grid.Point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}, grid.Point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	return paint.Rect{Min: at.Shift(float64(least.X), float64(least.Y)), Max: at.Shift(float64(most.X), float64(most.Y))}.Grow(0.5)
}

// Reach is how many steps lie between a position and the nearest of an entity's squares, along either axis.
func (e *Entity) Reach(p grid.Point) int {
	reach := e.At.Radius(p)
	for square := range e.Squares() {
		reach = min(reach, e.At.Add(square).Radius(p))
	}
	return reach
}
