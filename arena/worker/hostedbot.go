package worker

import (
	"context"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
)

// A followRequest has a worker copy a hosted match and run one seat's Lua on the copy, until it is stopped.
// The request, and each ticksPlayed that the parent sends after it, gets an Answer for the next tick.
type followRequest struct {
	Setup  arena.Setup
	Seat   int
	Played []event.Chunk
}

// An Answer is one turn of a bot in a hosted match.
type Answer struct {
	Order control.Order
	// Events are what it printed and drew, and how it failed.
	Events []event.Event
	// Files is all that the bot has read, or nil if it has read nothing new.
	Files map[string]string
	// Retired says that asking again is pointless.
	Retired bool
}

// A HostedBot keeps a worker for itself, which copies a hosted match from its events and
// runs one seat's Lua on that copy. The match itself need never wait for Lua, nor die with it.
type HostedBot struct {
	pool   *Pool
	setup  arena.Setup
	seat   int
	worker *process
}

// HostedBot returns the bot of a seat, as a hosted match opens. It takes a worker only when asked for a turn.
func (p *Pool) HostedBot(setup arena.Setup, seat int) *HostedBot {
	return &HostedBot{pool: p, setup: setup, seat: seat}
}

// Turn catches up with the ticks played since the last call, and calls the bot for the next.
// After an error it must not be called again.
func (b *HostedBot) Turn(ctx context.Context, played []event.Chunk) (Answer, error) {
	var question message = ticksPlayed{Chunks: played}
	if b.worker == nil {
		worker, err := b.pool.take()
		if err != nil {
			return Answer{}, err
		}
		b.worker = worker
		question = followRequest{b.setup, b.seat, played}
	}
	answer, err := ask[Answer](ctx, b.worker, question, b.pool.patience(b.setup.Settings), nil)
	if err != nil {
		b.worker = nil
	}
	return answer, err
}

// Close stops the worker.
func (b *HostedBot) Close() {
	if b.worker != nil {
		b.worker.stop()
	}
}

// serve returns only if it cannot start. The bot is called from within the tick,
// as in any match, and the tick then waits there to learn what really happened.
//
//nolint:unparam // it implements request
func (r followRequest) serve(s *server) (message, error) {
	game, err := s.catalog.Find(r.Setup.Map.Game)
	if err != nil {
		return nil, err
	}
	run := arena.Start(game, &r.Setup)
	script := run.NewScript(r.Seat)
	played, filesSent := r.Played, 0
	recording := run.Repeat(func(tick int) event.Chunk {
		for len(played) == 0 {
			order, events := script.TurnUnrecorded(tick)
			answer := Answer{Order: order, Events: events, Retired: script.Seat.Retired()}
			if files := script.Seat.Bot.Files; len(files) != filesSent {
				answer.Files = files
				filesSent = len(files)
			}
			s.send(answer)
			played = receive[ticksPlayed](s).Chunks
		}
		next := played[0]
		played = played[1:]
		return next
	})
	for {
		run.Tick(recording)
	}
}
