package worker

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/trace"
	"grimoire/scripting/debug"
)

// A profileRequest asks for the profile of some Lua in a match.
type profileRequest struct {
	Record  *arena.Record
	Subject trace.Subject
}

type profileReply struct{ Profile *debug.Profile }

// A debugRequest makes the worker's stepper one for some Lua in a match, and takes its first step.
type debugRequest struct {
	Record  *arena.Record
	Subject trace.Subject
	First   stepRequest
}

// A stepRequest goes on with the worker's stepper.
type stepRequest struct {
	Request debug.Request
	// Chunks have been played since the last request, by the Bots.
	Chunks []event.Chunk
	Bots   []botcode.Bot
}

type stepReply struct{ State debug.State }

// tickReached is the notice of all three requests.
type tickReached struct{ Tick int }

// observedSlowdown is how many times the usual patience a worker gets while it watches each Lua instruction.
const observedSlowdown = 4

// A Stepper keeps a worker for itself, in which one seat's Lua stands paused. It is safe for concurrent use.
type Stepper struct {
	pool    *Pool
	record  atomic.Pointer[arena.Record]
	subject trace.Subject

	mutex  sync.Mutex
	worker *process
	// sent counts the chunks that the worker has.
	sent   int
	closed bool
}

// Stepper returns a stepper of one seat. It takes a worker only when asked something.
func (p *Pool) Stepper(record *arena.Record, subject trace.Subject) *Stepper {
	s := &Stepper{pool: p, subject: subject}
	s.record.Store(record)
	return s
}

// Extend gives a later record of a match that was unfinished. It counts from the next request, and does not wait.
func (s *Stepper) Extend(record *arena.Record) { s.record.Store(record) }

// Do carries out a request. After an error, or cancelling, the next starts a new worker.
func (s *Stepper) Do(ctx context.Context, request debug.Request, progress func(tick int)) (debug.State, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.closed {
		return debug.State{}, context.Canceled
	}
	record, step := s.record.Load(), stepRequest{Request: request}
	if s.worker != nil && len(record.Chunks) > s.sent {
		step.Chunks, step.Bots = record.Chunks[s.sent:], record.Setup.Bots
	}
	s.sent = len(record.Chunks)
	var question message = step
	if s.worker == nil {
		worker, err := s.pool.take()
		if err != nil {
			return debug.State{}, err
		}
		s.worker = worker
		question = debugRequest{record, s.subject, step}
	}
	patience := observedSlowdown * s.pool.patience(record.Setup.Settings)
	reply, err := ask[stepReply](ctx, s.worker, question, patience, func(notice message) {
		if reached, isTick := notice.(tickReached); isTick {
			progress(reached.Tick)
		}
	})
	if err != nil {
		s.worker = nil
	}
	return reply.State, err
}

// Close stops the worker, once any request has ended.
func (s *Stepper) Close() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.closed = true
	if s.worker != nil {
		s.worker.stop()
		s.worker = nil
	}
}

// Profile measures one seat's Lua in a match.
func (p *Pool) Profile(ctx context.Context, record *arena.Record, subject trace.Subject) (*debug.Profile, error) {
	worker, err := p.take()
	if err != nil {
		return nil, err
	}
	patience := observedSlowdown * p.patience(record.Setup.Settings)
	reply, err := ask[profileReply](ctx, worker, profileRequest{record, subject}, patience, nil)
	if err == nil {
		p.release(worker)
	}
	return reply.Profile, err
}

func (r profileRequest) serve(s *server) (message, error) {
	game, err := s.catalog.Find(r.Record.Setup.Map.Game)
	if err != nil {
		return nil, err
	}
	profile, err := debug.Measure(context.Background(), trace.Bot(game, r.Record, r.Subject), s.sendTick)
	return profileReply{profile}, err
}

func (r debugRequest) serve(s *server) (message, error) {
	game, err := s.catalog.Find(r.Record.Setup.Map.Game)
	if err != nil {
		return nil, err
	}
	s.debugged = r.Record
	s.stepper = debug.NewStepper(trace.Bot(game, r.Record, r.Subject), s.sendTick)
	return r.First.serve(s)
}

func (r stepRequest) serve(s *server) (message, error) {
	if len(r.Chunks) > 0 {
		if s.debugged.Extend(r.Chunks, r.Bots) {
			s.stepper.Extend()
		} else {
			s.stepper.Close()
		}
	}
	state, err := s.stepper.Do(r.Request)
	return stepReply{state}, err
}

func (s *server) sendTick(tick int) {
	if time.Since(s.lastSent) > 10*noticeInterval {
		s.send(tickReached{tick})
	}
}
