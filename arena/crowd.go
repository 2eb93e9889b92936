package arena

import (
	"encoding/binary"
	"errors"
	"iter"

	"grimoire/arena/grid"
)

// Crews is a game in which each of a seat's entities runs its own Lua.
type Crews interface {
	// PartOf words what one entity does in its seat's order.
	PartOf(order Order, leader, member ID) string
	// Repeats reports whether an entity, run alone, has asked for what the recorded order of its whole seat says.
	Repeats(alone, recorded Order, leader, member ID) bool
}

// A March gathers the single steps of many entities into one event, at about a byte each.
type March struct {
	steps []byte
	last  ID
}

// Add takes the entities in order of ID.
func (m *March) Add(id ID, direction grid.Direction) {
	m.steps, m.last = binary.AppendUvarint(m.steps, uint64(id-m.last-1)<<2|uint64(direction)), id
}

// Emit records the steps, if there are any, and starts afresh.
func (m *March) Emit(r *Recorder) {
	if len(m.steps) > 0 {
		r.Emit(Event{Type: Marched, Text: string(m.steps)})
	}
	m.steps, m.last = m.steps[:0], 0
}

// marchers yields each entity that a Marched event moves, or nil for one that is not there.
func (s *Scene) marchers(e *Event) iter.Seq2[*Entity, grid.Direction] {
	return func(yield func(*Entity, grid.Direction) bool) {
		id, next := uint64(0), 0
		for rest := []byte(e.Text); len(rest) > 0; {
			step, length := binary.Uvarint(rest)
			for id += step>>2 + 1; next < len(s.Entities) && uint64(s.Entities[next].ID) < id; {
				next++
			}
			if length <= 0 || next == len(s.Entities) || uint64(s.Entities[next].ID) != id {
				yield(nil, 0)
				return
			}
			if rest = rest[length:]; !yield(&s.Entities[next], grid.Direction(step&3)) {
				return
			}
		}
	}
}

func (s *Scene) checkMarch(e *Event) error {
	for entity, direction := range s.marchers(e) {
		if entity == nil || !s.Holds(entity.At.Step(direction)) {
			return errors.New("a step does not fit the events before it")
		}
	}
	return nil
}

// MaxShapeSquares is how many squares an entity may fill.
const MaxShapeSquares = 256

// shapeBias lets a byte hold an offset of either sign.
const shapeBias = 64

// EncodeShape is the Text of a Shaped event, for squares at some offsets.
func EncodeShape(squares []grid.Point) string {
	var text []byte
	for _, p := range squares {
		text = append(text, byte(p.X+shapeBias), byte(p.Y+shapeBias))
	}
	return string(text)
}

// Squares yields the offsets from At that an entity fills.
func (e *Entity) Squares() iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		if e.Shape == "" {
			yield(grid.Point{})
		}
		for i := 0; i+1 < len(e.Shape) && yield(grid.Point{X: int(e.Shape[i]) - shapeBias, Y: int(e.Shape[i+1]) - shapeBias}); {
			i += 2
		}
	}
}
