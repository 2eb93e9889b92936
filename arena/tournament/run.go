package tournament

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/worker"
	"grimoire/assets/wording"
)

// A Scorer plays a match for its result alone. A worker.Pool is one.
type Scorer interface {
	Score(context.Context, arena.Setup) (arena.Result, error)
}

// A Vetter is a Scorer that cannot play every kind of bot. It is asked about each before the first match.
type Vetter interface {
	Vet(botcode.Bot) error
}

// A Queuer is a Scorer whose matches wait their turn. They are queued in the schedule's order, and each wait is called.
type Queuer interface {
	Queue(arena.Setup) (wait func(context.Context) (arena.Result, error))
}

// DefaultPace is the least time from one round of a live tournament to the next.
const DefaultPace = time.Second

// Options say how to play. None of them changes a result, but for the versions that Sources bring.
type Options struct {
	Scorer Scorer
	// Jobs is how many matches are played at once. 0 means one a core.
	Jobs int
	// Sources has, for each entrant of a live tournament, what arena.OpenBot should read, or "".
	Sources []string
	// Pace is the least time from one round of a live tournament to the next.
	Pace time.Duration
	// Progress, unless nil, is called on Run's goroutine after each write to the file.
	Progress func(Progress)
}

const (
	// commitInterval bounds the play that a kill can undo.
	// The first writes come sooner, so that progress shows at once.
	commitInterval = 400 * time.Millisecond
	firstCommit    = commitInterval / 16
	// aheadPerJob bounds the results that wait for a slower match before them.
	aheadPerJob = 64
	// errorsKept is how many of a player's matches keep the text of its first error.
	errorsKept = 100
)

// A fixture is a match on its way from the schedule to the file.
type fixture struct {
	Match
	setup arena.Setup
	// replay is kept only for a match with an outside bot.
	replay []byte
	err    error
}

// A runner is one call of Run.
type runner struct {
	*Tournament
	Options
	schedule *schedule
	// waiting have been dealt but not started, done are played but out of turn, and batch is not yet in the file.
	waiting, batch []*fixture
	done           map[int]*fixture
	dealt, playing int
	// skipped is how many matches the file held at the start.
	skipped          int
	began, lastRound time.Time
}

// Run plays the matches that are left. Cancelling it loses only those under way.
func (t *Tournament) Run(ctx context.Context, options Options) error {
	if err := t.fallBackToFile(ctx); err != nil {
		return t.fileError(err)
	}
	if t.Over() {
		return nil
	}
	if err := cmp.Or(t.checkRules(), t.checkAllowed()); err != nil {
		return t.fileError(err)
	}
	if vetter, vets := options.Scorer.(Vetter); vets {
		for _, player := range t.Players() {
			if err := vetter.Vet(player.bot); err != nil {
				return err
			}
		}
	}
	defer t.store.stopWriting(ctx)
	if err := t.store.startWriting(ctx); err != nil {
		return t.fileError(err)
	}
	r := &runner{
		Tournament: t, Options: options, schedule: t.newSchedule(), done: map[int]*fixture{}, skipped: t.ledger.matches,
		began: time.Now(),
	}
	r.Jobs = cmp.Or(r.Jobs, worker.Jobs(0))
	err := r.play(ctx)
	if failed := r.commit(ctx); failed != nil {
		err = failed
	}
	if errors.As(err, new(writeError)) {
		t.aheadOfFile = true
		_ = t.fallBackToFile(ctx) // the first error says more, and the next Run tries again
		return t.fileError(err)
	}
	return err
}

// fallBackToFile forgets the matches that could not be written. Going on from them would leave a gap in the file.
func (t *Tournament) fallBackToFile(ctx context.Context) (err error) {
	if t.aheadOfFile {
		err = t.load(context.WithoutCancel(ctx))
		t.aheadOfFile = err != nil
	}
	return err
}

var errOffSchedule = damaged("its matches do not follow its schedule")

