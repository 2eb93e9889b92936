// Package fairness measures whether a map favours any spawn, by playing many
// matches in which every seat has the same bot.
//
// Matches come in rounds. Within a round the bots, turn orders and orientations
// of the map are balanced, so its matches depend on one another. Rounds are
// drawn independently, so the statistics count rounds, not matches.
package fairness

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"grimoire/arena"
	"grimoire/arena/worker"
)

// The limits of Config.Matches.
const (
	DefaultMatches = 256
	MaxMatches     = 1_000_000
)

const progressInterval = 100 * time.Millisecond

// Config says what to measure. All but Jobs decide the result.
type Config struct {
	Game arena.Game
	// Map must not change while it is measured.
	Map *arena.Map
	// Bots take turns to fill every seat. With none, the game's bundled ones do.
	Bots []arena.Bot
	// Settings that are missing take their defaults.
	Settings arena.Settings
	// Matches is rounded up to whole rounds, and to at least eight of them. 0 means DefaultMatches.
	Matches int
	Seed    int64
	// Jobs is how many matches are played at once. 0 means one a core.
	Jobs int
}

// Measure plays the matches and judges the map. progress, which may be nil, is
// called on this goroutine with partial reports that it may keep.
func Measure(ctx context.Context, pool *worker.Pool, config Config, progress func(Report)) (Report, error) {
	schedule, err := newSchedule(config)
	if err != nil {
		return Report{}, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	jobs := worker.Jobs(config.Jobs)
	tally := newTally(config.Game.Info(), config.Map, schedule.rounds, schedule.roundSize)
	var reported time.Time
	for outcome := range playAll(ctx, stop, pool, schedule, jobs) {
		tally.add(outcome)
		if progress != nil && tally.matches < schedule.matches() && time.Since(reported) >= progressInterval {
			progress(tally.report())
			reported = time.Now()
		}
	}
	if err := context.Cause(ctx); err != nil {
		return Report{}, err
	}
	return tally.report(), nil
}

// playAll sends outcomes in any order, and closes the channel once no match is left running.
func playAll(ctx context.Context, fail func(error), pool *worker.Pool, s *schedule, jobs int) <-chan outcome {
	outcomes := make(chan outcome, jobs)
	var started atomic.Int64
	var group sync.WaitGroup
	for range jobs {
		group.Go(func() {
			for ctx.Err() == nil {
				index := int(started.Add(1)) - 1
				if index >= s.matches() {
					return
				}
				f := s.fixture(index)
				record, err := pool.Play(ctx, s.game, s.setup(f), nil)
				if err != nil {
					fail(err)
					return
				}
				outcomes <- f.outcome(s.game.Info(), record)
			}
		})
	}
	go func() {
		group.Wait()
		close(outcomes)
	}()
	return outcomes
}
