package whyview

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"grimoire/arena/explain"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// bars draws a table as a bar for each figure, with a mark at the figure that it is held against: the rivals', or in
// a comparison the other version's.
type bars struct {
	*pen
	table explain.Table
	// against names that figure, and is empty if there is none.
	against string
	// most fills a bar.
	most float64
	// The widths of the columns are in ems.
	labelWidth, figureWidth float32
}

func (p *Page) drawTables(pen *pen, tables []explain.Table) {
	for i, table := range tables {
		if i > 0 {
			pen.next(0.5)
		}
		if table.Topic == explain.Times {
			p.drawTimes(pen, table)
			continue
		}
		b := bars{pen: pen, table: table}
		for _, sibling := range tables { // so that a card's bars line up
			for _, f := range sibling.Figures {
				b.labelWidth = max(b.labelWidth, ui.Style{}.Measure(f.Name).Width/ui.Em()+0.3+b.markRoom())
			}
		}
		b.labelWidth = min(max(b.labelWidth, 5), 0.48*pen.width/ui.Em())
		b.draw()
	}
}

func (b *bars) isOneOf(topics ...explain.Topic) bool { return slices.Contains(topics, b.table.Topic) }

func (b *bars) hasMessages() bool {
	return b.isOneOf(explain.Errors, explain.Faults, explain.Impossible)
}

// showsTotals is false where the mean of a match says more.
func (b *bars) showsTotals() bool {
	return b.hasMessages() || b.isOneOf(explain.Causes, explain.Killers, explain.Endings, explain.Losses)
}

// values returns a figure, and the one that it is held against.
func (b *bars) values(f explain.Figure) (own, other float64) {
	if f.Topic == explain.Rivals { // at full tables its own are the same against them all
		return f.Rivals, f.Value
	}
	own, other = f.Value, f.Rivals
	if b.page.other != nil && b.against == b.page.otherWord {
		other = b.page.twinOf(f).Value
	}
	if b.showsTotals() {
		return float64(f.Count), math.Round(other * float64(b.page.report.Matches))
	}
	return own, other
}

// twinOf is the other version's figure of the same name.
func (p *Page) twinOf(f explain.Figure) explain.Figure {
	figures := p.other.Table(f.Topic).Figures
	if i := slices.IndexFunc(figures, func(twin explain.Figure) bool { return twin.Name == f.Name }); i >= 0 {
		return figures[i]
	}
	return explain.Figure{}
}

func (b *bars) draw() {
	const usual = 6
	switch {
	case b.table.Topic == explain.Rivals:
		b.against, b.table.Unit = "its own", "theirs"
	// An edit moves lines, and each version may kill the other. What changed has its own card.
	case b.page.other != nil && !b.isOneOf(explain.Errors, explain.Faults, explain.Killers):
		b.against = b.page.otherWord
	case b.table.Compares:
		b.against = "rivals"
	}
	b.figureWidth = max(3.1, tiny.Measure(b.against).Width/ui.Em()+0.5)
	for _, f := range b.table.Figures {
		own, other := b.values(f)
		b.figureWidth = max(b.figureWidth, bold.Measure(b.format(f, max(own, other))).Width/ui.Em()+0.2)
		b.most = max(b.most, own)
		if b.against != "" {
			b.most = max(b.most, other)
		}
	}
	b.drawHeader()
	rows := usual
	if b.isOneOf(explain.Unspent, explain.Measures) {
		rows = len(b.table.Figures)
	} else if b.hasMessages() {
		rows = usual / 2
	}
	shown, drawFold := b.fold(b.table.Title, len(b.table.Figures), rows)
	for _, f := range b.table.Figures[:shown] {
		b.drawRow(f)
	}
	drawFold()
}

func (b *bars) drawHeader() {
	cells, style := b.row(2), ui.Style{Ink: ui.Faint, Size: -2, Align: fyne.TextAlignTrailing}
	if b.against != "" {
		box := cells.TakeRight(b.figureWidth)
		width := b.Text(box, b.against, style)
		b.Fill(ui.NewBox(box.Right()-width-6, box.Y+box.Height/2-4, 2, 9), ui.Muted, 1)
	}
	unit := b.table.Unit
	if b.showsTotals() {
		unit = b.table.Counts
	}
	if b.hasMessages() {
		unit = "times"
	}
	b.Text(cells.TakeRight(b.figureWidth+0.8), unit, style)
	b.title(cells, b.table.Title)
}

var bold = ui.Style{Bold: true, Align: fyne.TextAlignTrailing}

func (b *bars) format(f explain.Figure, value float64) string {
	if b.showsTotals() {
		return fmt.Sprintf("%.0f", value)
	}
	return f.Format(value)
}

// markWidth is that of a bot's mark, in ems.
const markWidth = 0.7

func (b *bars) markRoom() float32 {
	if b.isOneOf(explain.Killers, explain.Rivals) {
		return markWidth + 0.5
	}
	return 0
}

