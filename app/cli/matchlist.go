package cli

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"grimoire/arena/tournament"
	"grimoire/assets/wording"
)

// A matchList is which of a tournament's matches are to be listed, and in what order.
type matchList struct {
	all, reversed                     bool
	bot, rival, only, mapName, column string
	place                             int
}

var featNames = map[string]tournament.Feat{
	"won": tournament.Won, "lost": tournament.Lost, "drawn": tournament.Drew, "kills": tournament.Killed,
	"errors": tournament.Erred, "faults": tournament.Faulted, "ahead": tournament.Ahead, "behind": tournament.Behind,
}

var listFlags = []string{"list", "bot", "only", "place", "rival", "on", "sort", "reverse"}

func columnNames() (names []string) {
	for _, column := range tournament.Columns {
		names = append(names, string(column))
	}
	return names
}

func (l *matchList) addFlags(command *cobra.Command) {
	flags, feats := command.Flags(), slices.Sorted(maps.Keys(featNames))
	flags.BoolVar(&l.all, "list", false, "list the matches")
	flags.StringVar(&l.bot, "bot", "", "list the matches of `BOT`")
	flags.StringVar(&l.only, "only", "", "list only matches of a `KIND`: "+wording.List(feats, "or"))
	flags.IntVar(&l.place, "place", 0, "list the matches in which --bot finished in place `N`")
	flags.StringVar(&l.rival, "rival", "", "list the matches against `BOT`")
	flags.StringVar(&l.mapName, "on", "", "list the matches on the map called `NAME`")
	flags.StringVar(&l.column, "sort", string(tournament.ByNumber),
		"sort the list by `COLUMN`: "+wording.List(columnNames(), "or"))
	flags.BoolVar(&l.reversed, "reverse", false, "list the highest first")
	for _, name := range listFlags {
		for _, other := range []string{"match", "explain", "tables", "csv", "matches-csv", "html"} {
			if flags.Lookup(other) != nil {
				command.MarkFlagsMutuallyExclusive(name, other)
			}
		}
	}
}

func (*matchList) isWanted(command *cobra.Command) bool {
	return slices.ContainsFunc(listFlags, command.Flags().Changed)
}

// indexOfName finds a flag's value among the names that it may have, in any letter case. For none it returns unset.
func indexOfName(flag, name string, names []string, unset int) (int, error) {
	if name == "" {
		return unset, nil
	}
	index := slices.Index(names, name)
	if index < 0 {
		index = slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) })
	}
	if index < 0 {
		return unset, fmt.Errorf("--%s takes %s, not %q", flag,
			oneLine(wording.Clip(wording.List(names, "or"), 400)), name)
	}
	return index, nil
}

func (l *matchList) choice(
	t *tournament.Tournament, r *tournament.Report,
) (f tournament.Filter, order tournament.Order, err error) {
	player := func(name string) int {
		if name == "" {
			return tournament.Anyone
		}
		index, problem := t.FindPlayer(name)
		err = errors.Join(err, problem)
		return index
	}
	find := func(flag, name string, names []string, unset int) int {
		index, problem := indexOfName(flag, name, names, unset)
		err = errors.Join(err, problem)
		return index
	}
	f = tournament.Filter{
		Player: player(l.bot), Rival: player(l.rival),
		Pool: find("on", l.mapName, r.Maps, tournament.Anywhere), Place: l.place,
		Feat: featNames[strings.ToLower(l.only)],
	}
	find("only", l.only, slices.Sorted(maps.Keys(featNames)), 0)
	order = tournament.Order{By: tournament.Columns[find("sort", l.column, columnNames(), 0)], Descending: l.reversed}
	if len(r.Maps) == 1 { // generated maps have no index
		f.Pool = tournament.Anywhere
	}
	switch {
	case err != nil:
	case f.Place < 0:
		err = errors.New("--place counts from 1")
	case f.Player == tournament.Anyone && f.Place > 0:
		err = errors.New("--place needs --bot")
	case f.Player == tournament.Anyone && f.Feat.NeedsPlayer():
		err = fmt.Errorf("--only %s needs --bot", l.only)
	case f.Rival == tournament.Anyone && f.Feat.NeedsRival():
		err = fmt.Errorf("--only %s needs --rival", l.only)
	case f.Rival != tournament.Anyone && f.Rival == f.Player:
		err = errors.New("--rival must be another bot than --bot")
	}
	return f, order, err
}

// A listedMatch is a line of the list. Its keys are the columns that sort it.
type listedMatch struct {
	Match int    `json:"match"`
	Map   string `json:"map"`
	Ticks int    `json:"ticks"`
	// Winner is empty for a draw, and Faults nil if they were not counted.
	Winner string `json:"winner"`
	Place  int    `json:"place"`
	Points int    `json:"points"`
	Kills  int    `json:"kills"`
	Errors int    `json:"errors"`
	Faults *int   `json:"faults"`
}

func listMatch(r *tournament.Report, m tournament.Match, player int) listedMatch {
	own := m.Figures(player)
	row := listedMatch{
		Match: m.Number + 1, Map: r.MapName(m.Pool), Ticks: m.Ticks,
		Place: own.Place, Points: own.Points, Kills: own.Kills, Errors: own.Errors,
	}
	if winners := m.Winners(); len(winners) == 1 {
		row.Winner = r.Players[winners[0]].Name
	}
	if own.Faults != tournament.Uncounted {
		row.Faults = &own.Faults
	}
	return row
}

func (m listedMatch) line() string {
	winner, faults := oneLine(m.Winner), "?"
	if winner == "" {
		winner = "(draw)"
	}
	if m.Faults != nil {
		faults = fmt.Sprint(*m.Faults)
	}
	return fmt.Sprintf("%d\t%s\t%d\t%s\t%d\t%d\t%d\t%d\t%s", m.Match, oneLine(m.Map), m.Ticks, winner,
		m.Place, m.Points, m.Kills, m.Errors, faults)
}

func (l *matchList) print(command *cobra.Command, t *tournament.Tournament, asJSON bool) error {
	r := t.Report(0)
	filter, order, err := l.choice(t, r)
	if err != nil {
		return usageError{err}
	}
	numbers, err := t.List(command.Context(), filter, order)
	if err != nil {
		return err
	}
	table, encoder := newTable(command), jsonLines(command)
	if !asJSON {
		fmt.Fprintln(table, strings.ToUpper(strings.Join(columnNames(), "\t")))
	}
	const pageSize = 1000
	for page := range slices.Chunk(numbers, pageSize) {
		matches, err := t.Numbered(command.Context(), page)
		if err != nil {
			return err
		}
		for _, m := range matches {
			if row := listMatch(r, m, filter.Player); !asJSON {
				fmt.Fprintln(table, row.line())
			} else if err := encoder.Encode(row); err != nil {
				return err
			}
		}
	}
	if !asJSON {
		fmt.Fprintf(table, "%d of %s\n", len(numbers), wording.Count(r.Matches, "match"))
	}
	return table.Flush()
}
