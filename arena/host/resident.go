package host

import (
	"context"
	"errors"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/worker"
)

// maxArrears is how many ticks a bot may fall behind.
const maxArrears = 5000

// A resident is the seat of a Lua bot. But for think, it belongs to the goroutine that plays the match.
type resident struct {
	seat int
	// At most one cue is outstanding, so sending on either never waits.
	cues    chan []event.Chunk
	answers chan worker.Answer

	// arrears are the ticks that its worker has yet to hear of.
	arrears       []event.Chunk
	cuedFor       int
	busy, retired bool
}

func newResident(seat int) *resident {
	return &resident{seat: seat, cues: make(chan []event.Chunk, 1), answers: make(chan worker.Answer, 1)}
}

func (r *resident) think(ctx context.Context, follower *worker.LiveBot) {
	defer follower.Close()
	for answer := (worker.Answer{}); !answer.Retired; r.answers <- answer {
		select {
		case <-ctx.Done():
			return
		case played := <-r.cues:
			var err error
			if answer, err = follower.Turn(ctx, played); ctx.Err() != nil {
				return
			} else if err != nil {
				answer = r.lost(err)
			}
		}
	}
}

func (r *resident) lost(cause error) worker.Answer {
	return worker.Answer{
		Retired: true, Events: []event.Event{
			{Type: event.Failed, Seat: r.seat, Text: cause.Error() + "; the bot is not called again"},
		},
	}
}

func (r *resident) note(chunk event.Chunk) {
	if !r.retired {
		r.arrears = append(r.arrears, chunk)
	}
}

func (r *resident) cue(tick int) {
	if !r.busy && !r.retired {
		r.cues <- r.arrears
		r.arrears = nil
		r.cuedFor = tick
		r.busy = true
	}
}

// turn records and returns whatever the bot has answered by now, for this tick or an earlier one.
func (r *resident) turn(tick int, run *arena.Run) control.Order {
	answer, arrived := r.collect()
	switch {
	case r.cuedFor != tick:
		run.Emit(event.Event{Type: event.Lagged, Seat: r.seat, Code: event.Uncalled})
	case !arrived:
		run.Emit(event.Event{Type: event.Lagged, Seat: r.seat, Code: event.Late})
	}
	for _, e := range answer.Events {
		run.Emit(e)
	}
	if answer.Files != nil {
		run.Setup.Bots[r.seat].Files = answer.Files
	}
	return answer.Order
}

func (r *resident) collect() (answer worker.Answer, arrived bool) {
	switch {
	case r.retired:
		return answer, false
	case len(r.answers) > 0:
		answer = <-r.answers
	case len(r.arrears) > maxArrears:
		answer = r.lost(errors.New("it fell too far behind the match"))
	default:
		return answer, false
	}
	r.busy, r.retired = false, answer.Retired
	if r.retired {
		r.arrears = nil
	}
	return answer, true
}
