package control

import "grimoire/arena/event"

// A Recording is the Controller that repeats what the bots of a match said and ordered. It can play any seat.
type Recording struct {
	chunk    func(tick int) event.Chunk
	recorder *event.Recorder
	// said holds the bots' and guests' events of one tick.
	said []event.Event
	tick int
}

// NewRecording repeats recorded ticks into a recorder. It asks once for each tick's chunk, when it first needs it.
func NewRecording(chunk func(tick int) event.Chunk, recorder *event.Recorder) *Recording {
	return &Recording{chunk: chunk, recorder: recorder, tick: -1}
}

func (r *Recording) saidIn(tick int) []event.Event {
	if tick != r.tick {
		r.tick = tick
		r.said = r.said[:0]
		for e := range r.chunk(tick).Events() {
			if e.Type.FromBot() || e.Type == event.Seated {
				r.said = append(r.said, e)
			}
		}
	}
	return r.said
}

// ChangeGuests repeats how guests came and went at the end of a tick.
func (r *Recording) ChangeGuests(tick int, admit func(event.Seating) error) {
	for _, e := range r.saidIn(tick) {
		if e.Type == event.Seated {
			// If it is refused, the tick's events differ from the recorded ones, which the caller checks.
			_ = admit(event.Seating{Seat: e.Seat, Change: event.Change(e.Code), Name: e.Text})
		}
	}
}

// Turn implements Controller.
func (r *Recording) Turn(tick, seat int) Order {
	for _, e := range r.saidIn(tick) {
		switch {
		case e.Seat != seat || e.Type == event.Seated:
		case e.Type == event.Ordered:
			return Order(e.Text)
		default:
			r.recorder.Emit(e)
		}
	}
	return ""
}
