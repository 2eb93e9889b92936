package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"grimoire/arena"
	"grimoire/arena/event"
)

// DefaultPatience is how much processor time a worker may use between reports,
// at the default Lua budget. It is a last resort: a whole budget takes well under
// a tenth of a second, but collecting eight full memories takes seconds.
const DefaultPatience = 20 * time.Second

// A Pool starts workers as they are needed, and reuses them. The zero value is
// ready, and is safe for concurrent use.
type Pool struct {
	// Patience replaces DefaultPatience, unless it is 0.
	Patience time.Duration

	mutex  sync.Mutex
	idle   []*process
	closed bool
}

// Progress is given a match's chunks as they arrive. from is the index of the
// first, and goes back to 0, the opening, if the match has to start again.
type Progress func(from int, chunks []event.Chunk)

// Play plays a match from a completed setup. progress, which may be nil, is
// called on this goroutine.
//
// If a bot brings the worker down, the match starts again and that bot sits
// it out. The moment of the crash depends on the machine; this result does not.
// If anything else ends the worker, the match starts again with every bot.
func (p *Pool) Play(
	ctx context.Context, rules arena.Rules, setup arena.Setup, progress Progress,
) (*arena.Record, error) {
	return p.record(ctx, rules, job{Setup: setup}, progress)
}

// PlayCounted is Play for a match that counts towards a ranking or a verdict.
// Where a bot that cannot be reached would forfeit, it returns an *outside.AbsentError.
func (p *Pool) PlayCounted(ctx context.Context, rules arena.Rules, setup arena.Setup) (*arena.Record, error) {
	return p.record(ctx, rules, job{Setup: setup, needsAll: true}, nil)
}

func (p *Pool) record(ctx context.Context, rules arena.Rules, j job, progress Progress) (*arena.Record, error) {
	j.moveTimeout = j.Setup.Settings.MoveTimeout(rules.Info())
	record, err := p.persist(ctx, j, progress)
	if err == nil {
		record.Rules = rules.Info().Rules
	}
	return record, err
}

// maxKills is how many of one match's workers may be ended from outside before it is given up.
const maxKills = 5

func (p *Pool) persist(ctx context.Context, j job, progress Progress) (*arena.Record, error) {
	for kills := 0; ; {
		record, err := p.attempt(ctx, j, progress)
		crashed, isCrash := errors.AsType[*crash](err)
		switch {
		case err == nil:
			return record, nil
		case isCrash && !crashed.ownDoing:
			kills++
			if kills == maxKills {
				return nil, fmt.Errorf("%w, %d times; is the machine short of memory?", err, kills)
			}
			p.stopIdle() // they may have been killed with it
		case isCrash && crashed.suspect != nil && len(j.Bans) < len(j.Setup.Bots):
			j.Bans = append(j.Bans, ban{crashed.suspect.Seat, crashed.cause})
		case isCrash && !j.Announce:
			j.Announce = true
		default:
			return nil, err
		}
	}
}

func (p *Pool) attempt(ctx context.Context, j job, progress Progress) (*arena.Record, error) {
	outsiders, err := j.seatOutsiders(ctx)
	if err != nil {
		return nil, err
	}
	defer outsiders.Close()
	worker, err := p.take()
	if err != nil {
		return nil, fmt.Errorf("could not start a worker process: %w", err)
	}
	record := &arena.Record{Setup: j.Setup}
	last, err := worker.play(ctx, j, p.patience(j.Setup.Settings), func(r *report) {
		if progress != nil && len(r.Chunks) > 0 {
			progress(len(record.Chunks), r.Chunks)
		}
		record.Chunks = append(record.Chunks, r.Chunks...)
		if r.Relay != nil {
			// If the worker has gone, its next report says so.
			_ = worker.encoder.Encode(job{Response: outsiders.Call(ctx, r.Relay.Seat, r.Relay.Call)})
		}
	})
	if err != nil {
		return nil, err
	}
	p.release(worker)
	if last.Error != "" {
		return nil, errors.New(last.Error)
	}
	record.Result, record.Setup.Bots = last.Result, last.Bots
	outsiders.CountLate(record.Result.Seats)
	if j.needsAll {
		return record, outsiders.CheckPresent(ctx)
	}
	return record, nil
}

func (p *Pool) patience(settings arena.Settings) time.Duration {
	budgets := max(settings[arena.LuaBudget.Name]/(4*arena.LuaBudget.Default), 1)
	return cmp.Or(p.Patience, DefaultPatience) * time.Duration(budgets)
}

// Warm starts a worker ahead of need, so that the first match does not wait for one.
func (p *Pool) Warm() {
	if worker, err := p.take(); err == nil {
		p.release(worker)
	}
}

func (p *Pool) take() (*process, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		worker := p.idle[last]
		p.idle = p.idle[:last]
		return worker, nil
	}
	return start()
}

func (p *Pool) release(worker *process) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed {
		worker.stop()
		return
	}
	p.idle = append(p.idle, worker)
}

// Close stops the idle workers, and each busy one when its match ends.
func (p *Pool) Close() {
	p.mutex.Lock()
	p.closed = true
	p.mutex.Unlock()
	p.stopIdle()
}

func (p *Pool) stopIdle() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, worker := range p.idle {
		worker.stop()
	}
	p.idle = nil
}
