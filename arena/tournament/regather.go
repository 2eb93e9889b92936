package tournament

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"

	"grimoire/arena"
	"grimoire/arena/batch"
	"grimoire/arena/explain"
	"grimoire/assets/wording"
)

// Unexplained lists the matches that were stored without facts, and that GatherFacts would play again.
func (t *Tournament) Unexplained(ctx context.Context) (matches []int, err error) {
	query := `SELECT match FROM matches LEFT JOIN ` + t.store.facts() +
		` USING (match) WHERE match BETWEEN 0 AND ? AND version IS NOT ? ORDER BY match`
	err = t.store.each(ctx, query, func(rows *sql.Rows) error {
		var match int
		err := rows.Scan(intScanner{&match})
		if _, isKnown := t.unkept.Load(match); !isKnown {
			matches = append(matches, match)
		}
		return err
	}, t.seatings().count()-1, explain.Version)
	if err != nil {
		return nil, t.fileError(err)
	}
	return matches, nil
}

// A regathering is one call of GatherFacts.
type regathering struct {
	*Tournament
	Options
	// left have yet to be read from the file, and waiting to be started.
	left    []int
	waiting []Match
	unsaved []regathered
	// done counts those of the total that have been played, and failed has why any gave no facts.
	done, total int
	failed      []error
	began       time.Time
	// unwritable says why the file does not take the facts.
	unwritable error
}

type regathered struct {
	Match
	facts []byte
	// faults has those of each seat.
	faults []int
	err    error
}

// GatherFacts plays again the matches that are Unexplained, and checks that each ends as it did. It keeps their facts
// in the file as it goes, so cancelling it loses only the matches under way. Of the options it uses Scorer, Jobs and
// Progress. It may be called during a Run.
//
// If the file cannot take the facts, they last until it is closed, and unkept says why.
// An error about matches that took another course comes only after all the others have been played.
func (t *Tournament) GatherFacts(ctx context.Context, options Options) (unkept, err error) {
	t.gathering.Lock()
	defer t.gathering.Unlock()
	g := &regathering{Tournament: t, Options: options, began: time.Now()}
	if g.left, err = t.Unexplained(ctx); err != nil || len(g.left) == 0 {
		return nil, err
	}
	g.total = len(g.left)
	err = batch.Batch[regathered]{Jobs: g.Jobs, Next: g.next, Take: g.take, Checkpoint: g.save}.Run(ctx)
	_ = g.save(ctx) // it never fails
	if g.unwritable != nil {
		unkept = t.fileError(g.unwritable)
	}
	if err == nil && len(g.failed) > 0 {
		err = t.fileError(fmt.Errorf("%s cannot be explained; %w", wording.Count(len(g.failed), "match"), g.failed[0]))
	}
	return unkept, err
}

func (g *regathering) next(ctx context.Context) (batch.Play[regathered], time.Duration, error) {
	if len(g.waiting) == 0 && len(g.left) > 0 {
		const page = 256
		wanted := g.left[:min(len(g.left), page)]
		g.left = g.left[len(wanted):]
		bounds := []any{wanted[0], wanted[len(wanted)-1]}
		if err := g.eachMatch(ctx, `match BETWEEN ? AND ?`, bounds, func(m Match) error {
			if _, isWanted := slices.BinarySearch(wanted, m.Number); isWanted {
				g.waiting = append(g.waiting, m)
			}
			return nil
		}); err != nil {
			return nil, 0, g.fileError(err)
		}
	}
	if len(g.waiting) == 0 {
		return nil, 0, nil
	}
	m := g.waiting[0]
	g.waiting = g.waiting[1:]
	play, err := g.playOf(ctx, m)
	if err != nil {
		return nil, 0, g.fileError(err)
	}
	return func(ctx context.Context) (regathered, error) {
		result, err := play(ctx)
		if ctx.Err() != nil {
			return regathered{}, ctx.Err()
		}
		return g.check(m, result, err), nil
	}, 0, nil
}

func (g *regathering) playOf(ctx context.Context, m Match) (batch.Play[arena.Result], error) {
	if !g.seatings().has(&m) {
		return nil, errors.New("it has been changed since it was opened")
	}
	if !g.hasOutsiders(m) {
		setup, err := g.setupOf(ctx, m)
		if err != nil {
			return nil, err
		}
		return batch.Score(g.Scorer, setup), nil
	}
	return func(ctx context.Context) (arena.Result, error) {
		record, err := g.storedReplay(ctx, m)
		if err != nil {
			return arena.Result{}, errors.New("its replay is missing or damaged")
		}
		return withFacts(g.Game, record), nil
	}, nil
}

// withFacts is the result of a match whose events are at hand.
func withFacts(game arena.Rules, record *arena.Record) arena.Result {
	result := record.Result
	result.Facts = explain.Gather(game.Info(), record.Setup.Map.Terrain, len(record.Setup.Bots), record.Chunks)
	return result
}

func (g *regathering) check(m Match, result arena.Result, err error) regathered {
	var facts explain.Facts
	if err == nil && result.Hash != m.Hash {
		err = errOtherCourse
	}
	if err = cmp.Or(err, facts.Unpack(g.Game.Info(), len(m.Seats), result.Facts)); err != nil {
		return regathered{Match: m, err: fmt.Errorf("match %d: %w", m.Number+1, err)}
	}
	played := regathered{Match: m, facts: result.Facts}
	for seat := range m.Seats {
		played.faults = append(played.faults, facts.Faults(seat))
	}
	return played
}

func (g *regathering) take(played regathered) (enough bool) {
	g.done++
	if played.err != nil {
		g.failed = append(g.failed, played.err)
		return false
	}
	g.unsaved = append(g.unsaved, played)
	g.mutex.Lock()
	defer g.mutex.Unlock()
	for seat, s := range played.Seats {
		if s.Faults == Uncounted {
			g.ledger.countFaults(&played.Match, s.Player, played.faults[seat])
		}
	}
	return false
}

func (g *regathering) save(ctx context.Context) error {
	if len(g.unsaved) > 0 && g.unwritable == nil {
		g.unwritable = g.store.addRegathered(ctx, g.unsaved)
	}
	for _, played := range g.unsaved {
		if g.unwritable != nil {
			g.unkept.Store(played.Number, played.facts)
		}
	}
	g.unsaved = nil
	if g.Options.Progress != nil {
		p := Progress{Matches: g.done, Share: float64(g.done) / float64(g.total)}
		if g.done > 0 {
			p.Left = time.Since(g.began) / time.Duration(g.done) * time.Duration(g.total-g.done)
		}
		g.Options.Progress(p)
	}
	return nil
}

func (s *store) addRegathered(ctx context.Context, matches []regathered) error {
	if err := s.upgradeIfAlone(ctx); err != nil {
		return err
	}
	return s.transact(ctx, func(w *writer) {
		for _, m := range matches {
			w.addFacts(m.Number, m.facts)
			for seat, faults := range m.faults {
				w.exec(`UPDATE seats SET faults = ? WHERE match = ? AND seat = ? AND faults IS NULL`,
					faults, m.Number, seat)
			}
		}
	})
}
