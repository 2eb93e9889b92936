package timeline

import (
	"encoding/binary"
	"errors"
	"iter"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// marchers yields each entity that a Marched event moves, or nil for one that is not there.
func (s *Scene) marchers(e *event.Event) iter.Seq2[*Entity, grid.Direction] {
	return func(yield func(*Entity, grid.Direction) bool) {
		id, next := uint64(0), 0
		for rest := []byte(e.Text); len(rest) > 0; {
			step, length := binary.Uvarint(rest)
			id += step>>2 + 1
			for next < len(s.Entities) && uint64(s.Entities[next].ID) < id {
				next++
			}
			if length <= 0 || next == len(s.Entities) || uint64(s.Entities[next].ID) != id {
				yield(nil, 0)
				return
			}
			rest = rest[length:]
			if !yield(&s.Entities[next], grid.Direction(step&3)) {
				return
			}
		}
	}
}

func (s *Scene) checkMarch(e *event.Event) error {
	for entity, direction := range s.marchers(e) {
		if entity == nil || !s.Holds(entity.At.Step(direction)) {
			return errors.New("a step does not fit the events before it")
		}
	}
	return nil
}

// Squares yields the offsets from At that an entity fills.
func (e *Entity) Squares() iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		if e.Shape == "" {
			yield(grid.Point{})
		}
		for i := 0; i+1 < len(e.Shape); i += 2 {
			if !yield(grid.Point{X: int(e.Shape[i]) - event.ShapeBias, Y: int(e.Shape[i+1]) - event.ShapeBias}) {
				return
			}
		}
	}
}

// Extent is the area round an entity's squares, given the middle of its own.
func (e *Entity) Extent(at paint.Vec) paint.Rect {
	var least, most grid.Point
	for p := range e.Squares() {
		least = grid.Point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}
		most = grid.Point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	return paint.Rect{
		Min: at.Shift(float64(least.X), float64(least.Y)), Max: at.Shift(float64(most.X), float64(most.Y)),
	}.Grow(0.5)
}

// Reach is how many steps lie between a position and the nearest of an entity's squares, along either axis.
func (e *Entity) Reach(p grid.Point) int {
	reach := e.At.Radius(p)
	for square := range e.Squares() {
		reach = min(reach, e.At.Add(square).Radius(p))
	}
	return reach
}
