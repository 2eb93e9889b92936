package tournamentview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"grimoire/arena/tournament"
	"grimoire/assets/tunable"
	"grimoire/editor/ui"
)

// A column is one column of the standings.
type column struct {
	title, about string
	width        float32
	feat         tournament.Feat
	// value sorts the rows. The first column has none, and keeps their ranks.
	value func(*tournament.Standing) float64
	// text is nil for a column that is drawn.
	text func(*tournament.Report, *tournament.Standing) string
}

const (
	nameWidth = 11
	// The rating's interval is drawn, and the last column leads to the page of why the bot loses.
	ratingColumn, intervalColumn, whyColumn = 8, 9, 10
)

// total is the column of one of a standing's sums.
func total(title, about string, width float32, feat tournament.Feat, sum func(*tournament.Standing) float64) column {
	text := func(_ *tournament.Report, s *tournament.Standing) string { return tournament.Figure(sum(s)) }
	return column{title, about, width, feat, sum, text}
}

var columns = []column{
	{title: "BOT", about: "In order of rank.", width: nameWidth},
	total("PLAYED", "How many matches it has played.", 4.5, tournament.Played,
		func(s *tournament.Standing) float64 { return float64(s.Matches) }),
	total("POINTS", "Its points in all. Copies of one bot share theirs equally.", 4.6, tournament.Played,
		func(s *tournament.Standing) float64 { return s.Points }),
	{"MEAN", "Its points in an average match.", 3.9, tournament.Played, (*tournament.Standing).Mean,
		func(r *tournament.Report, s *tournament.Standing) string { return r.Points(s.Mean()) }},
	total("WINS", "First places that it did not share.", 3.7, tournament.Won,
		func(s *tournament.Standing) float64 { return s.Wins }),
	total("KILLS", "The kills credited to it.", 4, tournament.Killed,
		func(s *tournament.Standing) float64 { return s.Kills }),
	total("ERRORS", "Calls of its Lua that failed.", 4.5, tournament.Erred,
		func(s *tournament.Standing) float64 { return s.Errors }),
	{"FAULTS", "Times that the program of one of its minions failed.", 4.5, tournament.Faulted,
		func(s *tournament.Standing) float64 { return s.Faults },
		func(_ *tournament.Report, s *tournament.Standing) string { return s.FaultsText() }},
	{"RATING", "Its points a match above the average bot's, or in a knockout behind the champion's.", 4.6,
		tournament.Played,
		func(s *tournament.Standing) float64 { return s.Value },
		func(r *tournament.Report, s *tournament.Standing) string { return r.Signed(s.Value) }},
	{"95% INTERVAL", "Where its true rating probably lies. If two bars overlap, more rounds could change the order.", 8,
		tournament.Played, func(s *tournament.Standing) float64 { return s.Low }, nil},
	{width: 4.4},
}

var (
	figure       = ui.Style{Align: fyne.TextAlignTrailing}
	headerFigure = ui.Style{Ink: ui.Muted, Size: -2, Bold: true, Align: fyne.TextAlignTrailing}
)

// drawName starts the row of a standing in any table.
func (v *View) drawName(s *tournament.Standing, cells *ui.Cells) {
	v.drawRank(cells.Drawing, cells.Take(1.35), s)
	name := ui.Style{}
	if s.Replaced {
		name.Ink = ui.Muted
	}
	cells.Write(s.Name, name)
	if values := tunable.Describe(s.Params); !strings.Contains(s.Name, values) {
		cells.Write(values, ui.Style{Ink: ui.Gold, Size: -2})
	}
}

type standings struct {
	view *View
	// sorted is the column that orders the rows.
	sorted int
}

func newStandings(v *View) *ui.Table {
	t := &standings{view: v}
	var widths []float32
	for _, c := range columns {
		widths = append(widths, c.width)
	}
	table := ui.NewTable(func() int { return len(v.report.Standings) }, func() []float32 { return widths }, t.draw)
	table.Stretch = intervalColumn
	table.FixesFirst = true
	table.Tip = t.tip
	table.Opens = func(at ui.Cell) bool { return at != ui.Cell{Row: ui.Header, Column: whyColumn} }
	table.OnActivate = func(at ui.Cell) {
		if at.Row == ui.Header {
			t.sorted = at.Column
			table.Refresh()
			return
		}
		if at.Column == whyColumn {
			v.Explain(t.row(at.Row).Player)
			return
		}
		filter := tournament.All
		filter.Player, filter.Feat = t.row(at.Row).Player, columns[at.Column].feat
		v.matches.show(filter)
	}
	return table
}

