package tournamentview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/arena/tournament"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A matchColumn is one of the figures at the right of a match's row.
type matchColumn struct {
	by tournament.Column
	// width is in ems.
	width float32
}

// columns are from right to left. One that sorts the list is always among them.
func (m *matches) columns() []matchColumn {
	first := matchColumn{tournament.ByTicks, 3.3}
	switch m.order.By {
	case tournament.ByKills, tournament.ByErrors, tournament.ByFaults:
		first = matchColumn{m.order.By, 4}
	default:
	}
	if m.filter.Player == tournament.Anyone {
		return []matchColumn{{tournament.ByPoints, 4}, {tournament.ByWinner, 5}, first}
	}
	return []matchColumn{{tournament.ByPoints, 4}, {tournament.ByPlace, 3.5}, first}
}

// rowInset is what a list leaves at either side of its cells.
const rowInset = 10

func (m *matches) drawHeader(d *ui.Drawing, width float32) float32 {
	height := 1.8 * ui.Em()
	cells := ui.NewCells(d, ui.NewBox(0, 0, width, height).Inset(rowInset, 0))
	title := func(box ui.Box, by tournament.Column, style ui.Style) {
		text := strings.ToUpper(string(by))
		if by == m.sortedBy() {
			style.Ink = ui.Accent
			arrow, textWidth := ui.NewBox(0, 0, 9, height), style.Measure(text).Width
			arrow.X = box.X + textWidth + 1
			if style.Align == fyne.TextAlignTrailing {
				arrow.X = box.Right() - textWidth - arrow.Width - 1
			}
			d.Polygon(arrow.Square(8), 3, map[bool]float32{true: 180}[m.order.Descending], ui.Accent)
		}
		d.Text(box, text, style)
		m.header.AddLink(ui.Link{Box: box.Inset(-3, 1), Tip: "Sort by " + string(by), Open: func() { m.sortBy(by) }})
	}
	for _, column := range m.columns() {
		title(cells.TakeRight(column.width), column.by, headerFigure)
	}
	title(cells.Box, tournament.ByNumber, ui.Caption)
	return height
}

func (m *matches) draw(row int, cells *ui.Cells) {
	match, isRead := m.matchAt(row)
	cells.Box = cells.Inset(0, 3)
	cells.Height /= 2
	if isRead {
		below := ui.NewCells(cells.Drawing, ui.NewBox(cells.X, cells.Bottom(), cells.Width, cells.Height))
		if len(m.view.report.Maps) > 1 {
			below.WriteRight(wording.Clip(m.view.report.MapName(match.Pool), 16), ui.Style{Ink: ui.Faint, Size: -2})
		}
		note, ink := m.note(match)
		below.Write(note, ui.Style{Ink: ink, Size: -2})
		for _, column := range m.columns() {
			text, ink := m.figure(match, column.by)
			cells.Text(cells.TakeRight(column.width), text, ui.Style{Ink: ink, Size: -1, Align: fyne.TextAlignTrailing})
		}
	}
	text := fmt.Sprint("Match ", m.numbers[row]+1)
	if (ui.Style{}).Measure(fmt.Sprint("Match ", m.covered)).Width > cells.Width+12 {
		text = fmt.Sprint("#", m.numbers[row]+1)
	}
	cells.Width += 12 // the figure beside it is short
	cells.Write(text, ui.Style{})
}

func (m *matches) figure(match tournament.Match, column tournament.Column) (string, ui.Ink) {
	own := match.Figures(m.filter.Player)
	switch winners := match.Winners(); {
	case column == tournament.ByWinner && len(winners) == 1:
		return m.name(winners[0]), ui.Gold
	case column == tournament.ByWinner:
		return "a draw", ui.Muted
	case column == tournament.ByPlace && own.Place == 1:
		return wording.Ordinal(own.Place), ui.Gold
	case column == tournament.ByPlace:
		return wording.Ordinal(own.Place), ui.Text
	case column == tournament.ByPoints:
		return strconv.Itoa(own.Points), ui.Text
	case column == tournament.ByFaults && own.Faults == tournament.Uncounted:
		return "?", ui.Muted
	}
	return strconv.Itoa(map[tournament.Column]int{
		tournament.ByTicks: match.Ticks, tournament.ByKills: own.Kills,
		tournament.ByErrors: own.Errors, tournament.ByFaults: own.Faults,
	}[column]), ui.Muted
}

func describeResult(s tournament.Seat) string {
	return wording.Ordinal(s.Place) + ", " + wording.Count(s.Points, "point")
}

func (m *matches) name(player int) string { return m.view.report.Players[player].Name }

// note is the second line of a row.
func (m *matches) note(match tournament.Match) (string, ui.Ink) {
	own, note := match.Figures(m.filter.Player), m.sightingOf(match.Number).Note
	switch rival, winners := match.SeatOf(m.filter.Rival), match.Winners(); {
	case note != "":
		return note, ui.Muted
	case own.Faults > 0 && m.filter.Feat == tournament.Faulted:
		return wording.Count(own.Faults, "fault"), ui.Danger
	case own.Errors > 0 && (own.Player != tournament.Anyone || m.filter.Feat == tournament.Erred):
		return strings.TrimSuffix(wording.Count(own.Errors, "error")+": "+own.FirstError, ": "), ui.Danger
	case rival >= 0:
		return m.name(m.filter.Rival) + ": " + describeResult(match.Seats[rival]), ui.Muted
	case len(winners) == 1 && own.Player != tournament.Anyone && winners[0] != own.Player:
		return m.name(winners[0]) + " won", ui.Muted
	}
	var others []string
	for _, seat := range byPlace(match) {
		if seat.Player != own.Player {
			others = append(others, m.name(seat.Player))
		}
	}
	if own.Player == tournament.Anyone {
		return strings.Join(others, ", "), ui.Muted
	}
	return "against " + wording.List(others, "and"), ui.Muted
}

func byPlace(match tournament.Match) []tournament.Seat {
	return slices.SortedStableFunc(slices.Values(match.Seats), func(a, b tournament.Seat) int {
		return a.Place - b.Place
	})
}

func (m *matches) tip(row int) string {
	match, isRead := m.matchAt(row)
	if !isRead {
		return ""
	}
	lines := []string{
		fmt.Sprintf("Round %d, seed %d, %s", match.Round+1, match.Seed, m.view.report.MapName(match.Pool)),
	}
	for _, seat := range byPlace(match) {
		lines = append(lines, m.name(seat.Player)+": "+describeResult(seat))
	}
	return strings.Join(lines, "\n")
}
