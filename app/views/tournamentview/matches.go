package tournamentview

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/arena/tournament"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

const pageSize = 200

// matches is the side panel. It lists the matches behind a table's cell, or a comparison's worst losses.
type matches struct {
	view    *View
	content fyne.CanvasObject
	about   *ui.Label
	choose  *ui.Button
	list    *ui.List

	filter      tournament.Filter
	showsLosses bool
	rows        []listed
	// hasMore says that a page was full. Otherwise rows has all before the match next.
	hasMore bool
	next    int
	loading ui.Task
}

type listed struct {
	tournament.Match
	// seat is the one that the row is about, or -1.
	seat int
	note string
	ink  ui.Ink
}

func newMatches(v *View) *matches {
	m := &matches{view: v, about: ui.NewParagraph("", ui.Style{Size: -1})}
	m.list = ui.NewList(func() int { return len(m.rows) + map[bool]int{true: 1}[m.hasMore] }, m.draw)
	m.list.RowHeight = 3.1
	m.list.OnActivate = m.activate
	m.list.Tip = m.tip
	m.choose = ui.NewButton(ui.Search, "Show", ui.Flat, m.showChoices)
	m.content = ui.Column(0, ui.Heading("MATCHES", m.choose), ui.Pad(10, 0, m.about),
		ui.Pad(0, 5, ui.Rule()), ui.Grow(m.list))
	m.showsLosses = v.report.Comparison != nil
	m.reset(tournament.All)
	return m
}

func (m *matches) show(filter tournament.Filter) {
	m.view.unmark()
	m.showsLosses = false
	m.reset(filter)
}

func (m *matches) reset(filter tournament.Filter) {
	m.loading.Cancel()
	m.filter = filter
	m.rows = nil
	m.hasMore = false
	m.next = filter.From
	m.list.Empty = ""
	m.about.Set(m.describe(), ui.Text)
	m.list.Mark(-1)
	m.list.Reveal(0)
	m.follow()
}

// follow adds the matches that the latest report has brought.
func (m *matches) follow() {
	r := m.view.report
	switch {
	case m.showsLosses:
		m.rows, m.list.Empty = nil, "It has lost no ground anywhere."
		for _, loss := range r.Comparison.Losses {
			old := loss.Twin.Seats[loss.Seat]
			m.rows = append(m.rows,
				listed{loss.Match, loss.Seat, "the old version there: " + describeResult(old), ui.Muted})
		}
		m.list.Refresh()
	case !m.hasMore && !m.loading.Busy():
		m.load()
	}
}

func (m *matches) load() {
	filter, known := m.filter, m.view.report.Matches
	filter.From = m.next
	ui.Start(&m.loading, func(ctx context.Context) ([]tournament.Match, error) {
		return m.view.Tournament.Matches(ctx, filter, pageSize)
	},
		func(found []tournament.Match, err error) {
			if err != nil {
				m.about.Set(err.Error(), ui.Danger)
				return
			}
			// The file may be ahead of the report, which does not yet know of every player in it.
			found = slices.DeleteFunc(found, func(match tournament.Match) bool { return match.Number >= known })
			m.hasMore = len(found) == pageSize
			m.next = max(known, m.next)
			if m.hasMore {
				m.next = found[pageSize-1].Number + 1
			}
			for _, match := range found {
				m.rows = append(m.rows, m.annotate(match))
			}
			m.list.Empty = "There are none."
			m.list.Refresh()
			if known < m.view.report.Matches {
				m.follow()
			}
		})
}

func describeResult(s tournament.Seat) string {
	return wording.Ordinal(s.Place) + ", " + wording.Count(s.Points, "point")
}

func (m *matches) name(player int) string { return m.view.report.Players[player].Name }

