package host

import (
	"context"
	"errors"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/worker"
)

// maxBacklog is how many ticks a bot may fall behind.
const maxBacklog = 5000

// A luaBot is the Controller of a seat whose Lua runs in a worker. It never waits for the worker.
// Only relay runs on a goroutine of its own; the rest belongs to the one that plays the match.
type luaBot struct {
	run  *arena.Run
	seat int
	// At most one request is outstanding, so sending on either never waits.
	requests chan []event.Chunk
	answers  chan worker.Answer

	// backlog holds the ticks that its worker has yet to hear of.
	backlog []event.Chunk
	// askedFor is the tick of the latest request.
	askedFor      int
	busy, retired bool
}

func newLuaBot(run *arena.Run, seat int) *luaBot {
	return &luaBot{run: run, seat: seat, requests: make(chan []event.Chunk, 1), answers: make(chan worker.Answer, 1)}
}

// relay passes requests to the worker and its answers back, until the bot retires or the context ends.
func (b *luaBot) relay(ctx context.Context, remote *worker.HostedBot) {
	defer remote.Close()
	for {
		select {
		case <-ctx.Done():
			return
		case played := <-b.requests:
			answer, err := remote.Turn(ctx, played)
			if ctx.Err() != nil {
				return
			}
			if err != nil {
				answer = b.retirement(err)
			}
			b.answers <- answer
			if answer.Retired {
				return
			}
		}
	}
}

// retirement stands in for the answer of a bot whose worker is of no more use.
func (b *luaBot) retirement(cause error) worker.Answer {
	failure := event.Event{Type: event.Failed, Seat: b.seat, Text: cause.Error() + "; the bot is not called again"}
	return worker.Answer{Retired: true, Events: []event.Event{failure}}
}

// ask adds the ticks just played to the backlog. If the worker is free, it is sent that and asked for the next turn.
func (b *luaBot) ask(played ...event.Chunk) {
	if b.retired {
		return
	}
	b.backlog = append(b.backlog, played...)
	if !b.busy {
		b.requests <- b.backlog
		b.backlog = nil
		b.askedFor = b.run.Ticks()
		b.busy = true
	}
}

// Turn records and returns whatever the bot has answered by now, for this tick or an earlier one.
func (b *luaBot) Turn(tick, _ int) control.Order {
	answer, arrived := b.takeAnswer()
	switch {
	case b.askedFor != tick:
		b.run.Emit(event.Event{Type: event.Lagged, Seat: b.seat, Code: event.Uncalled})
	case !arrived:
		b.run.Emit(event.Event{Type: event.Lagged, Seat: b.seat, Code: event.Late})
	}
	for _, e := range answer.Events {
		b.run.Emit(e)
	}
	if answer.Files != nil {
		b.run.Setup.Bots[b.seat].Files = answer.Files
	}
	return answer.Order
}

func (b *luaBot) takeAnswer() (answer worker.Answer, arrived bool) {
	switch {
	case b.retired:
		return answer, false
	case len(b.answers) > 0:
		answer = <-b.answers
	case len(b.backlog) > maxBacklog:
		answer = b.retirement(errors.New("it fell too far behind the match"))
	default:
		return answer, false
	}
	b.busy = false
	b.retired = answer.Retired
	if b.retired {
		b.backlog = nil
	}
	return answer, true
}
