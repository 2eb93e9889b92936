package worker

import (
	"context"
	"sync"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
)

// A HandRequest asks for a match in which a person plays a seat, from where the setup's past ends.
// All its outside bots must be absent.
type HandRequest struct {
	Setup arena.Setup
	Seat  int
	// BotOrders are more of the bot's, which count as older than those that it gives in this match.
	BotOrders []control.Order
}

// A handOrder answers the last HandTurn.
type handOrder struct{ Order control.Order }

// A HandTurn is how far a match has come when it next needs the person, or has no more need of one.
type HandTurn struct {
	// Chunks holds the ticks that have ended since the last turn, or since the past.
	Chunks []event.Chunk
	// Unfinished holds the events so far of the tick in which the seat is asked.
	Unfinished event.Chunk
	// Offer is nil once the seat is out, or the match is over.
	Offer  *control.Offer
	IsOver bool
}

// A Hand keeps a worker for itself, in which a match waits for a person's order. No watchdog runs while it waits.
// It is safe for concurrent use. After an error it only repeats that error.
type Hand struct {
	pool    *Pool
	request HandRequest
	// ask is bound to the hand's life, which cancel ends.
	ask    func(message) (HandTurn, error)
	cancel context.CancelFunc

	mutex  sync.Mutex
	worker *process
	turn   HandTurn
	err    error
}

// Hand returns a match to play by hand. It takes a worker only when asked something.
func (p *Pool) Hand(request HandRequest) *Hand {
	ctx, cancel := context.WithCancel(context.Background())
	h := &Hand{pool: p, request: request, cancel: cancel}
	h.ask = func(question message) (HandTurn, error) {
		return ask[HandTurn](ctx, h.worker, question, p.patience(request.Setup.Settings), nil)
	}
	return h
}

// Turn returns the turn at which the match waits. The first call plays the past.
func (h *Hand) Turn() (HandTurn, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.begin()
	return h.turn, h.err
}

// Give answers a turn that has an offer, and returns the next.
func (h *Hand) Give(order control.Order) (HandTurn, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.begin()
	if h.err == nil {
		h.turn, h.err = h.ask(handOrder{order})
	}
	return h.turn, h.err
}

func (h *Hand) begin() {
	if h.worker != nil || h.err != nil {
		return
	}
	h.worker, h.err = h.pool.take()
	if h.err == nil {
		h.turn, h.err = h.ask(h.request)
	}
}

// Close stops the worker, and with it any call under way.
func (h *Hand) Close() {
	h.cancel()
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.worker != nil && h.err == nil {
		h.worker.stop()
	}
	h.err = context.Canceled
}

// serve sends each turn but the last as if it were the reply, and waits for its order.
func (r HandRequest) serve(s *server) (message, error) {
	game, err := s.catalog.Find(r.Setup.Map.Game)
	if err != nil {
		return nil, err
	}
	run := arena.Start(game, &r.Setup)
	scripts := arena.NewScripts(run)
	defer scripts.Close()
	lineup := run.WithForfeits(&servedMatch{server: s, lineup: scripts})
	offer := game.Abilities().HandPlay.Offerer(run.Match, r.Seat)
	var ended []event.Chunk
	lineup[r.Seat] = &control.Person{
		Bot: lineup[r.Seat], Seat: run.Seat(r.Seat), From: r.Setup.Past.Ticks, BotOrders: r.BotOrders,
		Ask: func(botOrders []control.Order) control.Order {
			offered := offer(botOrders)
			s.send(HandTurn{Chunks: ended, Unfinished: run.Unfinished(), Offer: &offered})
			ended = nil
			return receive[handOrder](s).Order
		},
	}
	for !run.Match.Over() && !run.IsOut(r.Seat) {
		chunk := run.Tick(lineup)
		if !r.Setup.IsPast(run.Ticks() - 1) {
			ended = append(ended, chunk)
		}
		s.sendTick(run.Ticks())
	}
	return HandTurn{Chunks: ended, IsOver: run.Match.Over()}, nil
}
