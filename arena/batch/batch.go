// Package batch plays many matches at once, and hands over their results in the order that they were started.
// So whatever is made of the results does not depend on how many were played at once, or where.
//
// Fill in a [Batch] and call its Run. Its Next function supplies the matches, each as a [Play]. [Score] makes
// one for a [Scorer], which is a worker.Pool for this machine or a remote.Coordinator for others.
//
// Only the Plays run on other goroutines, so Next, Take and Checkpoint need no lock between them.
package batch

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"
)

// A Play plays one match, and returns what is wanted of it. It must return soon after its context ends.
type Play[T any] func(context.Context) (T, error)

// A Batch is a series of matches.
type Batch[T any] struct {
	// Jobs is how many matches are played at once. 0 means one a core.
	Jobs int
	// Next returns the next match, which is then sure to be played, or nil if there is none for now.
	// It is asked again after each result, and after the delay that it may give with nil.
	Next func(context.Context) (play Play[T], delay time.Duration, err error)
	// Take is given each result in turn. If it has had enough, the matches under way are cancelled.
	Take func(T) (enough bool)
	// Checkpoint, unless nil, is called every CheckpointInterval or sooner, to save what has been taken.
	// It is not called as Run ends.
	Checkpoint func(context.Context) error
}

const (
	// CheckpointInterval bounds the play that a kill can undo.
	CheckpointInterval = 400 * time.Millisecond
	// The first checkpoints come sooner, so that progress shows at once.
	firstCheckpoint = CheckpointInterval / 16
	// aheadPerJob bounds the results that wait for a slower match before them.
	aheadPerJob = 64
)

// Jobs is how many matches to play at once on this machine when a user asks for some, or with 0 for one a core.
// Many more than the cores would only take memory.
func Jobs(asked int) int {
	const mostPerCore = 4
	cores := runtime.GOMAXPROCS(0)
	return min(cmp.Or(asked, cores), mostPerCore*cores)
}

// Run plays until Take has had enough, or until Next has no match and no delay and every result has been taken.
// Any error ends it at once. Every Play has returned by the time that it does.
func (b Batch[T]) Run(ctx context.Context) error {
	b.Jobs = cmp.Or(b.Jobs, Jobs(0))
	r := &runner[T]{Batch: b, finished: make(chan outcome[T], b.Jobs), early: map[int]T{}}
	ctx, cancel := context.WithCancel(ctx)
	defer r.plays.Wait()
	defer cancel()
	interval := firstCheckpoint
	checkpoints := time.NewTicker(interval)
	defer checkpoints.Stop()
	for {
		wake, err := r.fill(ctx)
		if err != nil || r.playing == 0 && wake == nil {
			return err
		}
		select {
		case o := <-r.finished:
			if o.err != nil {
				return cmp.Or(ctx.Err(), o.err)
			}
			if enough := r.collect(o); enough {
				return nil
			}
		case <-checkpoints.C:
			interval = min(2*interval, CheckpointInterval)
			checkpoints.Reset(interval)
			if b.Checkpoint == nil {
				continue
			}
			if err := b.Checkpoint(ctx); err != nil {
				return err
			}
		case <-wake:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// A runner is one call of Run.
type runner[T any] struct {
	Batch[T]
	plays    sync.WaitGroup
	finished chan outcome[T]
	// early holds, by number, the results that wait for an earlier match.
	early                   map[int]T
	started, playing, taken int
}

type outcome[T any] struct {
	number int
	result T
	err    error
}

// fill starts as many matches as it may. If Next asks for a delay, wake tells when that is over.
func (r *runner[T]) fill(ctx context.Context) (wake <-chan time.Time, err error) {
	for r.playing < r.Jobs && len(r.early) < aheadPerJob*r.Jobs {
		play, delay, err := r.Next(ctx)
		switch {
		case err != nil:
			return nil, err
		case play == nil && delay > 0:
			return time.After(delay), nil
		case play == nil:
			return nil, nil
		}
		number := r.started
		r.started++
		r.playing++
		r.plays.Go(func() {
			result, err := play(ctx)
			r.finished <- outcome[T]{number, result, err}
		})
	}
	return nil, nil
}

// collect hands over every result whose turn has come.
func (r *runner[T]) collect(o outcome[T]) (enough bool) {
	r.playing--
	r.early[o.number] = o.result
	for !enough {
		result, arrived := r.early[r.taken]
		if !arrived {
			break
		}
		delete(r.early, r.taken)
		r.taken++
		enough = r.Take(result)
	}
	return enough
}
