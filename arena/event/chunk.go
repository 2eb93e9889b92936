package event

import (
	"encoding/binary"
	"errors"
	"iter"
)

// A Chunk is one tick's events, encoded. Workers stream chunks, replays store
// them and the viewer keeps them, so a match is never held in a larger form.
//
// An event is its type, a mask of the fields that are not zero, and those
// fields in the order of Event.numbers and then Text, line and file. Numbers
// are varints; a string is its length and its bytes.
type Chunk []byte

const (
	numberFields = 9
	textBit      = 1 << numberFields
	// A place in a source file comes last, so that the hash of a match can leave it out.
	placeFlag = 0x80
)

var errDamagedEvent = errors.New("an event is cut short or of an unknown type")

func (e *Event) numbers() [numberFields]int {
	return [...]int{int(e.Entity), e.Code, e.Value, e.At.X, e.At.Y, e.Seat, int(e.Other), e.To.X, e.To.Y}
}

// appendEvent also returns where the event ends, not counting its place in a source file.
func appendEvent(c Chunk, e *Event) (chunk Chunk, beforePlace int) {
	head := byte(e.Type)
	if e.Place.File != "" {
		head |= placeFlag
	}
	numbers := e.numbers()
	var mask uint64
	for i, n := range numbers {
		if n != 0 {
			mask |= 1 << i
		}
	}
	if e.Text != "" {
		mask |= textBit
	}
	c = binary.AppendUvarint(append(c, head), mask)
	for _, n := range numbers {
		if n != 0 {
			c = binary.AppendVarint(c, int64(int32(n)))
		}
	}
	if e.Text != "" {
		c = appendString(c, e.Text)
	}
	beforePlace = len(c)
	if e.Place.File != "" {
		c = appendString(binary.AppendVarint(c, int64(e.Place.Line)), e.Place.File)
	}
	return c, beforePlace
}

// With appends an event.
func (c Chunk) With(e *Event) Chunk {
	c, _ = appendEvent(c, e)
	return c
}

func appendString(c Chunk, s string) Chunk {
	return append(binary.AppendUvarint(c, uint64(len(s))), s...)
}

// Decode reads the event at an offset and returns the next one's offset.
func (c Chunk) Decode(offset int) (e Event, next int, err error) {
	r := chunkReader{rest: c[offset+1:]}
	mask := r.unsigned()
	var n [numberFields]int
	for i := range n {
		if mask&(1<<i) != 0 {
			n[i] = r.number()
		}
	}
	e = Event{
		Type: Type(c[offset] &^ placeFlag), Entity: ID(n[0]), Code: n[1], Value: n[2], Seat: n[5], Other: ID(n[6]),
	}
	e.At.X = n[3]
	e.At.Y = n[4]
	e.To.X = n[7]
	e.To.Y = n[8]
	if mask&textBit != 0 {
		e.Text = r.text()
	}
	if c[offset]&placeFlag != 0 {
		e.Place.Line = r.number()
		e.Place.File = r.text()
	}
	if r.failed || e.Type == 0 || e.Type >= eventTypeEnd {
		return Event{}, 0, errDamagedEvent
	}
	return e, len(c) - len(r.rest), nil
}

// Events yields the chunk's events. It stops at damage, which Timeline.Append reports.
func (c Chunk) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for offset := 0; offset < len(c); {
			e, next, err := c.Decode(offset)
			if err != nil || !yield(e) {
				return
			}
			offset = next
		}
	}
}

type chunkReader struct {
	rest   []byte
	failed bool
}

func (r *chunkReader) skip(n int) {
	if n <= 0 {
		r.failed = true
		return
	}
	r.rest = r.rest[n:]
}

func (r *chunkReader) unsigned() uint64 {
	value, n := binary.Uvarint(r.rest)
	r.skip(n)
	return value
}

func (r *chunkReader) number() int {
	value, n := binary.Varint(r.rest)
	r.skip(n)
	return int(int32(value))
}

func (r *chunkReader) text() string {
	length := r.unsigned()
	if length > uint64(len(r.rest)) {
		r.failed = true
		return ""
	}
	text := string(r.rest[:length])
	r.rest = r.rest[length:]
	return text
}

// MaxRecordBytes is the most that the events of one match may take.
const MaxRecordBytes = 128 << 20
