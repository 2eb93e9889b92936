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

// A table is who sat where in a match, which its facts do not say.
type table struct {
	pool    int16
	players []int16
}

func tableOf(m *Match) table {
	t := table{int16(m.Pool), make([]int16, len(m.Seats))}
	for seat, s := range m.Seats {
		t.players[seat] = int16(s.Player)
	}
	return t
}

// tables has one for each match so far. It must not be changed.
func (t *Tournament) tables() []table {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return slices.Clip(t.ledger.tables)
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
	if t.Spec.Format == Comparison && (player == Old || player == New) {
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
	tables, info := t.tables(), t.Game.Info()
	players := t.Players() // after the tables, so that it has all who sit at them
	var explainers []*explain.Explainer
	for _, player := range explained {
		explainers = append(explainers, explain.NewExplainer(info, players[player].Name))
	}
	m := explain.Match{Facts: new(explain.Facts)}
	saved, err := t.eachFacts(ctx, len(tables), func(number int, facts []byte) error {
		table, isUnpacked := tables[number], false
		for i, player := range explained {
			m.Seat = slices.Index(table.players, int16(player))
			if m.Seat < 0 {
				continue
			}
			if !isUnpacked {
				if err := m.Facts.Unpack(info, len(table.players), facts); err != nil {
					return damaged(fmt.Sprintf("match %d: %v", number+1, err))
				}
				isUnpacked = true
			}
			m.Number, m.Names = number, m.Names[:0]
			m.MapName, m.Map = t.poolMap(int(table.pool))
			for _, seated := range table.players {
				m.Names = append(m.Names, players[seated].Name)
			}
			explainers[i].Add(m)
		}
		return nil
	})
	for i, player := range explained {
		report := explainers[i].Report()
		for _, table := range tables[:saved] {
			if slices.Contains(table.players, int16(player)) {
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