func (b *bars) drawRow(f explain.Figure) {
	own, other := b.values(f)
	top := b.y
	if b.hasMessages() {
		b.next(0.2)
		b.paragraph(wording.Clip(f.Name, 160), ui.Style{Size: -1})
	}
	cells := b.row(1.75)
	b.link(ui.NewBox(b.x, top, b.width, b.y-top).Inset(-5, 0), b.page.leadOf(b.page.report, f), b.tip(f))
	if b.against != "" {
		b.Text(cells.TakeRight(b.figureWidth), b.format(f, other), ui.Style{Ink: ui.Muted, Align: bold.Align})
	}
	b.Text(cells.TakeRight(b.figureWidth), b.format(f, own), bold)
	if !b.hasMessages() {
		label := ui.NewCells(b.Drawing, cells.Take(b.labelWidth))
		if b.isOneOf(explain.Killers, explain.Rivals) {
			b.page.host.DrawMark(b.Drawing, label.Take(markWidth), f.Name)
		}
		label.Write(f.Name, ui.Style{})
	} else if slices.ContainsFunc(b.table.Figures, func(f explain.Figure) bool { return f.Place.File != "" }) {
		b.codeLink(ui.NewCells(b.Drawing, cells.Take(b.labelWidth)), f)
	}
	most := b.most
	if f.IsShare {
		most = 1
	} else if b.isOneOf(explain.Unspent, explain.Measures) { // each has a unit of its own
		most = 1.15 * max(own, other)
	}
	share := func(value float64) float32 { return float32(min(max(value/cmp.Or(most, 1), 0), 1)) }
	track := cells.Inset(0, float32(int((cells.Height-8)/2)))
	b.Fill(track, ui.Raised, 3)
	bar := track
	bar.Width *= share(own)
	if f.Topic == explain.Causes {
		b.drawKillers(bar, f)
	} else if own > 0 {
		b.Paint(ui.NewBox(bar.X, bar.Y, max(bar.Width, 3), bar.Height), b.colour(f, own, other), 3)
	}
	if b.against != "" && other > 0 {
		mark := ui.NewBox(float32(int(track.X+(track.Width-2)*share(other))), track.Y-3, 2, track.Height+6)
		b.Fill(mark.Inset(-1, 0), ui.Panel, 0)
		b.Fill(mark, ui.Text, 1)
	}
}

// drawKillers divides the bar of a cause of death among those who were to blame.
func (b *bars) drawKillers(bar ui.Box, cause explain.Figure) {
	r, part := b.page.report, bar
	for _, f := range r.Table(explain.Deaths).Figures {
		if f.Name != cause.Name {
			continue
		}
		part.Width = bar.Width * float32(f.Count) / float32(cause.Count)
		colour := theme.Color(ui.Faint)
		if f.Killer != "" {
			colour = b.page.colourOf(f.Killer)
		}
		b.Paint(ui.NewBox(part.X, part.Y, max(part.Width-1, 2), part.Height), colour, 2)
		if f.Killer != "" {
			b.link(part.Inset(0, -4), b.page.leadOf(r, f), f.Label()+": "+wording.Count(f.Count, "death"))
		}
		part.X += part.Width
	}
}

// colour is red for what is bad, or worse than the figure that it is held against. Blue stays apart from that for
// the colour-blind.
func (b *bars) colour(f explain.Figure, own, other float64) color.Color {
	const notable = 0.1
	isBad, shortfall := true, other-own
	switch f.Topic {
	case explain.Killers, explain.Rivals:
		return b.page.colourOf(f.Name)
	case explain.Impossible, explain.Losses:
		return theme.Color(ui.Caution)
	case explain.Dealt:
		isBad = false
	case explain.Unspent, explain.Measures, explain.Maps:
		for _, measure := range b.page.game.Info().Measures {
			if measure.Name == f.Name && measure.MoreIsWorse && f.Topic != explain.Maps {
				shortfall = own - other
			}
		}
		isBad = shortfall > notable*max(own, other)
	default:
	}
	if isBad {
		return theme.Color(ui.Danger)
	}
	return theme.Color(ui.Info)
}

func (p *Page) colourOf(bot string) color.Color { return ui.Legible(p.host.ColourOf(bot)) }

func (b *bars) tip(f explain.Figure) string {
	lines, matches := []string{wording.Clip(f.Label(), 300)}, wording.Count(len(f.Moments), "match")
	switch {
	case b.isOneOf(explain.Maps):
		lines = append(lines, fmt.Sprintf("It lost %d of %s there.", f.Count, matches))
	case b.isOneOf(explain.Rivals):
		lines = append(lines, fmt.Sprintf("It took fewer points in %d of their %s.", f.Count, matches))
	case b.table.Counts != "":
		lines = append(lines, fmt.Sprintf("%d in all, in %s: %s a match.", f.Count, matches, f.Format(f.Value)))
	}
	if b.table.Compares && !b.isOneOf(explain.Rivals) {
		lines = append(lines, fmt.Sprintf("Its average rival in the same matches has %s.", f.Format(f.Rivals)))
	}
	return strings.Join(append(lines, "Click for the matches."), "\n")
}
