package reel

import (
	"encoding/binary"
	"encoding/json"
	"slices"
)

// A Series is a number that changes from tick to tick. It starts as 0.
type Series struct{ ticks, values []int32 }

// Set gives the value from a tick on. Ticks must come in order.
func (s *Series) Set(tick, value int) {
	var last int32
	if len(s.values) > 0 {
		last = s.values[len(s.values)-1]
	}
	if int32(value) != last {
		s.ticks = append(s.ticks, int32(tick))
		s.values = append(s.values, int32(value))
	}
}

// MarshalJSON writes the gaps between the changes, and then their amounts.
func (s Series) MarshalJSON() ([]byte, error) {
	return json.Marshal(appendSteps(appendSteps([]int32{}, s.ticks), s.values))
}

// Choices is a Series whose values stand for things, so that their differences mean nothing.
type Choices struct{ Series }

// MarshalJSON writes the gaps between the changes, and then the values themselves.
func (c Choices) MarshalJSON() ([]byte, error) {
	return json.Marshal(append(appendSteps([]int32{}, c.ticks), c.values...))
}

// appendSteps appends how far each number lies from the one before.
func appendSteps(steps, numbers []int32) []int32 {
	var last int32
	for _, n := range numbers {
		steps = append(steps, n-last)
		last = n
	}
	return steps
}

// A table holds rows of numbers, each once, and numbers them from 1.
type table struct {
	// plain is how many numbers at the start of a row stand for themselves. The rest name rows of another table.
	plain int
	ids   map[string]int32
	key   []byte
	// written has each row after its length. It names a row of the other table for the first time with 0.
	written []int32
	named   int32
}

func newTable(plain int) *table {
	return &table{plain: plain, ids: map[string]int32{}, written: []int32{}}
}

func (t *table) add(row []int32) int32 {
	t.key = t.key[:0]
	for _, n := range row {
		t.key = binary.AppendVarint(t.key, int64(n))
	}
	if id, found := t.ids[string(t.key)]; found {
		return id
	}
	t.written = append(slices.Grow(t.written, len(row)+1), int32(len(row)))
	for i, n := range row {
		if i >= t.plain && n > t.named {
			t.named, n = n, 0
		}
		t.written = append(t.written, n)
	}
	t.ids[string(t.key)] = int32(len(t.ids) + 1)
	return int32(len(t.ids))
}

func (t *table) MarshalJSON() ([]byte, error) { return json.Marshal(t.written) }

// An evenTable has rows of one length. It is written column by column, which packs into half the room.
type evenTable struct{ *table }

func (t evenTable) MarshalJSON() ([]byte, error) {
	columns := make([][]int32, len(t.written)/max(len(t.ids), 1))
	for i, n := range t.written {
		columns[i%len(columns)] = append(columns[i%len(columns)], n)
	}
	return json.Marshal(columns)
}
