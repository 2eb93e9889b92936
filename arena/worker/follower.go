package worker

import (
	"context"
	"errors"
	"fmt"
	"time"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
)

// A cue holds the ticks played since the last one, and asks for a seat's turn in the next.
type cue struct {
	Seat   int
	Chunks []event.Chunk
}

// An Answer is one turn of a bot in a live match.
type Answer struct {
	Order control.Order
	// Events are what it printed and drew, and how it failed.
	Events []event.Event
	// Files is all that the bot has read, or nil if it has read nothing new.
	Files map[string]string
	// Retired says that asking again is pointless.
	Retired bool
}

// A Follower keeps a worker for itself, which copies a live match from its events and
// runs one seat's Lua on that copy. The match itself need never wait for Lua, nor die with it.
type Follower struct {
	pool     *Pool
	next     job
	seat     int
	patience time.Duration
	worker   *process
}

// Follower returns the follower of a seat, from a live match's opening. It takes a worker only when asked for a turn.
func (p *Pool) Follower(setup arena.Setup, seat int) *Follower {
	return &Follower{pool: p, next: job{Setup: setup}, seat: seat, patience: p.patience(setup.Settings)}
}

// Turn catches up with the ticks played since the last call, and calls the bot for the next.
// After an error it must not be called again.
func (f *Follower) Turn(ctx context.Context, played []event.Chunk) (_ Answer, err error) {
	if f.worker == nil {
		if f.worker, err = f.pool.take(); err != nil {
			f.worker = nil
			return Answer{}, fmt.Errorf("could not start a worker process: %w", err)
		}
	}
	f.next.Cue = &cue{f.seat, played}
	last, err := f.worker.play(ctx, f.next, f.patience, func(*report) {})
	f.next = (job{})
	if err != nil {
		f.worker = nil
		return Answer{}, err
	}
	if last.Error != "" {
		return Answer{}, errors.New(last.Error)
	}
	return last.Answer, nil
}

// Close stops the worker.
func (f *Follower) Close() {
	if f.worker != nil {
		f.worker.stop()
	}
}

// follow answers cues until the worker is stopped. The bot is called from within
// the tick, as in any match, and the tick then waits there to learn what really happened.
func (s *server) follow(jobs <-chan job) {
	game, err := s.catalog.Find(s.job.Setup.Map.Game)
	if err != nil {
		s.send(report{Done: true, Error: err.Error()})
		return
	}
	seat, played := s.job.Cue.Seat, s.job.Cue.Chunks
	run := arena.Start(game, &s.job.Setup)
	script := run.NewScript(seat)
	files, known := script.Seat.Bot.Files, 0
	players := run.Repeat(func(tick int) (next event.Chunk) {
		for len(played) == 0 {
			var answer Answer
			answer.Order, answer.Events = script.TurnUnrecorded(tick)
			answer.Retired = script.Seat.Retired()
			if len(files) != known {
				answer.Files = files
				known = len(files)
			}
			s.send(report{Done: true, Answer: answer})
			played = (<-jobs).Cue.Chunks
		}
		next, played = played[0], played[1:]
		return next
	})
	for {
		run.Tick(players)
	}
}
