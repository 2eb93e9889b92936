package tournamentview

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"grimoire/arena/tournament"
	"grimoire/editor/ui"
)

// A bracket has a column for each stage, and one for the champion. The first has
// a player on every other row, and each later one has its own halfway between two of those.
type bracket struct{ view *View }

// A slot is one side of a tie, or the champion's place.
type slot struct {
	// tie is nil for the champion.
	tie          *tournament.Tie
	side, player int
}

func newBracket(v *View) *ui.Table {
	b := bracket{v}
	table := ui.NewTable(func() int {
		return 4*len(v.report.Bracket[0]) - 1
	}, func() []float32 { return slices.Repeat([]float32{14.5}, len(v.report.Bracket)+1) }, b.draw)
	table.RowHeight = 2
	table.Opens = func(at ui.Cell) bool {
		s, found := b.slotAt(at)
		return found && s.player >= 0
	}
	table.OnActivate = func(at ui.Cell) {
		s, _ := b.slotAt(at)
		filter := tournament.All
		filter.Player = s.player
		if s.tie != nil {
			filter.Rival = max(s.tie.Players[1-s.side], tournament.Anyone)
		}
		v.matches.show(filter)
	}
	table.Tip = b.tip
	return table
}

func (b bracket) slotAt(at ui.Cell) (_ slot, found bool) {
	stages := b.view.report.Bracket
	switch index := (at.Row + 1) >> (at.Column + 1); {
	case at.Row == ui.Header || bits.TrailingZeros(uint(at.Row+1)) != at.Column:
		return slot{}, false
	case at.Column == len(stages):
		return slot{player: stages.Champion()}, true
	default:
		tie := &stages[at.Column][index/2]
		return slot{tie, index % 2, tie.Players[index%2]}, true
	}
}

func (b bracket) draw(at ui.Cell, cells *ui.Cells) {
	stages := b.view.report.Bracket
	if at.Row == ui.Header {
		name := "Champion"
		if at.Column < len(stages) {
			name = stages.StageName(at.Column)
		}
		cells.Write(strings.ToUpper(name), ui.Caption)
		return
	}
	joint := cells.TakeRight(0.8)
	if at.Column < len(stages) {
		drawJoint(cells.Drawing, joint, (at.Row+1)%(4<<at.Column)-(2<<at.Column), 1<<at.Column)
	}
	if s, found := b.slotAt(at); found {
		b.drawSlot(s, cells)
	}
}

// drawJoint draws one row's part of the lines that join two sides.
// They lie some rows above and below their middle, and this row some from it.
func drawJoint(d *ui.Drawing, box ui.Box, fromMiddle, reach int) {
	const margin = 7
	line := func(x, y, width, height float32) {
		d.Fill(ui.Box{X: x, Y: y, Width: width, Height: height}, ui.Faint, 0)
	}
	x, middle := box.X+box.Width/2, box.Y+box.Height/2
	if fromMiddle > -reach && fromMiddle <= reach {
		line(x, box.Y, 1, box.Height/2)
	}
	if fromMiddle >= -reach && fromMiddle < reach {
		line(x, middle, 1, box.Height/2)
	}
	switch fromMiddle {
	case reach, -reach:
		line(box.X-margin, middle, box.Width/2+margin+1, 1)
	case 0:
		line(x, middle, box.Width/2+2*margin, 1)
	}
}

func (b bracket) drawSlot(s slot, cells *ui.Cells) {
	ground, name := ui.Raised, ui.Style{}
	switch {
	case s.player < 0:
		ground = ui.Panel
	case s.tie == nil:
		ground, name.Bold = ui.GoldWash, true
	case s.tie.Winner == s.player:
		name.Bold = true
	case s.tie.Winner >= 0:
		ground, name.Ink = ui.Panel, ui.Muted
	}
	cells.Fill(cells.Inset(-1, 1), ground, 6)
	cells.Box = cells.Inset(8, 0)
	if s.player < 0 {
		cells.Write(map[int]string{tournament.Nobody: "bye"}[s.player], ui.Style{Ink: ui.Faint})
		return
	}
	standing := b.view.report.Players[s.player]
	if s.tie == nil {
		cells.Icon(cells.TakeRight(1.2), ui.Crown, ui.Gold)
	} else if totals := s.tie.Totals[s.side]; totals.Matches > 0 {
		cells.WriteRight(tournament.Figure(totals.Points), name)
	}
	cells.BotMark(cells.Take(0.6).Square(9), b.view.colours, standing.Rated)
	cells.Write(standing.Name, name)
}

func (b bracket) tip(at ui.Cell) string {
	s, found := b.slotAt(at)
	if !found || s.tie == nil || s.tie.Totals[s.side].Matches == 0 {
		return ""
	}
	totals := s.tie.Totals[s.side]
	tip := fmt.Sprintf("%s took %s points, and won %s of %d matches.", b.view.report.Players[s.player].Name,
		tournament.Figure(totals.Points), tournament.Figure(totals.Wins), totals.Matches)
	if s.tie.ByLot {
		tip += " The two were level in everything, so lots were drawn."
	}
	return tip
}