func (r *runner) play(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	var group sync.WaitGroup
	defer group.Wait()
	defer stop()
	played, commits, interval := make(chan *fixture, r.Jobs), time.NewTicker(firstCommit), firstCommit
	defer commits.Stop()
	for !r.Over() {
		for r.playing < r.Jobs && len(r.done) < aheadPerJob*r.Jobs {
			if err := r.deal(ctx); err != nil {
				return err
			} else if len(r.waiting) == 0 {
				break
			}
			next := r.waiting[0]
			r.waiting, r.playing = r.waiting[1:], r.playing+1
			play := r.begin(next)
			group.Go(func() { played <- r.score(ctx, next, play) })
		}
		var due <-chan time.Time
		if wait := r.untilNextRound(); wait > 0 {
			due = time.After(wait)
		}
		select {
		case f := <-played:
			r.playing--
			if f.err != nil {
				return cmp.Or(ctx.Err(), fmt.Errorf("match %d: %w", f.Number+1, f.err))
			}
			r.settle(f)
		case <-commits.C:
			interval = min(2*interval, commitInterval)
			commits.Reset(interval)
			if err := r.commit(ctx); err != nil {
				return err
			}
		case <-due:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (r *runner) untilNextRound() time.Duration {
	if !r.Spec.Live {
		return 0
	}
	return time.Until(r.lastRound.Add(r.Pace))
}

// deal fills waiting with the next round, if it is empty and that round can begin.
func (r *runner) deal(ctx context.Context) error {
	for len(r.waiting) == 0 && !r.schedule.over() && r.dealt < MaxMatches && r.untilNextRound() <= 0 {
		next, ready := r.schedule.next(r.bracket)
		if !ready && r.dealt <= r.ledger.matches { // no result is still to come
			return r.fileError(errOffSchedule)
		} else if !ready {
			break
		}
		first := r.dealt
		r.dealt += len(next.seatings)
		if first < r.skipped && r.skipped <= r.dealt && r.ledger.last.Round != next.number {
			return r.fileError(errOffSchedule)
		} else if r.dealt <= r.skipped {
			continue
		}
		if first >= r.skipped {
			if err := r.admitVersions(ctx, next.number); err != nil {
				return err
			}
		}
		m, err := r.mapOf(ctx, next)
		if err != nil {
			return r.fileError(err)
		}
		lineup := r.lineup(next.number)
		for i, seating := range next.seatings {
			f := &fixture{Match: Match{Number: first + i, Round: next.number, Pool: next.pool, Seed: next.seed}}
			for seat, entrant := range seating {
				seating[seat] = lineup[entrant]
				f.Seats = append(f.Seats, Seat{Player: lineup[entrant]})
			}
			f.setup = r.setup(m, next.seed, seating)
			if f.Number >= r.skipped {
				r.waiting = append(r.waiting, f)
			}
		}
		r.lastRound = time.Now()
	}
	return nil
}

func (r *runner) bracket() Bracket {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.ledger.bracket()
}

// mapOf takes the map of a round that has begun from the file, in case the generator has changed since.
func (r *runner) mapOf(ctx context.Context, next round) (*gamemap.Map, error) {
	if next.pool != Generated {
		return r.pool[next.pool].Map, nil
	}
	if r.dealt-len(next.seatings) < r.skipped {
		return r.generatedMap(ctx, next.number)
	}
	return arena.GenerateFor(r.Game, r.Spec.Settings, next.seed, len(next.seatings[0]))
}

// begin takes a match's place in any queue, and returns the rest of playing it.
func (r *runner) begin(f *fixture) func(context.Context) (arena.Result, error) {
	if queuer, queues := r.Scorer.(Queuer); queues {
		return queuer.Queue(f.setup)
	}
	return func(ctx context.Context) (arena.Result, error) { return r.resultOf(ctx, f) }
}

func (r *runner) score(ctx context.Context, f *fixture, play func(context.Context) (arena.Result, error)) *fixture {
	var result arena.Result
	result, f.err = play(ctx)
	if f.err == nil && len(result.Seats) != len(f.Seats) {
		f.err = fmt.Errorf("its result has %s", wording.Count(len(result.Seats), "seat"))
	}
	if f.err == nil {
		f.Ticks, f.Hash = result.Ticks, result.Hash
		for i, s := range result.Seats {
			f.Seats[i] = seatOf(f.Seats[i].Player, s)
		}
	}
	return f
}

// settle counts every result whose turn has come.
func (r *runner) settle(f *fixture) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.done[f.Number] = f
	for l := r.ledger; r.done[l.matches] != nil && !l.over(len(r.entrants)); {
		next := r.done[l.matches]
		delete(r.done, next.Number)
		for i, seat := range next.Seats {
			if l.accounts[seat.Player].faulty >= errorsKept {
				next.Seats[i].FirstError = ""
			}
		}
		l.add(next.Match)
		r.batch = append(r.batch, next)
	}
}

func (r *runner) commit(ctx context.Context) error {
	if len(r.batch) == 0 {
		return nil
	}
	batch := r.batch
	r.batch = nil
	if err := r.store.addMatches(ctx, r.Game, batch); err != nil {
		return err
	}
	if r.Options.Progress != nil {
		r.Options.Progress(r.progressSince(r.began, r.skipped))
	}
	return nil
}
