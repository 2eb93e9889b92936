package worker

import (
	"context"
	"errors"
	"sync"
	"time"

	"grimoire/arena"
	"grimoire/arena/trace"
	"grimoire/scripting/debug"
)

// An inquiry is a job about one seat's Lua in a finished match.
type inquiry struct {
	// Record is nil to go on with the worker's stepper.
	Record  *arena.Record
	Subject trace.Subject
	// Request is nil to ask for the profile.
	Request *debug.Request
}

// A finding answers an inquiry. Until it is done it holds only the tick reached.
type finding struct {
	Tick    int
	State   debug.State
	Profile *debug.Profile
}

// A Stepper keeps a worker for itself, in which one seat's Lua stands paused. It is safe for concurrent use.
type Stepper struct {
	pool    *Pool
	record  *arena.Record
	subject trace.Subject

	mutex  sync.Mutex
	worker *process
	closed bool
}

// Stepper returns a stepper of one seat. It takes a worker only when asked something.
func (p *Pool) Stepper(record *arena.Record, subject trace.Subject) *Stepper {
	return &Stepper{pool: p, record: record, subject: subject}
}

// Do carries out a request. After an error, or cancelling, the next starts a new worker.
func (s *Stepper) Do(ctx context.Context, request debug.Request, progress func(tick int)) (debug.State, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.closed {
		return debug.State{}, context.Canceled
	}
	question := inquiry{Subject: s.subject, Request: &request}
	if s.worker == nil {
		question.Record = s.record
	}
	found, worker, err := s.pool.inquire(ctx, s.worker, s.record, question, progress)
	s.worker = worker
	return found.State, err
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

// Profile measures one seat's Lua in a finished match.
func (p *Pool) Profile(ctx context.Context, record *arena.Record, subject trace.Subject) (*debug.Profile, error) {
	found, worker, err := p.inquire(ctx, nil, record, inquiry{Record: record, Subject: subject}, func(int) {})
	if err == nil {
		p.release(worker)
	}
	return found.Profile, err
}

// inquire takes a worker if it is given none, and gives it back unless there is an error.
func (p *Pool) inquire(
	ctx context.Context, worker *process, record *arena.Record, question inquiry, progress func(tick int),
) (_ finding, _ *process, err error) {
	if worker == nil {
		if worker, err = p.take(); err != nil {
			return finding{}, nil, err
		}
	}
	const observedSlowdown = 4
	last, err := worker.play(ctx, job{Inquiry: &question}, observedSlowdown*p.patience(record.Setup.Settings),
		func(r *report) { progress(r.Finding.Tick) })
	if err != nil {
		return finding{}, nil, err
	}
	if last.Error != "" {
		worker.stop()
		return finding{}, nil, errors.New(last.Error)
	}
	return last.Finding, worker, nil
}

// An inquirer answers inquiries in a worker.
type inquirer struct {
	server
	stepper *debug.Stepper
}

func (in *inquirer) answer(question *inquiry) {
	found, err := in.find(question)
	if err != nil {
		in.send(report{Done: true, Error: err.Error()})
		return
	}
	in.send(report{Done: true, Finding: found})
}

func (in *inquirer) find(question *inquiry) (found finding, err error) {
	if question.Record != nil {
		game, err := in.catalog.Find(question.Record.Setup.Map.Game)
		if err != nil {
			return found, err
		}
		play := trace.Bot(game, question.Record, question.Subject)
		if question.Request == nil {
			found.Profile, err = debug.Measure(context.Background(), play, in.progress)
			return found, err
		}
		in.stepper = debug.NewStepper(play, in.progress)
	}
	found.State, err = in.stepper.Do(*question.Request)
	return found, err
}

func (in *inquirer) progress(tick int) {
	if time.Since(in.lastSent) > 10*reportInterval {
		in.send(report{Finding: finding{Tick: tick}})
	}
}
