// Package fairness measures whether a map favours any spawn, by playing many
// matches in which every seat has the same bot.
//
// [Measure] takes a [Config], plays through package batch, and returns a [Report] with a [Verdict].
//
// Matches come in rounds. Within a round the bots, turn orders and orientations
// of the map are balanced, so its matches depend on one another. Rounds are
// drawn independently, so the statistics count rounds, not matches.
//
// Spawns that a symmetry of the map exchanges are worth the same, and are pooled. If that is all
// of them, the map is fair. Otherwise the matches are doubled until they show that it is fair, or
// that it is unfair, or reach their limit undecided. Each such test of the results so far is called a look.
package fairness

import (
	"context"
	"time"

	"grimoire/arena"
	"grimoire/arena/batch"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/worker"
)

// The limits of Config.Matches.
const (
	DefaultMatches = 256
	MaxMatches     = 1_000_000
)

// DefaultLimit is the most matches that are played, unless Config.Limit is set, when some are asked for.
func DefaultLimit(matches int) int { return min(16*matches, MaxMatches) }

const progressInterval = 100 * time.Millisecond

// Config says what to measure. All but Jobs decide the result.
type Config struct {
	Game arena.Game
	// Map must not change while it is measured.
	Map *gamemap.Map
	// Bots take turns to fill every seat. With none, the game's bundled ones do.
	Bots []botcode.Bot
	// Settings that are missing take their defaults.
	Settings arena.Settings
	// Matches is how many are played before the first look for a verdict. It is rounded up to whole
	// rounds, and to at least eight of them. 0 means DefaultMatches.
	Matches int
	// Limit is how many may be played in search of one, rounded up likewise. 0 means the DefaultLimit.
	Limit int
	Seed  int64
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
	tally := newTally(schedule)
	var reported time.Time
	return tally.untilVerdict(func(from, to int) error {
		return batch.Batch[outcome]{
			Jobs: batch.Jobs(config.Jobs),
			Next: func(context.Context) (batch.Play[outcome], time.Duration, error) {
				if from == to {
					return nil, 0, nil
				}
				from++
				return schedule.play(pool, from-1), 0, nil
			},
			Take: func(o outcome) bool {
				tally.add(o)
				if progress != nil && tally.matches < to && time.Since(reported) >= progressInterval {
					progress(tally.partialReport(to))
					reported = time.Now()
				}
				return false
			},
		}.Run(ctx)
	})
}

// play needs a match's events, to see where the leaders died, so it can use only this machine's workers.
func (s *schedule) play(pool *worker.Pool, index int) batch.Play[outcome] {
	return func(ctx context.Context) (outcome, error) {
		f := s.fixture(index)
		record, err := pool.PlayCounted(ctx, s.game, s.setup(f))
		if err != nil {
			return outcome{}, err
		}
		return f.outcome(s.game.Info(), record), nil
	}
}
