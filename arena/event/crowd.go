package event

import (
	"encoding/binary"

	"grimoire/arena/grid"
)

// A March gathers the single steps of many entities into one event, at about a byte each.
type March struct {
	steps []byte
	last  ID
}

// Add takes the entities in order of ID.
func (m *March) Add(id ID, direction grid.Direction) {
	m.steps = binary.AppendUvarint(m.steps, uint64(id-m.last-1)<<2|uint64(direction))
	m.last = id
}

// Emit records the steps, if there are any, and starts afresh.
func (m *March) Emit(r *Recorder) {
	if len(m.steps) > 0 {
		r.Emit(Event{Type: Marched, Text: string(m.steps)})
	}
	m.steps, m.last = m.steps[:0], 0
}

// MaxShapeSquares is how many squares an entity may fill.
const MaxShapeSquares = 256

// ShapeBias lets a byte hold an offset of either sign.
const ShapeBias = 64

// EncodeShape is the Text of a Shaped event, for squares at some offsets.
func EncodeShape(squares []grid.Point) string {
	var text []byte
	for _, p := range squares {
		text = append(text, byte(p.X+ShapeBias), byte(p.Y+ShapeBias))
	}
	return string(text)
}
