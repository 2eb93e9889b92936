package tournament

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"grimoire/arena/batch"
	"grimoire/arena/gamemap"
	"grimoire/arena/tournament/search"
)

// A trial is one match of a tuning's search. The file keeps only its values and points.
// A last row, with no points, holds the values that were chosen.
type trial struct {
	number int
	values []float64
	seat   Seat
}

// A searcher plays what is left of a tuning's search.
type searcher struct {
	*runner
	started int
	unsaved []trial
	// group is the round of the latest trial, and groupMap its map.
	group    round
	groupMap *gamemap.Map
	// broken counts the first trials, for as long as the bot never plays in them.
	broken  int
	failure error
}

// runSearch does nothing unless there is a search that is not over.
func (r *runner) runSearch(ctx context.Context) error {
	if r.search == nil || r.search.Over() {
		return nil
	}
	s := &searcher{runner: r, started: r.search.Played()}
	err := batch.Batch[trial]{Jobs: r.Jobs, Next: s.next, Take: s.take, Checkpoint: s.commit}.Run(ctx)
	if failed := s.commit(ctx); failed != nil {
		return failed
	}
	r.aheadOfFile = len(s.unsaved) > 0
	return cmp.Or(err, s.failure)
}

func (s *searcher) next(context.Context) (_ batch.Play[trial], _ time.Duration, err error) {
	next := trial{number: s.started, values: s.search.Trial(s.started)}
	if next.values == nil {
		return nil, 0, nil
	}
	s.started++
	if group := next.number / search.GroupSize; s.groupMap == nil || group != s.group.number {
		s.group = s.schedule.searchRound(group)
		if s.groupMap, err = s.freshMap(s.group); err != nil {
			return nil, 0, err
		}
	}
	f := s.fixture(s.group, s.groupMap, s.group.seatings[0])
	f.Number = next.number
	seat := f.SeatOf(Old)
	f.setup.Bots[seat] = f.setup.Bots[seat].Tuned(s.Spec.Search.unusual(next.values))
	play := s.start(f)
	return func(ctx context.Context) (trial, error) {
		_, err := play(ctx)
		next.seat = f.Seats[seat]
		return next, err
	}, 0, nil
}

func (s *searcher) take(played trial) (enough bool) {
	if played.seat.Broken && s.broken == played.number {
		s.broken++
	}
	if s.broken == search.GroupSize {
		s.failure = fmt.Errorf("%s fails before it gives an order: %s", s.entrants[Old].name, played.seat.FirstError)
		return true
	}
	s.unsaved = append(s.unsaved, played)
	s.search.Add(played.values, float64(played.seat.Points))
	return s.search.Over()
}

// commit writes the trials taken since the last call, and with the last of them the values that are chosen.
func (s *searcher) commit(ctx context.Context) error {
	// Nothing is stored until the bot has played, so that the same command fails in the same way.
	if len(s.unsaved) == 0 || s.broken >= s.search.Played() {
		return nil
	}
	trials, chosen := s.unsaved, []float64(nil)
	s.unsaved = nil
	if s.search.Over() {
		chosen = s.search.Best()
	}
	err := s.store.write(ctx, func(w *writer) {
		for _, played := range trials {
			w.addTrial(played.number, sql.NullInt64{Int64: int64(played.seat.Points), Valid: true}, played.values)
		}
		if chosen != nil {
			w.addTrial(s.Spec.Search.Matches, sql.NullInt64{}, chosen)
		}
	})
	if err != nil {
		return err
	}
	s.publishSearch(chosen)
	s.tellProgress()
	return nil
}

func (w *writer) addTrial(number int, points sql.NullInt64, values []float64) {
	text, _ := json.Marshal(values) // they are all finite
	w.exec(`INSERT INTO trials VALUES (?, ?, ?)`, number, points, string(text))
}

// loadSearch teaches a new search all that the file holds. It returns the chosen values, or nil if it is not over.
func (t *Tournament) loadSearch(ctx context.Context) (chosen []float64, err error) {
	spec, errMisfit := t.Spec.Search, damaged("its search does not fit its parameters")
	t.search = spec.start(t.Spec.Seed)
	err = t.store.each(ctx, `SELECT trial, points, params FROM trials ORDER BY trial`, func(rows *sql.Rows) error {
		var number int
		var points sql.NullInt64
		var text sql.RawBytes
		if err := rows.Scan(intScanner{&number}, &points, &text); err != nil {
			return err
		}
		var values []float64
		isInTurn := number == t.search.Played() && points.Valid != t.search.Over()
		if json.Unmarshal(text, &values) != nil || !isInTurn || !spec.holds(values) ||
			points.Int64 > maxPoints || points.Int64 < -maxPoints {
			return errMisfit
		}
		if points.Valid {
			t.search.Add(values, float64(points.Int64))
		} else {
			chosen = values
		}
		return nil
	})
	if err == nil && t.search.Over() && chosen == nil {
		err = errMisfit
	}
	return chosen, err
}

func (s *SearchSpec) holds(values []float64) bool {
	for i, value := range values {
		if i >= len(s.Params) || !s.Params[i].Holds(value) {
			return false
		}
	}
	return len(values) == len(s.Params)
}

// publishSearch lets reports see how far the search has come. Once values are chosen, the new version plays them.
func (t *Tournament) publishSearch(chosen []float64) {
	found := findingsOf(t.Spec.Search, t.search, chosen)
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.ledger.findings = found
	t.players = withChosenValues(t.players, found)
}

// withChosenValues leaves the players themselves alone, since others may be reading them.
func withChosenValues(players []Player, found *Findings) []Player {
	if found == nil || !found.Over {
		return players
	}
	tuned := players[New]
	players = slices.Clone(players)
	players[New] = newPlayer(tuned.Name, tuned.Entrant, tuned.Since, tuned.bot.Tuned(found.Changes()))
	return players
}
