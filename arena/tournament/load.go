package tournament

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/mapfile"
)

// load reads the file, and trusts none of it. Once there is a ledger, it reads only the players and matches again.
func (t *Tournament) load(ctx context.Context) error {
	return t.store.snapshot(ctx, func() error { return t.read(ctx) })
}

// The longest name, hash and error that a file may hold.
// Unlike code, these are copied into every report or page of matches.
const (
	maxNameBytes  = 1 << 10
	maxErrorBytes = 16 << 10
)

// maxPoints keeps totals from overflowing.
const maxPoints = 1 << 40

var errLongName = damaged("a name is too long")

func (t *Tournament) read(ctx context.Context) error {
	if t.ledger == nil {
		if err := t.loadPlan(ctx); err != nil {
			return err
		}
	}
	players, err := t.loadPlayers(ctx)
	if err != nil {
		return err
	}
	l := newLedger(&t.Spec)
	if t.Spec.Search != nil {
		chosen, err := t.loadSearch(ctx)
		if err != nil {
			return err
		}
		l.findings = findingsOf(t.Spec.Search, t.search, chosen)
		players = withChosenValues(players, l.findings)
	}
	for i := range players {
		l.enrol(players[:i+1])
	}
	err = t.eachMatch(ctx, "1", nil, func(m Match) error {
		if !t.fits(&m, l) {
			return damaged(fmt.Sprintf("match %d does not fit the rest", m.Number+1))
		}
		l.add(m)
		return nil
	})
	var stored int
	if err = cmp.Or(err, t.store.row(ctx, `SELECT count(*) FROM matches`).Scan(&stored)); err != nil {
		return err
	} else if stored != l.matches {
		return damaged("a match has no seats")
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.players, t.ledger = players, l
	return nil
}

func (t *Tournament) loadPlan(ctx context.Context) (err error) {
	var spec string
	if err := t.store.row(ctx, `SELECT spec FROM tournament`).Scan(&spec); err != nil &&
		!errors.Is(err, sql.ErrNoRows) {
		return err
	}
	t.Spec = Spec{}
	t.entrants = nil
	t.pool = nil
	t.mapOrigins = nil
	if json.Unmarshal([]byte(spec), &t.Spec) != nil {
		return damaged("its settings cannot be read")
	}
	if t.Game, err = t.catalog.Find(t.Spec.Game); err != nil {
		return err
	}
	t.Spec.Settings = t.Spec.Settings.WithDefaults(t.Game)
	err = t.store.each(ctx, `SELECT name, origin FROM entrants ORDER BY entrant LIMIT ?`, func(rows *sql.Rows) error {
		var e entrant
		err := rows.Scan(&e.name, &e.origin)
		t.entrants = append(t.entrants, e)
		if len(e.name) > maxNameBytes {
			return errLongName
		}
		return err
	}, MaxBots+1)
	err = cmp.Or(err,
		t.store.each(ctx, `SELECT name, origin, text FROM maps ORDER BY map LIMIT ?`, func(rows *sql.Rows) error {
			var name, origin, text string
			if err := rows.Scan(&name, &origin, &text); err != nil {
				return err
			}
			if len(name) > maxNameBytes {
				return errLongName
			}
			m, err := t.parseMap(text)
			t.pool = append(t.pool, poolMap{name, m})
			t.mapOrigins = append(t.mapOrigins, origin)
			return err
		}, MaxMaps+1))
	if err != nil {
		return err
	}
	if err := t.Spec.check(t.Game, len(t.entrants), len(t.pool)); err != nil {
		return damaged(err.Error())
	}
	if (t.Spec.Search != nil) != (t.store.format.Load() >= searchFormat) {
		return damaged("its settings do not fit its format")
	}
	return nil
}

func (t *Tournament) parseMap(text string) (*gamemap.Map, error) {
	m, game, problems := mapfile.Check(t.catalog, "a map", text)
	if err := problems.Err(); err != nil {
		return nil, damaged(err.Error())
	} else if game != t.Game {
		return nil, damaged("a map is for another game")
	}
	return m, nil
}

func (t *Tournament) generatedMap(ctx context.Context, round int) (*gamemap.Map, error) {
	var text string
	if err := t.store.row(ctx, `SELECT text FROM generated_maps WHERE round = ?`, round).
		Scan(&text); errors.Is(err, sql.ErrNoRows) {
		return nil, damaged(fmt.Sprintf("round %d has no map", round+1))
	} else if err != nil {
		return nil, err
	}
	return t.parseMap(text)
}

func (t *Tournament) loadPlayers(ctx context.Context) (players []Player, err error) {
	err = t.store.each(ctx, `SELECT player, entrant, name, since, entry FROM players ORDER BY player`,
		func(rows *sql.Rows) error {
			var number int
			p := Player{bot: botcode.Bot{Files: map[string]string{}, Edition: t.Spec.Edition}}
			if err := rows.Scan(&number, &p.Entrant, &p.Name, &p.Since, &p.bot.Entry); err != nil {
				return err
			}
			if len(p.Name) > maxNameBytes || len(p.bot.Entry) > maxNameBytes {
				return errLongName
			}
			p.bot.Outside = p.bot.Entry == ""
			p.bot.Params = t.Spec.valuesOf(p.Entrant)
			isFirstVersion := number < len(t.entrants)
			if number != len(players) || number == MaxVersions || p.Entrant < 0 || p.Entrant >= len(t.entrants) ||
				isFirstVersion && (p.Entrant != number || p.Since != 0) || !isFirstVersion && !t.Spec.Live {
				return damaged("its players do not fit its bots")
			}
			players = append(players, p)
			return nil
		})
	err = cmp.Or(err, t.store.each(ctx, `SELECT player, name, text FROM files`, func(rows *sql.Rows) error {
		var player int
		var name, text string
		if err := rows.Scan(&player, &name, &text); err != nil || player < 0 || player >= len(players) {
			return cmp.Or(err, damaged("a file belongs to no bot"))
		}
		players[player].bot.Files[name] = text
		return players[player].bot.CheckFiles()
	}))
	if err == nil && len(players) < len(t.entrants) {
		err = damaged("a bot has no code")
	}
	for i, p := range players {
		players[i] = newPlayer(p.Name, p.Entrant, p.Since, p.bot)
	}
	return players, err
}

// fits reports whether a match could follow those in a ledger.
func (t *Tournament) fits(m *Match, l *ledger) bool {
	inTurn := m.Number == l.matches && m.Round >= l.last.Round && m.Round <= min(l.last.Round+1, m.Number)
	onAMap := m.Pool >= 0 && m.Pool < len(t.pool) || m.Pool == Generated && len(t.pool) == 0
	if t.Spec.Format == Comparison {
		inTurn = inTurn && max(m.SeatOf(Old), m.SeatOf(New)) >= 0 && (m.Number%2 == 0 || arePair(&l.last, m))
	}
	if l.findings != nil {
		inTurn = inTurn && l.findings.Over
	}
	return inTurn && !l.isFull(len(t.entrants)) && onAMap && m.isPossible(t.Spec.Seats, len(l.accounts))
}

// isPossible reports whether a table of at most so many seats, among so many players, could have had this result.
func (m *Match) isPossible(seats, players int) bool {
	for i, s := range m.Seats {
		isSeated := s.Player >= 0 && s.Player < players && m.SeatOf(s.Player) == i
		isPlaced := s.Place >= 1 && s.Place <= len(m.Seats)
		isCounted := min(s.Kills, s.Errors, s.Late) >= 0 && s.Faults >= Uncounted
		if !isSeated || !isPlaced || !isCounted || s.Points > maxPoints || s.Points < -maxPoints ||
			len(s.FirstError) > maxErrorBytes {
			return false
		}
	}
	return len(m.Seats) >= 2 && len(m.Seats) <= seats && m.Ticks >= 0 && len(m.Hash) <= maxNameBytes
}

// eachMatch visits, in order, the matches that pass a condition. visit must not use the file.
func (t *Tournament) eachMatch(ctx context.Context, condition string, args []any, visit func(Match) error) error {
	var m Match
	query := `SELECT match, round, map, seed, ticks, hash, player, place, points, kills, errors, first_error,
		coalesce(faults, -1), late, broken FROM matches JOIN ` + t.store.seats() + ` USING (match)
		WHERE ` + condition + ` ORDER BY match, seat`
	var row Match
	var s Seat
	columns := []any{intScanner{&row.Number}, intScanner{&row.Round}, intScanner{&row.Pool}, &row.Seed,
		intScanner{&row.Ticks}, &row.Hash,
		intScanner{&s.Player}, intScanner{&s.Place}, intScanner{&s.Points}, intScanner{&s.Kills},
		intScanner{&s.Errors}, &s.FirstError,
		intScanner{&s.Faults}, intScanner{&s.Late}, &s.Broken}
	err := t.store.each(ctx, query, func(rows *sql.Rows) error {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		if s.Faults == Uncounted && t.Game.Abilities().Minions == nil {
			s.Faults = 0
		}
		if m.Seats != nil && row.Number != m.Number || len(m.Seats) > t.Spec.Seats {
			if err := visit(m); err != nil {
				return err
			}
			m.Seats = nil
		}
		if m.Seats == nil {
			m.Seats = make([]Seat, 0, t.Spec.Seats)
			m = row
		}
		m.Seats = append(m.Seats, s)
		return nil
	}, args...)
	if err == nil && m.Seats != nil {
		err = visit(m)
	}
	return err
}
