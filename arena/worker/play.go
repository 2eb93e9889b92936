package worker

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/outside"
)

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
	return p.Watch(ctx, rules, setup, func(from int, soFar *arena.Record) {
		if progress != nil {
			progress(from, soFar.Chunks[from:])
		}
	})
}

// Watch is Play for one who wants an unfinished record each time that ticks arrive. from is as for Progress.
func (p *Pool) Watch(
	ctx context.Context, rules arena.Rules, setup arena.Setup, progress func(from int, soFar *arena.Record),
) (*arena.Record, error) {
	return p.record(ctx, rules, setup, playOptions{progress: func(from int, soFar arena.Record) {
		soFar.Chunks = slices.Clip(soFar.Chunks)
		soFar.Rules = rules.Info().Rules
		soFar.Unfinished = true
		progress(from, &soFar)
	}})
}

// PlayCounted is Play for a match that counts towards a ranking or a verdict.
// Where a bot that cannot be reached would forfeit, it returns an *outside.AbsentError.
func (p *Pool) PlayCounted(ctx context.Context, rules arena.Rules, setup arena.Setup) (*arena.Record, error) {
	return p.record(ctx, rules, setup, playOptions{needsAll: true})
}

// Score is PlayCounted for a match of which only the result and its facts are wanted, and which has no outside bots.
func (p *Pool) Score(ctx context.Context, setup arena.Setup) (arena.Result, error) {
	record, err := p.retry(ctx, playRequest{Setup: setup, ResultOnly: true}, playOptions{needsAll: true})
	if err != nil {
		return arena.Result{}, err
	}
	return record.Result, nil
}

// playOptions are the parent's part in playing a match.
type playOptions struct {
	progress func(from int, soFar arena.Record)
	// needsAll makes it an error for an outside bot to be absent.
	needsAll bool
	// terms are those of its outside bots.
	terms outside.Terms
}

func (p *Pool) record(
	ctx context.Context, rules arena.Rules, setup arena.Setup, options playOptions,
) (*arena.Record, error) {
	options.terms = outside.Terms{
		Timeout: setup.Settings.MoveTimeout(rules.Info()), StopClock: setup.StopClock, Rules: setup.Settings,
	}
	record, err := p.retry(ctx, playRequest{Setup: setup}, options)
	if err == nil {
		record.Rules = rules.Info().Rules
	}
	return record, err
}

// maxKills is how many of one match's workers may be ended from outside before it is given up.
const maxKills = 5

// retry plays a match until an attempt ends without a crash.
func (p *Pool) retry(ctx context.Context, r playRequest, options playOptions) (*arena.Record, error) {
	for kills := 0; ; {
		record, err := p.attempt(ctx, r, options)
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
		case isCrash && crashed.suspect != nil && len(r.Bans) < len(r.Setup.Bots):
			r.Bans = append(r.Bans, ban{crashed.suspect.Seat, crashed.cause})
		case isCrash && !r.Announce:
			r.Announce = true
		default:
			return nil, err
		}
	}
}

func (p *Pool) attempt(ctx context.Context, r playRequest, options playOptions) (*arena.Record, error) {
	outsiders, err := connectOutsiders(ctx, &r.Setup, options.terms)
	if err != nil {
		return nil, err
	}
	defer outsiders.Close()
	worker, err := p.take()
	if err != nil {
		return nil, err
	}
	record := &arena.Record{Setup: r.Setup}
	played, err := ask[playReply](ctx, worker, r, p.patience(r.Setup.Settings), func(notice message) {
		switch notice := notice.(type) {
		case ticksPlayed:
			if notice.Bots != nil {
				record.Setup.Bots = notice.Bots
			}
			record.Chunks = append(record.Chunks, notice.Chunks...)
			if options.progress != nil && len(notice.Chunks) > 0 {
				options.progress(len(record.Chunks)-len(notice.Chunks), *record)
			}
		case outsideCall:
			response := outsiders.Call(ctx, notice.Seat, notice.Call)
			_ = worker.send(outsideResponse{response}) // if the worker has gone, the next read says so
		}
	})
	if err != nil {
		return nil, err
	}
	p.release(worker)
	record.Result = played.Result
	record.Setup.Bots = played.Bots
	outsiders.CountLate(record.Result.Seats)
	if options.needsAll {
		return record, outsiders.CheckPresent(ctx)
	}
	return record, nil
}

// connectOutsiders reaches a setup's outside bots, and takes their addresses out of it.
func connectOutsiders(ctx context.Context, setup *arena.Setup, terms outside.Terms) (*outside.Bots, error) {
	if !setup.HasOutsiders() {
		return &outside.Bots{}, nil
	}
	named := slices.Clone(setup.Bots)
	setup.Bots = slices.Clone(named)
	for seat := range setup.Bots {
		setup.Bots[seat].Address = ""
		named[seat].Outside = named[seat].Outside && !setup.IsAbsent(seat)
	}
	return outside.Open(ctx, named, terms)
}
