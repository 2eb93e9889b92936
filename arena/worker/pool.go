package worker

import (
	"cmp"
	"fmt"
	"sync"
	"time"

	"grimoire/arena"
)

// DefaultPatience is how much processor time a worker may use between messages,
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
	worker, err := start()
	if err != nil {
		return nil, fmt.Errorf("could not start a worker process: %w", err)
	}
	return worker, nil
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