func (m *matches) annotate(match tournament.Match) listed {
	row := listed{Match: match, seat: match.SeatOf(m.filter.Player), note: "a draw", ink: ui.Muted}
	switch rival, winners := match.SeatOf(m.filter.Rival), match.Winners(); {
	case row.seat >= 0 && match.Seats[row.seat].Errors > 0:
		own := match.Seats[row.seat]
		row.note = strings.TrimSuffix(wording.Count(own.Errors, "error")+": "+own.FirstError, ": ")
		row.ink = ui.Danger
	case row.seat >= 0 && m.filter.Feat == tournament.Faulted:
		row.note = wording.Count(match.Seats[row.seat].Faults, "fault")
		row.ink = ui.Danger
	case rival >= 0:
		row.note = m.name(m.filter.Rival) + ": " + describeResult(match.Seats[rival])
	case len(winners) == 1:
		row.note = fmt.Sprintf("%s won in %s", m.name(winners[0]), wording.Count(match.Ticks, "tick"))
	}
	return row
}

var featWords = map[tournament.Feat]string{
	tournament.Played: "played", tournament.Won: "won", tournament.Killed: "made a kill",
	tournament.Erred:   "had errors",
	tournament.Faulted: "had faults", tournament.Ahead: "took more points", tournament.Behind: "took fewer points",
}

func (m *matches) describe() string {
	f := m.filter
	switch {
	case m.showsLosses:
		return "Where the new version lost most. Click one to watch it."
	case f.From > 0:
		return fmt.Sprintf("All, from match %d on.", f.From+1)
	case f.Player == tournament.Anyone:
		return "All of them. Click a figure for the matches behind it, and a match to watch it."
	}
	text := "Where " + m.name(f.Player) + " " + featWords[f.Feat]
	if f.Rival != tournament.Anyone {
		text += ", against " + m.name(f.Rival)
	}
	if f.Pool != tournament.Anywhere {
		text += ", on " + m.view.report.MapName(f.Pool)
	}
	return text + "."
}

func (m *matches) showChoices() {
	items := []*fyne.MenuItem{
		ui.CheckedItem("All matches", m.filter == tournament.All && !m.showsLosses, func() { m.show(tournament.All) }),
	}
	if m.view.report.Comparison != nil {
		items = append(items, ui.CheckedItem("Where the new version lost most", m.showsLosses, func() {
			m.showsLosses = true
			m.reset(tournament.All)
		}))
	}
	for feat := tournament.Played; feat <= tournament.Ahead && m.filter.Player != tournament.Anyone; feat++ {
		if narrowed := m.filter; feat < tournament.Behind || narrowed.Rival != tournament.Anyone {
			narrowed.Feat = feat
			items = append(items,
				ui.CheckedItem("Where it "+featWords[feat], feat == m.filter.Feat, func() { m.reset(narrowed) }))
		}
	}
	ui.ShowMenu(m.choose, items...)
}

func (m *matches) draw(index int, cells *ui.Cells) {
	if index == len(m.rows) {
		cells.Write("Show more…", ui.Style{Ink: ui.Info})
		return
	}
	row := m.rows[index]
	cells.Box = cells.Inset(0, 3)
	cells.Height /= 2
	cells.Text(ui.Box{X: cells.X, Y: cells.Y + cells.Height, Width: cells.Width, Height: cells.Height}, row.note,
		ui.Style{Ink: row.ink, Size: -2})
	if row.seat >= 0 {
		own, style := row.Seats[row.seat], ui.Style{Size: -1}
		if own.Place == 1 {
			style.Ink = ui.Gold
		}
		cells.WriteRight(describeResult(own), style)
	}
	cells.Write(fmt.Sprint("Match ", row.Number+1), ui.Style{})
	if row.Pool != tournament.Generated {
		cells.Write(m.view.report.MapName(row.Pool), ui.Style{Ink: ui.Muted, Size: -2})
	}
}

func (m *matches) tip(index int) string {
	if index == len(m.rows) {
		return ""
	}
	row := m.rows[index]
	lines := []string{fmt.Sprintf("Round %d, seed %d, %s", row.Round+1, row.Seed, m.view.report.MapName(row.Pool))}
	for _, seat := range slices.SortedStableFunc(slices.Values(row.Seats), func(a, b tournament.Seat) int {
		return a.Place - b.Place
	}) {
		lines = append(lines, m.name(seat.Player)+": "+describeResult(seat))
	}
	return strings.Join(lines, "\n")
}

func (m *matches) activate(index int, _ float32) {
	if index == len(m.rows) {
		m.load()
		return
	}
	m.list.Select(index)
	m.view.host.Watch(m.rows[index].Match, m.rows[index].seat)
}