func (t *standings) row(index int) *tournament.Standing {
	rows := t.view.report.Standings
	if value := columns[t.sorted].value; value != nil {
		rows = slices.SortedStableFunc(slices.Values(rows), func(a, b *tournament.Standing) int {
			return cmp.Compare(value(b), value(a))
		})
	}
	return rows[index]
}

func (t *standings) draw(at ui.Cell, cells *ui.Cells) {
	c := columns[at.Column]
	if at.Row == ui.Header {
		style := headerFigure
		if c.text == nil {
			style.Align = fyne.TextAlignLeading
		}
		if at.Column == t.sorted && at.Column > 0 {
			style.Ink = ui.Accent
		}
		cells.Text(cells.Box, c.title, style)
		return
	}
	switch s, style := t.row(at.Row), figure; {
	case at.Column == 0:
		t.view.drawName(s, cells)
	case s.Matches == 0 && at.Column >= ratingColumn:
	case at.Column == whyColumn:
		cells.Tint(ui.Accent, 0.14)
		cells.Text(cells.Box, "Why?", ui.Style{Ink: ui.Accent, Bold: true, Size: -1, Align: fyne.TextAlignCenter})
	case at.Column == intervalColumn:
		t.drawInterval(s, cells)
	default:
		style.Bold = at.Column == ratingColumn
		switch {
		case c.value(s) == 0 && !style.Bold:
			style.Ink = ui.Faint
		case c.feat == tournament.Erred || c.feat == tournament.Faulted:
			style.Ink = ui.Danger
		}
		cells.Text(cells.Box, c.text(t.view.report, s), style)
	}
}

func (t *standings) drawInterval(s *tournament.Standing, cells *ui.Cells) {
	r := t.view.report
	low, high := -r.Span/100, r.Span/100
	for _, other := range r.Standings {
		if other.Matches > 0 {
			// A bot that is hardly known yet must not squeeze the rest.
			reach := min(other.Reach(), r.Span/4)
			low = min(low, other.Value-reach)
			high = max(high, other.Value+reach)
		}
	}
	small := ui.Style{Ink: ui.Muted, Size: -2, Align: fyne.TextAlignTrailing}
	cells.Text(cells.TakeRight(2.8), "±"+r.Points(s.Reach()), small)
	x := func(rating float64) float32 {
		return cells.X + cells.Width*float32((min(max(rating, low), high)-low)/(high-low))
	}
	middle, band := cells.Y+cells.Height/2, ui.Legible(t.view.colourOf(s))
	cells.Fill(ui.Box{X: x(0), Y: cells.Y, Width: 1, Height: cells.Height}, ui.Line, 0)
	band.A = 0x90
	cells.Paint(ui.Box{X: x(s.Low), Y: middle - 3, Width: max(x(s.High)-x(s.Low), 2), Height: 6}, band, 3)
	cells.Paint(ui.Box{X: x(s.Value) - 1.5, Y: middle - 6, Width: 3, Height: 12}, theme.Color(ui.Text), 1.5)
}

func (t *standings) tip(at ui.Cell) string {
	if at.Column == whyColumn {
		return "See why a bot loses."
	}
	if at.Row == ui.Header {
		return columns[at.Column].about + " Click to sort."
	}
	r := t.view.report
	switch s := t.row(at.Row); {
	case columns[at.Column].feat == tournament.Faulted && s.FaultsUncounted > 0:
		return fmt.Sprintf("An older Grimoire played %d of its matches, and did not count faults.", s.FaultsUncounted)
	case columns[at.Column].feat == tournament.Erred && s.FirstError != "":
		return "The first: " + s.FirstError
	case at.Column >= ratingColumn && s.Matches > 0:
		return fmt.Sprintf("%s is rated %s, and probably lies between %s and %s.",
			s.Name, r.Signed(s.Value), r.Signed(s.Low), r.Signed(s.High))
	case at.Column == 0 && s.Replaced:
		return s.Name + " has been replaced by a later version."
	case at.Column == 0 && len(s.Params) > 0:
		return s.Name + " plays with " + tunable.Describe(s.Params) + "."
	case at.Column == 0:
		return s.Name
	}
	return ""
}
