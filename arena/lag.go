package arena

import "slices"

// A live match does not wait for Lua. Each bot runs beside it, on a copy, and what
// the bot says and orders counts in the tick by which it arrives.

// The ways to lag, in a Lagged event.
const (
	// Late: the bot was called for this tick, and had not returned in time.
	Late = iota
	// Uncalled: the bot was not called for this tick, being busy with an earlier one, or lost.
	Uncalled
)

// Aside is Turn off the record. It returns the events that Turn would have recorded.
func (scripts Scripts) Aside(tick, seat int) (Order, []Event) {
	s := scripts[seat]
	recorder := s.run.recorder
	defer func() { s.run.recorder = recorder }()
	s.run.recorder = newRecorder(seat + 1)
	s.orderBytes = 0 // the limit is for a match that ends
	order := scripts.Turn(tick, seat)
	return order, slices.Collect(s.run.recorder.chunk.Events())
}

// Relay records an event of a bot that runs elsewhere.
func (r *Run) Relay(e Event) { r.recorder.Emit(e) }
