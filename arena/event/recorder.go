package event

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"slices"

	"grimoire/assets/wording"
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
	logs       []Allowance
	ignoring   bool
	watcher    Watcher
	// shown is the event that the watcher is given, kept here so that no event need be allocated.
	shown Event
}

// A Watcher is told of events as they are recorded, which is quicker than to decode them afterwards.
type Watcher interface {
	// See must not keep the event.
	See(*Event)
	EndTick()
}

// Watch tells a watcher of every event from now on.
func (r *Recorder) Watch(w Watcher) { r.watcher = w }

// NewRecorder returns the recorder of a match, given the bytes that stand for its setup in the hash.
func NewRecorder(seats int, setup []byte) *Recorder {
	r := &Recorder{hash: sha256.New()}
	r.hash.Write(setup)
	r.Widen(seats)
	return r
}

// Widen makes room for at least so many seats.
func (r *Recorder) Widen(seats int) {
	for len(r.seats) < seats {
		r.seats = append(r.seats, SeatState{})
		r.firstError = append(r.firstError, "")
		r.logs = append(r.logs, NewLogAllowance())
	}
}

// Emit records an event.
func (r *Recorder) Emit(e Event) {
	if r.ignoring {
		return
	}
	start := len(r.chunk)
	var beforePlace int
	r.chunk, beforePlace = appendEvent(r.chunk, &e)
	r.hash.Write(r.chunk[start:beforePlace])
	r.seats[e.Seat].Apply(&e)
	if e.Type == Failed && r.firstError[e.Seat] == "" {
		r.firstError[e.Seat] = LogText(e)
	}
	if r.watcher != nil {
		r.shown = e
		r.watcher.See(&r.shown)
	}
}

// Ignoring records nothing while a function runs.
func (r *Recorder) Ignoring(unheard func()) {
	before := r.ignoring
	r.ignoring = true
	unheard()
	r.ignoring = before
}

// IsIgnoring reports whether an event would go unrecorded now.
func (r *Recorder) IsIgnoring() bool { return r.ignoring }

// Log records a Logged event within its seat's allowance. It asks for the text only if there is room.
func (r *Recorder) Log(e Event, text func(limit int) string) {
	r.logs[e.Seat].Emit(r, e, text)
}

// Offset is how far into this tick's chunk the next event will be.
func (r *Recorder) Offset() int { return len(r.chunk) }

// Unfinished returns a copy of this tick's events so far.
func (r *Recorder) Unfinished() Chunk { return slices.Clone(r.chunk) }

// Seat returns how a seat is doing.
func (r *Recorder) Seat(seat int) SeatState { return r.seats[seat] }

// Seats is how many seats there are.
func (r *Recorder) Seats() int { return len(r.seats) }

// FirstError is the text of a seat's first failed call, or "".
func (r *Recorder) FirstError(seat int) string { return r.firstError[seat] }

// EndTick returns the events since the last call.
func (r *Recorder) EndTick() Chunk {
	chunk := slices.Clone(r.chunk)
	r.chunk = r.chunk[:0]
	r.hash.Write([]byte{0})
	for seat := range r.logs {
		r.logs[seat].NextTick()
	}
	if r.watcher != nil {
		r.watcher.EndTick()
	}
	return chunk
}

// Hash is the hash of all that has happened.
func (r *Recorder) Hash() string { return hex.EncodeToString(r.hash.Sum(nil)[:16]) }

// An Allowance caps one kind of output, and says so once when it cuts any.
type Allowance struct {
	what              string
	perTick, thisTick int
	bytesLeft         int
}

// NewMarkAllowance is for the marks that a bot draws.
func NewMarkAllowance() Allowance {
	return Allowance{what: "marks", perTick: MaxMarksPerTick, bytesLeft: MaxMarkBytes}
}

// IsSpent reports whether the next event would be dropped.
func (a *Allowance) IsSpent() bool { return a.bytesLeft <= 0 || a.thisTick >= a.perTick }

// NextTick renews the part that is for one tick.
func (a *Allowance) NextTick() { a.thisTick = 0 }

// NewLogAllowance is for lines of the log.
func NewLogAllowance() Allowance {
	return Allowance{what: "log lines", perTick: MaxLinesPerTick, bytesLeft: MaxLogBytes}
}

// Emit records an event if there is room, and only then asks for its text.
func (a *Allowance) Emit(r *Recorder, e Event, text func(limit int) string) {
	a.thisTick++
	if a.bytesLeft <= 0 || a.thisTick > a.perTick+1 {
		return
	}
	notice := Event{Type: e.Type, Seat: e.Seat, Entity: e.Entity, Place: e.Place}
	if e.Type == Marked || e.Type == Charted {
		notice.Type = Printed
	}
	if a.thisTick > a.perTick {
		notice.Text = fmt.Sprintf("(more than %d %s in one tick: the rest are dropped)", a.perTick, a.what)
		r.Emit(notice)
		return
	}
	e.Text = wording.Clip(text(MaxLineBytes), MaxLineBytes)
	r.Emit(e)
	a.bytesLeft -= len(e.Text) + bytesPerEventFee
	if a.bytesLeft <= 0 {
		notice.Text = fmt.Sprintf("(too many %s in this match: the rest are dropped)", a.what)
		r.Emit(notice)
	}
}
