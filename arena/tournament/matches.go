package tournament

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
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
	// Lost is any place but the first, as in an explanation. Drew is a first place that was shared.
	Lost
	Drew
)

// A Filter picks matches.
type Filter struct {
	Player, Rival int
	Feat          Feat
	// Place is where the player finished, or 0 for anywhere.
	Place int
	// Pool indexes the named maps, or is Generated or Anywhere.
	Pool int
	// From is the first match to consider.
	From int
}

// All picks every match.
var All = Filter{Player: Anyone, Rival: Anyone, Pool: Anywhere}

const (
	rivalsPoints = "(SELECT points FROM seats WHERE match = own.match AND player = ?3)"
	firstPlaces  = "(SELECT count(*) FROM seats WHERE match = own.match AND place = 1)"
)

var feats = map[Feat]string{
	Played: "1", Killed: "own.kills > 0", Erred: "own.errors > 0", Faulted: "own.faults > 0",
	Behind: "own.points < " + rivalsPoints, Ahead: "own.points > " + rivalsPoints,
	Lost: "own.place > 1",
	Won:  "own.place = 1 AND " + firstPlaces + " = 1", Drew: "own.place = 1 AND " + firstPlaces + " > 1",
}

// NeedsPlayer reports whether the feat says nothing of a match unless the filter has a player.
func (f Feat) NeedsPlayer() bool {
	return f != Played && f != Killed && f != Erred && f != Faulted && f != Drew
}

// NeedsRival reports whether the filter must have a rival too.
func (f Feat) NeedsRival() bool { return f == Behind || f == Ahead }

// query selects the numbers of the matches that a filter picks. Its arguments are the first six.
func (f Filter) query(s *store) (string, []any) {
	return `SELECT own.match FROM ` + s.seats() + ` own WHERE own.match >= ?1
		AND (?2 < 0 OR own.player = ?2) AND (?3 < 0 OR ` + rivalsPoints + ` IS NOT NULL)
		AND (?4 = ?5 OR (SELECT map FROM matches WHERE match = own.match) = ?4)
		AND (?6 = 0 OR own.place = ?6) AND ` + feats[f.Feat] + ` GROUP BY own.match`,
		[]any{f.From, f.Player, f.Rival, f.Pool, Anywhere, f.Place}
}

// A Column is a figure by which matches can be sorted. Those of a seat are the filter's player's. With no player
// they are the best place, the most points, and everyone's kills, errors and faults together.
type Column string

// The columns.
const (
	ByNumber Column = "match"
	ByMap    Column = "map"
	ByTicks  Column = "ticks"
	ByWinner Column = "winner"
	ByPlace  Column = "place"
	ByPoints Column = "points"
	ByKills  Column = "kills"
	ByErrors Column = "errors"
	ByFaults Column = "faults"
)

// Columns lists them all.
var Columns = []Column{ByNumber, ByMap, ByTicks, ByWinner, ByPlace, ByPoints, ByKills, ByErrors, ByFaults}

// An Order sorts matches. Equals stay as they were played, and so does everything in the zero value.
type Order struct {
	By         Column
	Descending bool
}

func (o Order) clause(s *store) string {
	ofSeats := func(figure string) string {
		return `(SELECT ` + figure + ` FROM ` + s.seats() + ` WHERE match = own.match AND (?2 < 0 OR player = ?2))`
	}
	key := cmp.Or(map[Column]string{
		ByMap:   `(SELECT name FROM matches JOIN maps USING (map) WHERE match = own.match)`,
		ByTicks: `(SELECT ticks FROM matches WHERE match = own.match)`,
		ByWinner: `(SELECT iif(count(*) = 1, name, NULL) FROM seats JOIN players USING (player)
			WHERE match = own.match AND place = 1)`,
		ByPlace: ofSeats("min(place)"), ByPoints: ofSeats("max(points)"), ByKills: ofSeats("sum(kills)"),
		ByErrors: ofSeats("sum(errors)"), ByFaults: ofSeats("sum(faults)"),
	}[o.By], "own.match")
	if o.Descending {
		key += " DESC"
	}
	return ` ORDER BY ` + key + ` NULLS LAST, own.match`
}

// Figures returns what the columns of a seat hold for a player, or for Anyone.
func (m *Match) Figures(player int) Seat {
	if seat := m.SeatOf(player); seat >= 0 {
		return m.Seats[seat]
	}
	all := Seat{Player: Anyone, Place: m.Seats[0].Place, Points: m.Seats[0].Points}
	for _, s := range m.Seats {
		all.Place = min(all.Place, s.Place)
		all.Points = max(all.Points, s.Points)
		all.Kills += s.Kills
		all.Errors += s.Errors
		all.Faults = max(all.Faults+s.Faults, Uncounted)
	}
	return all
}

// List returns the numbers of the matches that a filter picks. Numbered reads as many of them as are wanted.
func (t *Tournament) List(ctx context.Context, f Filter, order Order) (numbers []int, err error) {
	query, args := f.query(t.store)
	err = t.store.each(ctx, query+order.clause(t.store), func(rows *sql.Rows) error {
		var number int
		err := rows.Scan(intScanner{&number})
		numbers = append(numbers, number)
		return err
	}, args...)
	if err != nil {
		return nil, t.fileError(err)
	}
	return numbers, nil
}

// Numbered returns some matches, in the order of their numbers in a list. It leaves out any that the file lacks.
func (t *Tournament) Numbered(ctx context.Context, numbers []int) ([]Match, error) {
	var list []string
	position := map[int]int{}
	for i, number := range numbers {
		list = append(list, strconv.Itoa(number))
		position[number] = i
	}
	found, err := t.matchesIn(ctx, strings.Join(list, ","), nil)
	slices.SortFunc(found, func(a, b Match) int { return position[a.Number] - position[b.Number] })
	return found, err
}

// Matches returns, in order, up to some of the matches that a filter picks.
func (t *Tournament) Matches(ctx context.Context, f Filter, most int) ([]Match, error) {
	query, args := f.query(t.store)
	return t.matchesIn(ctx, query+` ORDER BY own.match LIMIT ?7`, append(args, most))
}

func (t *Tournament) matchesIn(ctx context.Context, numbers string, args []any) (found []Match, err error) {
	players := len(t.Players())
	err = t.eachMatch(ctx, "match IN ("+numbers+")", args,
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

// Code is the player's bot, as it was stored. It must not be changed.
func (p Player) Code() botcode.Bot { return p.bot }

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
