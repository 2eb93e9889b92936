package tournamentview

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"grimoire/arena/render"
	"grimoire/arena/tournament"
	"grimoire/assets/look"
)

// A column is one of the standings'.
type column struct {
	title, about string
	width        float32
	feat         tournament.Feat
	// value sorts the rows. The first column has none, and keeps their ranks.
	value func(*tournament.Standing) float64
	text  func(float64) string
}

const (
	nameWidth = 12.5
	// intervalColumn is the last, and is drawn.
	intervalColumn = 8
)

func tenths(x float64) string { return fmt.Sprintf("%.1f", x) }

var columns = []column{
	{title: "BOT", about: "In order of points a match.", width: nameWidth},
	{"PLAYED", "How many matches it has played.", 4.6, tournament.Played, func(s *tournament.Standing) float64 { return float64(s.Matches) }, tournament.Figure},
	{"POINTS", "Its points in all. Copies of one bot share theirs equally.", 5, tournament.Played, func(s *tournament.Standing) float64 { return s.Points }, tournament.Figure},
	{"MEAN", "Its points in an average match.", 3.8, tournament.Played, func(s *tournament.Standing) float64 { return s.Mean() }, tenths},
	{"WINS", "First places that it did not share.", 4, tournament.Won, func(s *tournament.Standing) float64 { return s.Wins }, tournament.Figure},
	{"KILLS", "The kills credited to it.", 4.2, tournament.Killed, func(s *tournament.Standing) float64 { return s.Kills }, tournament.Figure},
	{"ERRORS", "Calls of its Lua that failed.", 4.6, tournament.Erred, func(s *tournament.Standing) float64 { return s.Errors }, tournament.Figure},
	{"RATING", "Its strength, from finishing orders alone. The average is 0, and a bot 100 points above another finishes ahead of it 64% of the time.", 4.8, tournament.Played,
		func(s *tournament.Standing) float64 { return s.Value }, tournament.Signed},
	{"95% INTERVAL", "Where its true rating probably lies. If two bars overlap, more rounds could change the order.", 10, tournament.Played, func(s *tournament.Standing) float64 { return s.Low }, nil},
}

func colourOf(s *tournament.Standing) color.NRGBA { return render.SeatColor(s.Rated) }

var (
	figure       = look.Style{Align: fyne.TextAlignTrailing}
	headerFigure = look.Style{Ink: look.Muted, Size: -2, Bold: true, Align: fyne.TextAlignTrailing}
)

// drawName starts the row of a standing in any table.
func (v *View) drawName(s *tournament.Standing, cells *look.Cells) {
	cells.AddChip(strconv.Itoa(slices.Index(v.report.Standings, s)+1), colourOf(s))
	name := look.Style{}
	if s.Replaced {
		name.Ink = look.Muted
	}
	cells.Write(s.Name, name)
}

type standings struct {
	view *View
	// sorted is the column that orders the rows.
	sorted int
}

func newStandings(v *View) *look.Table {
	t := &standings{view: v}
	var widths []float32
	for _, c := range columns {
		widths = append(widths, c.width)
	}
	table := look.NewTable(func() int { return len(v.report.Standings) }, func() []float32 { return widths }, t.draw)
	table.Stretch, table.FixesFirst, table.Tip, table.Opens = intervalColumn, true, t.tip, func(look.Cell) bool { return true }
	table.OnActivate = func(at look.Cell) {
		if at.Row == look.Header {
			t.sorted = at.Column
			table.Refresh()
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
		rows = slices.SortedStableFunc(slices.Values(rows), func(a, b *tournament.Standing) int { return cmp.Compare(value(b), value(a)) })
	}
	return rows[index]
}

func (t *standings) draw(at look.Cell, cells *look.Cells) {
	c := columns[at.Column]
	if at.Row == look.Header {
		style := headerFigure
		if c.text == nil {
			style.Align = fyne.TextAlignLeading
		}
		if at.Column == t.sorted && at.Column > 0 {
			style.Ink = look.Accent
		}
		cells.Text(cells.Box, c.title, style)
		return
	}
	switch s, style := t.row(at.Row), figure; {
	case at.Column == 0:
		t.view.drawName(s, cells)
	case s.Matches == 0 && at.Column >= intervalColumn-1:
	case at.Column == intervalColumn:
		t.drawInterval(s, cells)
	default:
		if style.Bold = at.Column == intervalColumn-1; c.value(s) == 0 && !style.Bold {
			style.Ink = look.Faint
		} else if c.feat == tournament.Erred {
			style.Ink = look.Danger
		}
		cells.Text(cells.Box, c.text(c.value(s)), style)
	}
}

func (t *standings) drawInterval(s *tournament.Standing, cells *look.Cells) {
	low, high := -50.0, 50.0
	for _, other := range t.view.report.Standings {
		if other.Matches > 0 {
			// A bot that is hardly known yet must not squeeze the rest.
			const widest = 400
			low, high = min(low, max(other.Low, other.Value-widest)), max(high, min(other.High, other.Value+widest))
		}
	}
	cells.Text(cells.TakeRight(3), fmt.Sprintf("±%.0f", (s.High-s.Low)/2), look.Style{Ink: look.Muted, Size: -2, Align: fyne.TextAlignTrailing})
	x := func(rating float64) float32 {
		return cells.X + cells.Width*float32((min(max(rating, low), high)-low)/(high-low))
	}
	middle, band := cells.Y+cells.Height/2, colourOf(s)
	cells.Fill(look.Box{X: x(0), Y: cells.Y, Width: 1, Height: cells.Height}, look.Line, 0)
	band.A = 0x90
	cells.Paint(look.Box{X: x(s.Low), Y: middle - 3, Width: max(x(s.High)-x(s.Low), 2), Height: 6}, band, 3)
	cells.Paint(look.Box{X: x(s.Value) - 1.5, Y: middle - 6, Width: 3, Height: 12}, theme.Color(look.Text), 1.5)
}

func (t *standings) tip(at look.Cell) string {
	if at.Row == look.Header {
		return columns[at.Column].about + " Click to sort."
	}
	switch s := t.row(at.Row); {
	case columns[at.Column].feat == tournament.Erred && s.FirstError != "":
		return "The first: " + s.FirstError
	case at.Column >= intervalColumn-1 && s.Matches > 0:
		return fmt.Sprintf("%s is rated %s, and probably lies between %s and %s.", s.Name, tournament.Signed(s.Value), tournament.Signed(s.Low), tournament.Signed(s.High))
	case at.Column == 0 && s.Replaced:
		return s.Name + " has been replaced by a later version."
	case at.Column == 0:
		return s.Name
	}
	return ""
}
