package tournamentview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/arena/tournament"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A matrix has a row for each standing. Its columns count from 0, after the names.
type matrix struct {
	corner  string
	columns func() int
	// width is the least that a column has, in ems.
	width  float32
	header func(column int, cells *ui.Cells)
	name   func(column int) string
	// entry describes a cell. It has no text if no match lies behind it.
	entry  func(s *tournament.Standing, column int) entry
	narrow func(f *tournament.Filter, column int)
}

type entry struct {
	text, tip string
	// lean runs from -1 for the worst to 1 for the best.
	lean float64
}

var (
	centred     = ui.Style{Align: fyne.TextAlignCenter}
	columnTitle = ui.Style{Ink: ui.Muted, Size: -1, Align: fyne.TextAlignCenter}
)

func (m matrix) table(v *View) *ui.Table {
	const widestCell = 14
	var table *ui.Table
	widths := func() []float32 {
		filling := (table.Size().Width/ui.Em()-nameWidth)/float32(max(m.columns(), 1)) - 0.1
		width := max(m.width, min(filling, widestCell))
		return append([]float32{nameWidth}, slices.Repeat([]float32{width}, m.columns())...)
	}
	entryAt := func(at ui.Cell) entry { return m.entry(v.report.Standings[at.Row], at.Column-1) }
	table = ui.NewTable(func() int { return len(v.report.Standings) }, widths, func(at ui.Cell, cells *ui.Cells) {
		switch {
		case at == ui.Cell{Row: ui.Header}:
			cells.Write(m.corner, ui.Caption)
		case at.Row == ui.Header:
			m.header(at.Column-1, cells)
		case at.Column == 0:
			v.drawName(v.report.Standings[at.Row], cells)
		default:
			entryAt(at).draw(cells)
		}
	})
	table.FixesFirst = true
	table.RowHeight, table.TallestRow = 2.5, 5.5
	table.Opens = func(at ui.Cell) bool {
		return at.Row != ui.Header && (at.Column == 0 || entryAt(at).text != "")
	}
	table.Tip = func(at ui.Cell) string {
		switch {
		case at.Column == 0:
			return ""
		case at.Row == ui.Header:
			return m.name(at.Column - 1)
		}
		return entryAt(at).tip
	}
	table.OnActivate = func(at ui.Cell) {
		filter := tournament.All
		filter.Player = v.report.Standings[at.Row].Player
		if at.Column > 0 {
			m.narrow(&filter, at.Column-1)
		}
		v.matches.show(filter)
	}
	return table
}

// draw uses blue and red, which stay apart for the colour-blind.
func (e entry) draw(cells *ui.Cells) {
	if e.text == "" {
		cells.Text(cells.Box, "·", ui.Style{Ink: ui.Faint, Align: fyne.TextAlignCenter})
		return
	}
	ink := ui.Info
	if e.lean < 0 {
		ink = ui.Danger
	}
	cells.Tint(ink, 0.04+0.5*float32(min(max(e.lean, -e.lean), 1)))
	cells.Text(cells.Inset(-6, 0), e.text, centred)
}

func newHeadToHead(v *View) *ui.Table {
	rival := func(column int) *tournament.Standing { return v.report.Standings[column] }
	return matrix{
		corner: "MORE POINTS THAN", width: 4.4, columns: func() int { return len(v.report.Standings) },
		header: func(column int, cells *ui.Cells) {
			if name := rival(column).Name; cells.Width < 4.2*ui.Em() {
				v.drawRank(cells.Drawing, cells.Box, rival(column))
			} else {
				cells.Text(cells.Inset(-6, 0), name, columnTitle)
			}
		},
		name:   func(column int) string { return rival(column).Name },
		narrow: func(f *tournament.Filter, column int) { f.Rival = rival(column).Player },
		entry: func(s *tournament.Standing, column int) entry {
			met := s.Against[rival(column).Player]
			if met.Count() == 0 {
				return entry{}
			}
			tip := fmt.Sprintf("%s took more points than %s in %s, as many in %d and fewer in %d.",
				s.Name, rival(column).Name, wording.Count(met.Ahead, "match"), met.Level, met.Behind)
			return entry{fmt.Sprintf("%.0f%%", 100*met.Share()), tip, 2*met.Share() - 1}
		},
	}.table(v)
}

func newMaps(v *View) *ui.Table {
	name := func(column int) string { return v.report.Maps[column] }
	return matrix{
		corner: "POINTS A MATCH", width: 7.6, columns: func() int { return len(v.report.Maps) }, name: name,
		header: func(column int, cells *ui.Cells) {
			cells.Text(cells.Inset(-5, 0), name(column), columnTitle)
		},
		narrow: func(f *tournament.Filter, column int) { f.Pool = column },
		entry: func(s *tournament.Standing, column int) entry {
			own := s.ByMap[column]
			if own.Matches == 0 {
				return entry{}
			}
			var points, matches float64
			for _, other := range v.report.Standings {
				points, matches = points+other.ByMap[column].Points, matches+float64(other.ByMap[column].Matches)
			}
			tip := fmt.Sprintf("%s won %s of %s there. The average bot takes %.1f points a match.", s.Name,
				tournament.Figure(own.Wins), wording.Count(own.Matches, "match"), points/matches)
			return entry{v.report.Points(own.Mean()), tip, (own.Mean() - points/matches) / (v.report.Span / 4)}
		},
	}.table(v)
}
