package tournament

import (
	"context"
	"errors"
	"fmt"

	"grimoire/arena"
	"grimoire/arena/gamemap"
	"grimoire/arena/worker"
)

// Anyone and Anywhere leave part of a Filter open.
const (
	Anyone   = -1
	Anywhere = -2
)

// A Feat picks those of a player's matches in which something happened to it, such as a win.
type Feat uint8

// The feats.
const (
	Played Feat = iota
	Won
	Killed
	Erred
	Faulted
	// Behind and Ahead are of the filter's rival, in points.
	Behind
	Ahead
)

// A Filter picks matches.
type Filter struct {
	Player, Rival int
	Feat          Feat
	// Pool indexes the named maps, or is Generated or Anywhere.
	Pool int
	// From is the first match to consider.
	From int
}

// All picks every match.
var All = Filter{Player: Anyone, Rival: Anyone, Pool: Anywhere}

const rivalsPoints = "(SELECT points FROM seats WHERE match = own.match AND player = ?3)"

var feats = map[Feat]string{
	Played: "1", Killed: "own.kills > 0", Erred: "own.errors > 0", Faulted: "own.faults > 0",
	Behind: "own.points < " + rivalsPoints, Ahead: "own.points > " + rivalsPoints,
	Won: "own.place = 1 AND (SELECT count(*) FROM seats WHERE match = own.match AND place = 1) = 1",
}

// Matches returns, in order, up to some of the matches that a filter picks.
func (t *Tournament) Matches(ctx context.Context, f Filter, most int) (found []Match, err error) {
	picked := `SELECT DISTINCT own.match FROM ` + t.store.seats() + ` own WHERE own.match >= ?1
		AND (?2 < 0 OR own.player = ?2) AND (?3 < 0 OR ` + rivalsPoints + ` IS NOT NULL)
		AND (?4 = ?5 OR (SELECT map FROM matches WHERE match = own.match) = ?4) AND ` +
		feats[f.Feat] + ` ORDER BY own.match LIMIT ?6`
	players := len(t.Players())
	err = t.eachMatch(ctx, "match IN ("+picked+")", []any{f.From, f.Player, f.Rival, f.Pool, Anywhere, most},
		func(m Match) error {
			for _, seat := range m.Seats {
				if seat.Player < 0 || seat.Player >= players || m.Pool < Generated || m.Pool >= max(len(t.pool), 1) {
					return nil // another Grimoire has added it since the file was read
				}
			}
			found = append(found, m)
			return nil
		})
	if err != nil {
		return nil, t.fileError(err)
	}
	return found, nil
}

// Replay plays one of the matches again from the stored bots, and checks that it ends as it did.
// One with an outside bot is read instead.
func (t *Tournament) Replay(ctx context.Context, pool *worker.Pool, number int) (*arena.Record, error) {
	filter := All
	filter.From = number
	found, err := t.Matches(ctx, filter, 1)
	if err != nil {
		return nil, err
	}
	if len(found) == 0 || found[0].Number != number {
		return nil, t.fileError(fmt.Errorf("it has no match %d", number+1))
	}
	if t.hasOutsiders(found[0]) {
		return t.storedReplay(ctx, found[0])
	}
	setup, err := t.setupOf(ctx, found[0])
	if err != nil {
		return nil, t.fileError(err)
	}
	record, err := pool.Play(ctx, t.Game, setup, nil)
	if err == nil && record.Result.Hash != found[0].Hash {
		return nil, t.fileError(fmt.Errorf("match %d: %w", number+1, errOtherCourse))
	}
	return record, err
}

var errOtherCourse = errors.New("played again, it takes another course than the stored one")

func (t *Tournament) setupOf(ctx context.Context, m Match) (setup arena.Setup, err error) {
	var played *gamemap.Map
	if len(t.pool) > 0 {
		played = t.pool[max(m.Pool, 0)].Map
	} else if played, err = t.generatedMap(ctx, m.Round); err != nil {
		return setup, err
	}
	var seating []int
	for _, seat := range m.Seats {
		seating = append(seating, seat.Player)
	}
	setup = t.setup(played, m.Seed, seating)
	err = t.checkRules()
	if err == nil {
		err = setup.Check(t.Game)
	}
	return setup, err
}
