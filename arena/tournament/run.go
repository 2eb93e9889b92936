package tournament

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"grimoire/arena"
	"grimoire/arena/batch"
	"grimoire/arena/explain"
	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/assets/wording"
)

// DefaultPace is the least time from one round of a live tournament to the next.
const DefaultPace = time.Second

// Options say how to play. None of them changes a result, but for the versions that Sources bring.
type Options struct {
	Scorer batch.Scorer
	// Jobs is how many matches are played at once. 0 means one a core.
	Jobs int
	// Sources has, for each entrant of a live tournament, what botcode.Freeze should read, or "".
	Sources []string
	// Pace is the least time from one round of a live tournament to the next.
	Pace time.Duration
	// Progress, unless nil, is called on Run's goroutine after each write to the file.
	Progress func(Progress)
}

// errorsKept is how many of a player's matches keep the text of its first error.
const errorsKept = 100

// A fixture is a match on its way from the schedule to the file.
type fixture struct {
	Match
	setup arena.Setup
	// replay is kept only for a match with an outside bot.
	replay []byte
	facts  []byte
}

// A runner is one call of Run.
type runner struct {
	*Tournament
	Options
	schedule *schedule
	// waiting have been dealt but not started, and unsaved have been counted but are not yet in the file.
	waiting, unsaved []*fixture
	dealt            int
	// skipped is how many matches the file held at the start, and held the same with those of any search.
	skipped, held    int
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
	for _, player := range t.Players() {
		if err := batch.Vet(options.Scorer, player.bot); err != nil {
			return err
		}
	}
	defer t.store.stopWriting(ctx)
	if err := t.store.startWriting(ctx); err != nil {
		return t.fileError(err)
	}
	r := &runner{
		Tournament: t, Options: options, schedule: t.newSchedule(), skipped: t.ledger.matches, began: time.Now(),
		held: t.Progress().Matches,
	}
	err := r.runSearch(ctx)
	if err == nil && !t.Over() {
		err = batch.Batch[*fixture]{Jobs: r.Jobs, Next: r.next, Take: r.count, Checkpoint: r.commit}.Run(ctx)
	}
	if err == nil && !t.Over() {
		err = t.fileError(errOffSchedule)
	}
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

// next starts the next match, unless its round must wait for results or for the pace.
func (r *runner) next(ctx context.Context) (batch.Play[*fixture], time.Duration, error) {
	if delay := r.untilNextRound(); len(r.waiting) == 0 && delay > 0 {
		return nil, delay, nil
	}
	if err := r.deal(ctx); err != nil || len(r.waiting) == 0 {
		return nil, 0, err
	}
	f := r.waiting[0]
	r.waiting = r.waiting[1:]
	return r.start(f), 0, nil
}

// start takes the match's place in the scorer's queue.
func (r *runner) start(f *fixture) batch.Play[*fixture] {
	play := func(ctx context.Context) (arena.Result, error) { return r.playOutsiders(ctx, f) }
	if !f.setup.HasOutsiders() {
		play = batch.Score(r.Scorer, f.setup)
	}
	return func(ctx context.Context) (*fixture, error) {
		result, err := play(ctx)
		if err == nil {
			err = f.setResult(r.Game.Info(), result)
		}
		if err != nil {
			return nil, fmt.Errorf("match %d: %w", f.Number+1, err)
		}
		return f, nil
	}
}

func (r *runner) untilNextRound() time.Duration {
	if !r.Spec.Live {
		return 0
	}
	return time.Until(r.lastRound.Add(r.Pace))
}

// deal fills waiting with the next round, if it is empty and that round needs no result that is still to come.
func (r *runner) deal(ctx context.Context) error {
	for len(r.waiting) == 0 && !r.schedule.over() && r.dealt < MaxMatches {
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
		for i, seating := range next.seatings {
			f := r.fixture(next, m, seating)
			f.Number = first + i
			if f.Number >= r.skipped {
				r.waiting = append(r.waiting, f)
			}
		}
		r.lastRound = time.Now()
	}
	return nil
}

// fixture seats the players that some entrants have in a round.
func (r *runner) fixture(in round, m *gamemap.Map, entrants []int) *fixture {
	f, lineup := &fixture{Match: Match{Round: in.number, Pool: in.pool, Seed: in.seed}}, r.lineup(in.number)
	var seating []int
	for _, entrant := range entrants {
		seating = append(seating, lineup[entrant])
		f.Seats = append(f.Seats, Seat{Player: lineup[entrant]})
	}
	f.setup = r.setup(m, in.seed, seating)
	return f
}

func (r *runner) bracket() Bracket {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.ledger.bracket()
}

// mapOf takes the map of a round that has begun from the file, in case the generator has changed since.
func (r *runner) mapOf(ctx context.Context, next round) (*gamemap.Map, error) {
	if next.pool == Generated && r.dealt-len(next.seatings) < r.skipped {
		return r.generatedMap(ctx, next.number)
	}
	return r.freshMap(next)
}

func (r *runner) freshMap(next round) (*gamemap.Map, error) {
	if next.pool != Generated {
		return r.pool[next.pool].Map, nil
	}
	return arena.GenerateFor(r.Game, r.Spec.Settings, next.seed, len(next.seatings[0]))
}

func (f *fixture) setResult(info *gameinfo.Info, result arena.Result) error {
	if len(result.Seats) != len(f.Seats) {
		return fmt.Errorf("its result has %s", wording.Count(len(result.Seats), "seat"))
	}
	f.Ticks, f.Hash = result.Ticks, result.Hash
	// Another machine may have sent them. With none, the match is played again when it is to be explained.
	if new(explain.Facts).Unpack(info, len(f.Seats), result.Facts) == nil {
		f.facts = result.Facts
	}
	for i, s := range result.Seats {
		f.Seats[i] = seatOf(f.Seats[i].Player, s)
	}
	return nil
}

// count adds the next match of the schedule to the ledger, and reports whether that ends the tournament.
func (r *runner) count(f *fixture) (over bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for i, seat := range f.Seats {
		if r.ledger.accounts[seat.Player].faulty >= errorsKept {
			f.Seats[i].FirstError = ""
		}
	}
	r.ledger.add(f.Match)
	r.unsaved = append(r.unsaved, f)
	return r.ledger.over(len(r.entrants))
}

// commit writes the matches counted since the last call to the file.
func (r *runner) commit(ctx context.Context) error {
	if len(r.unsaved) == 0 {
		return nil
	}
	fixtures := r.unsaved
	r.unsaved = nil
	if err := r.store.addMatches(ctx, r.Game, fixtures); err != nil {
		return err
	}
	r.tellProgress()
	return nil
}

func (r *runner) tellProgress() {
	if r.Options.Progress != nil {
		r.Options.Progress(r.progressSince(r.began, r.held))
	}
}
