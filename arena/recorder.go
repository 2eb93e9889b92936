package arena

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"maps"
	"slices"

	"grimoire/scripting/source"
)

// The limits on what one seat may add to a match's record. Its bot's print and
// its programs' Log each have their own log allowance.
const (
	MaxLineBytes     = 8192
	MaxLinesPerTick  = 200
	MaxLogBytes      = 2 << 20
	MaxMarksPerTick  = 5000
	MaxMarkBytes     = 4 << 20
	MaxOrderBytes    = 4 << 20
	bytesPerEventFee = 16
)

// A Recorder takes down a match's events.
type Recorder struct {
	chunk Chunk
	// hash covers the setup and every event, but not places in source files:
	// adding a comment changes nothing that happened.
	hash       hash.Hash
	seats      []SeatState
	firstError []string
	logs       []allowance
}

// NewRecorder returns the recorder of a match with this setup.
func NewRecorder(setup *Setup) *Recorder {
	r := newRecorder(len(setup.Bots))
	terrain := setup.Map.Terrain
	fmt.Fprintln(r.hash, setup.Map.Game, setup.Seed, terrain.Width, terrain.Height)
	r.hash.Write(terrain.Tiles)
	for _, name := range slices.Sorted(maps.Keys(setup.Settings)) {
		if name != MoveTimeoutSetting {
			fmt.Fprintln(r.hash, name, setup.Settings[name])
		}
	}
	return r
}

func newRecorder(seats int) *Recorder {
	r := &Recorder{hash: sha256.New()}
	r.widen(seats)
	return r
}

func (r *Recorder) widen(seats int) {
	for len(r.seats) < seats {
		r.seats, r.firstError, r.logs = append(r.seats, SeatState{}), append(r.firstError, ""), append(r.logs, newLogAllowance())
	}
}

// Emit records an event.
func (r *Recorder) Emit(e Event) {
	start := len(r.chunk)
	var beforePlace int
	r.chunk, beforePlace = appendEvent(r.chunk, &e)
	r.hash.Write(r.chunk[start:beforePlace])
	r.seats[e.Seat].apply(&e)
	if e.Type == Failed && r.firstError[e.Seat] == "" {
		r.firstError[e.Seat] = LogText(e)
	}
}

// Log records a Logged event within its seat's allowance. It asks for the text only if there is room.
func (r *Recorder) Log(e Event, text func(limit int) string) {
	r.logs[e.Seat].emit(r, e, text)
}

// Offset is how far into this tick's chunk the next event will be.
func (r *Recorder) Offset() int { return len(r.chunk) }

// Seat returns how a seat is doing.
func (r *Recorder) Seat(seat int) SeatState { return r.seats[seat] }

// endTick returns the events since the last call.
func (r *Recorder) endTick() Chunk {
	chunk := slices.Clone(r.chunk)
	r.chunk = r.chunk[:0]
	r.hash.Write([]byte{0})
	for seat := range r.logs {
		r.logs[seat].thisTick = 0
	}
	return chunk
}

func (r *Recorder) sum() string { return hex.EncodeToString(r.hash.Sum(nil)[:16]) }

// An allowance caps one kind of output, and says so once when it cuts any.
type allowance struct {
	what              string
	perTick, thisTick int
	bytesLeft         int
}

func newLogAllowance() allowance {
	return allowance{what: "log lines", perTick: MaxLinesPerTick, bytesLeft: MaxLogBytes}
}

func (a *allowance) emit(r *Recorder, e Event, text func(limit int) string) {
	if a.thisTick++; a.bytesLeft <= 0 || a.thisTick > a.perTick+1 {
		return
	}
	notice := Event{Type: e.Type, Seat: e.Seat, Entity: e.Entity, Place: e.Place}
	if e.Type == Marked {
		notice.Type = Printed
	}
	if a.thisTick > a.perTick {
		notice.Text = fmt.Sprintf("(more than %d %s in one tick: the rest are dropped)", a.perTick, a.what)
		r.Emit(notice)
		return
	}
	e.Text = source.Clip(text(MaxLineBytes), MaxLineBytes)
	r.Emit(e)
	if a.bytesLeft -= len(e.Text) + bytesPerEventFee; a.bytesLeft <= 0 {
		notice.Text = fmt.Sprintf("(too many %s in this match: the rest are dropped)", a.what)
		r.Emit(notice)
	}
}
