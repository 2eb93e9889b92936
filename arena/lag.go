package arena

import (
	"slices"

	"grimoire/arena/event"
)

// A live match does not wait for Lua. Each bot runs beside it, on a copy, and what
// the bot says and orders counts in the tick by which it arrives.

// Aside is Turn off the record. It returns the events that Turn would have recorded.
func (scripts Scripts) Aside(tick, seat int) (Order, []event.Event) {
	s := scripts[seat]
	recorder := s.run.recorder
	defer func() { s.run.recorder = recorder }()
	s.run.recorder = event.NewRecorder(seat+1, nil)
	s.orderBytes = 0 // the limit is for a match that ends
	order := scripts.Turn(tick, seat)
	return order, slices.Collect(s.run.recorder.EndTick().Events())
}

// Relay records an event of a bot that runs elsewhere.
func (r *Run) Relay(e event.Event) { r.recorder.Emit(e) }
