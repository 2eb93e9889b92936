package arena

import (
	"context"
	"fmt"

	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
)

// A Result is how a match ended.
type Result struct {
	Seed  int64 `json:"seed"`
	Ticks int   `json:"ticks"`
	// Hash covers everything that happened.
	Hash  string       `json:"hash"`
	Seats []SeatResult `json:"seats"`
	// Facts are what package explain packed of the match. Only a batch.Scorer's results have them.
	Facts []byte `json:"-"`
}

// A SeatResult is how one seat did.
type SeatResult struct {
	Bot    string `json:"bot"`
	Place  int    `json:"place"`
	Points int    `json:"points"`
	Kills  int    `json:"kills"`
	// Errors counts the bot's failed calls, and Faults the times that a program of its minions failed.
	Errors int `json:"errors"`
	Faults int `json:"faults"`
	// Late counts the turns lost to the wall clock where the bot's processor time could not be measured.
	// A busy machine may be to blame for those, so such a match proves nothing about the bot.
	Late int `json:"late,omitempty"`
	// Broken says that the bot had errors, and never gave an order.
	Broken     bool   `json:"broken,omitempty"`
	FirstError string `json:"first_error,omitempty"`
}

// A Run is a match being played.
type Run struct {
	Setup *Setup
	Match Match
	// Opening holds the events before the first tick.
	Opening event.Chunk
	// ChangeGuests, in a hosted run, is called as each tick ends, to propose who joins and who leaves.
	ChangeGuests func(tick int, admit func(event.Seating) error)

	info     *gameinfo.Info
	recorder *event.Recorder
	ticks    int
	seats    map[int]*control.Seat
	// past repeats the setup's Past.
	past *control.Recording
	// hasOrdered holds the seats that have given an order, other than resigning.
	hasOrdered [MaxHostedSeats]bool

	// Only a hosted run has these: its match, and which guests' seats are taken.
	open  OpenMatch
	taken [MaxHostedSeats]bool
	// recorded is set in the re-run of a hosted or unfinished match, since nothing else tells where to end.
	recorded *Record
}

// Start begins a match from a checked setup.
func Start(rules Rules, setup *Setup) *Run {
	run := &Run{Setup: setup, info: rules.Info(), recorder: setup.NewRecorder(), seats: map[int]*control.Seat{}}
	if hosting := rules.Abilities().Hosting; hosting != nil && setup.Hosted {
		run.open = hosting.Open(setup, run.recorder)
		run.Match = run.open
	} else if setup.Position != nil {
		run.Match = resume(rules.Abilities().Situations, setup, run.recorder)
	} else {
		run.Match = rules.Start(setup, run.recorder)
	}
	run.Opening = run.recorder.EndTick()
	return run
}

// Ticks is how many ticks have been played.
func (r *Run) Ticks() int { return r.ticks }

// Offset is how far into this tick's chunk the next event will be.
func (r *Run) Offset() int { return r.recorder.Offset() }

// Watch tells a watcher of every event after the opening.
func (r *Run) Watch(w event.Watcher) { r.recorder.Watch(w) }

// Tick plays one tick and returns its events.
func (r *Run) Tick(controller control.Controller) event.Chunk {
	if r.ticks < r.Setup.FirstTick() {
		r.ticks++
		return r.recorder.EndTick()
	}
	r.Match.Tick(r.ticks, func(seat int) control.Order {
		order := r.turn(controller, seat)
		if order != "" {
			r.recorder.Emit(event.Event{Type: event.Ordered, Seat: seat, Text: string(order)})
			r.hasOrdered[seat] = r.hasOrdered[seat] || order != control.Resign
		}
		return order
	})
	if r.ChangeGuests != nil && r.open != nil {
		r.ChangeGuests(r.ticks, r.admit)
	}
	r.ticks++
	return r.recorder.EndTick()
}

// Play hands the opening and then every tick to each, until the match is over.
func (r *Run) Play(ctx context.Context, controller control.Controller, each func(event.Chunk) error) (Result, error) {
	size := 0
	for chunk := r.Opening; ; chunk = r.Tick(controller) {
		size += len(chunk)
		if size > event.MaxRecordBytes {
			return Result{}, fmt.Errorf("tick %d: the match's events pass the limit of %d MiB; lower max_ticks",
				r.ticks, event.MaxRecordBytes>>20)
		}
		if err := each(chunk); err != nil {
			return Result{}, err
		}
		if r.Match.Over() || r.recorded != nil && r.ticks+1 >= len(r.recorded.Chunks) {
			return r.Result(), nil
		}
		if err := ctx.Err(); err != nil {
			return Result{}, err
		}
	}
}

// Result sums up the match so far.
func (r *Run) Result() Result {
	result := Result{Seed: r.Setup.Seed, Ticks: r.ticks, Hash: r.recorder.Hash()}
	for seat := range r.recorder.Seats() {
		s := r.recorder.Seat(seat)
		result.Seats = append(result.Seats, SeatResult{
			Bot: r.Setup.Bots[seat].Name, Place: s.Place, Points: s.Points, Kills: s.Kills,
			Errors: s.Errors, Faults: s.Faults, FirstError: r.recorder.FirstError(seat),
			Broken: s.Errors > 0 && !r.hasOrdered[seat],
		})
	}
	if r.open != nil {
		placeByPoints(result.Seats)
	}
	return result
}
