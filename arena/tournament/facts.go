package tournament

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"grimoire/arena/explain"
	"grimoire/arena/gamemap"
	"grimoire/assets/wording"
)

// seatings holds the map and the players of every match, which its facts do not say, in a few bytes each.
type seatings struct {
	// Each match has a number for its map, and then one for each of so many seats, or Nobody.
	seats   int
	numbers []int16
}

func (s *seatings) add(m *Match) {
	s.numbers = append(s.numbers, int16(m.Pool))
	for _, seat := range m.Seats {
		s.numbers = append(s.numbers, int16(seat.Player))
	}
	for range s.seats - len(m.Seats) {
		s.numbers = append(s.numbers, Nobody)
	}
}

func (s *seatings) count() int { return len(s.numbers) / (s.seats + 1) }

func (s *seatings) of(match int) (pool int, players []int16) {
	own := s.numbers[match*(s.seats+1):][:s.seats+1]
	if empty := slices.Index(own[1:], Nobody); empty >= 0 {
		own = own[:1+empty]
	}
	return int(own[0]), own[1:]
}

// has reports whether a match is seated as it was when it was added.
func (s *seatings) has(m *Match) bool {
	pool, players := s.of(m.Number)
	return pool == m.Pool &&
		slices.EqualFunc(players, m.Seats, func(p int16, s Seat) bool { return int(p) == s.Player })
}

// seatings returns those so far. They must not be changed.
func (t *Tournament) seatings() *seatings {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return new(t.ledger.seatings)
}

func (w *writer) addFacts(match int, facts []byte) {
	if facts != nil {
		w.exec(`INSERT OR REPLACE INTO facts VALUES (?, ?, ?)`, match, explain.Version, facts)
	}
}

// FindPlayer returns the player that a user means: by its name, its bot's file, or in a comparison OLD or NEW.
func (t *Tournament) FindPlayer(name string) (int, error) {
	players := t.Players()
	var names []string
	for _, p := range players {
		names = append(names, p.Name)
	}
	if i := slices.Index(names, name); i >= 0 {
		return i, nil
	}
	if t.Spec.Format == Comparison && (strings.EqualFold(name, "old") || strings.EqualFold(name, "new")) {
		return map[string]int{"old": Old, "new": New}[strings.ToLower(name)], nil
	}
	if i := slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) }); i >= 0 {
		return i, nil
	}
	origin := t.originOfFile(name)
	if i := slices.IndexFunc(t.entrants, func(e entrant) bool { return e.origin == origin }); i >= 0 {
		return i, nil
	}
	const mostNamed = 20
	hint := cmp.Or(wording.DidYouMean(name, names), "; it has "+wording.List(names[:min(len(names), mostNamed)], "and"))
	return 0, t.fileError(fmt.Errorf("it has no bot called %q%s", wording.Clip(name, 80), hint))
}

// Explain tells why a player loses, and in a comparison what changed. It plays nothing: matches that were stored
// without facts count as missing until GatherFacts has run. It may be called during a Run.
func (t *Tournament) Explain(ctx context.Context, player int) (*explain.Report, error) {
	explained := []int{player}
	if t.Spec.ComparesVersions() && (player == Old || player == New) {
		explained = []int{Old, New}
	}
	reports, err := t.explain(ctx, explained)
	if err != nil {
		return nil, t.fileError(err)
	}
	if len(reports) == 2 {
		explain.Compare(reports[Old], reports[New])
	}
	return reports[slices.Index(explained, player)], nil
}

func (t *Tournament) explain(ctx context.Context, explained []int) (reports []*explain.Report, err error) {
	seatings, info := t.seatings(), t.Game.Info()
	players := t.Players() // after the seatings, so that it has all who are seated
	var explainers []*explain.Explainer
	for _, player := range explained {
		explainers = append(explainers, explain.NewExplainer(info, players[player].Name))
	}
	m := explain.Match{Facts: new(explain.Facts)}
	saved, err := t.eachFacts(ctx, seatings.count(), func(number int, facts []byte) error {
		pool, table := seatings.of(number)
		isUnpacked := false
		for i, player := range explained {
			m.Seat = slices.Index(table, int16(player))
			if m.Seat < 0 {
				continue
			}
			if !isUnpacked {
				if err := m.Facts.Unpack(info, len(table), facts); err != nil {
					return damaged(fmt.Sprintf("match %d: %v", number+1, err))
				}
				isUnpacked = true
			}
			m.Number, m.Names = number, m.Names[:0]
			m.MapName, m.Map = t.poolMap(pool)
			for _, seated := range table {
				m.Names = append(m.Names, players[seated].Name)
			}
			explainers[i].Add(m)
		}
		return nil
	})
	for i, player := range explained {
		report := explainers[i].Report()
		for match := range saved {
			if _, table := seatings.of(match); slices.Contains(table, int16(player)) {
				report.Missing++
			}
		}
		report.Missing -= report.Matches
		reports = append(reports, report)
	}
	return reports, err
}

func (t *Tournament) poolMap(pool int) (name string, m *gamemap.Map) {
	if pool == Generated {
		return generatedName, nil
	}
	return t.pool[pool].name, t.pool[pool].Map
}

// eachFacts visits, in order, those of the first so many matches that have facts. It returns how many of those matches
// are in the file. visit must not use the file, or keep the bytes.
func (t *Tournament) eachFacts(
	ctx context.Context, matches int, visit func(match int, facts []byte) error,
) (saved int, err error) {
	query := `SELECT match, CASE version WHEN ? THEN data END FROM matches LEFT JOIN ` + t.store.facts() +
		` USING (match) WHERE match < ? ORDER BY match`
	var match int
	var facts sql.RawBytes
	err = t.store.each(ctx, query, func(rows *sql.Rows) error {
		if err := rows.Scan(intScanner{&match}, &facts); err != nil || match != saved {
			return cmp.Or(err, errOffSchedule)
		}
		saved++
		if unkept, found := t.unkept.Load(match); found {
			facts, _ = unkept.([]byte)
		}
		if len(facts) == 0 {
			return nil
		}
		return visit(match, facts)
	}, explain.Version, matches)
	return saved, err
}
