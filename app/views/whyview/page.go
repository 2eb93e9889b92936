// Package whyview draws the page that tells why a bot of a tournament loses.
//
// A [Page] shows one explain.Report as cards, in as many columns as fit: first what changed and the findings, then
// where the bot died, then its tables and its own charts, the worst first. It reads no file and plays nothing.
// Each figure is a link with a [Lead], which the [Host] turns into a list of matches.
package whyview

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"

	"grimoire/arena"
	"grimoire/arena/explain"
	"grimoire/assets/source"
	"grimoire/editor/ui"
)

// Host is what a page asks of the view around it.
type Host struct {
	// List shows the matches behind a figure, and Watch opens one match of the page's bot.
	List  func(Lead)
	Watch func(Sighting)
	// OpenCode shows a place in the bot's files.
	OpenCode func(source.Place)
	// ColourOf gives a bot's colour by its name.
	ColourOf func(bot string) color.NRGBA
	// DrawMark draws a bot's mark in a box.
	DrawMark func(d *ui.Drawing, box ui.Box, bot string)
}

// A Page belongs to the main goroutine.
type Page struct {
	Content *container.Scroll
	// Sheet takes the keyboard.
	Sheet *ui.Sheet

	game arena.Game
	host Host
	// report is nil while there is nothing to show. other is the other version's in a comparison, or nil.
	report, other *explain.Report
	// otherWord is what to call that.
	otherWord string
	// chosen is the lead that was followed last. It is kept up to date as the page is drawn.
	chosen Lead
	// unfolded has the titles of the lists that show all their rows.
	unfolded map[string]bool
	heat     heatMap
}

// New returns a page with nothing to show yet.
func New(game arena.Game, host Host) *Page {
	p := &Page{game: game, host: host, unfolded: map[string]bool{}}
	p.Sheet = ui.NewSheet(p.draw)
	p.Content = container.NewVScroll(p.Sheet)
	p.Sheet.Scroll = p.Content
	return p
}

// Show replaces the report. In a comparison, other is the other version's, and otherWord "old" or "new".
func (p *Page) Show(report, other *explain.Report, otherWord string) {
	p.report = report
	p.other, p.otherWord = other, otherWord
	p.redraw()
}

// Clear empties the page for another bot.
func (p *Page) Clear() {
	p.heat.painting.Cancel()
	p.heat = heatMap{}
	p.chosen = Lead{}
	p.Content.ScrollToTop()
	p.Show(nil, nil, "")
}

// Chosen is the lead that was followed last, as the latest report has it.
func (p *Page) Chosen() Lead { return p.chosen }

// Unmark leaves no figure chosen.
func (p *Page) Unmark() {
	if p.chosen.About != "" {
		p.chosen = Lead{}
		p.redraw()
	}
}

// redraw draws the sheet, and fits the scroll bar to its new height.
func (p *Page) redraw() { p.Content.Refresh() }

// A card draws itself down a column.
type card func(*pen)

func (p *Page) draw(d *ui.Drawing, width float32) float32 {
	const gap, margin, leastWidth, padding = 10, 6, 26, 14
	if p.report == nil || p.report.Matches == 0 || width < 10*ui.Em() {
		return 0
	}
	width -= 2 * margin
	bottoms := make([]float32, max(int((width+gap)/(leastWidth*ui.Em()+gap)), 1))
	cardWidth := float32(int((width+gap)/float32(len(bottoms)))) - gap
	for _, draw := range p.cards() {
		column := slices.Index(bottoms, slices.Min(bottoms))
		box := ui.NewBox(margin+float32(column)*(cardWidth+gap), bottoms[column], cardWidth, 0)
		pen := &pen{Drawing: d, page: p, x: box.X + padding, y: box.Y + padding/2, width: box.Width - 2*padding}
		draw(pen)
		box.Height = float32(int(pen.y-box.Y)) + padding - 2
		d.Behind(func() {
			d.Fill(box, ui.Panel, 8)
			d.Outline(box, ui.Line, 8)
		})
		bottoms[column] = box.Bottom() + gap
	}
	return slices.Max(bottoms)
}

// groups are the topics that share a card. Deaths by cause and killer are drawn within the causes.
var groups = [][]explain.Topic{
	{explain.Causes, explain.Killers}, {explain.Times}, {explain.Endings}, {explain.Impossible},
	{explain.Taken, explain.Dealt}, {explain.Unspent, explain.Measures}, {explain.Maps, explain.Rivals},
	{explain.Losses},
}

func (p *Page) cards() []card {
	r := p.report
	var cards []card
	if p.other != nil {
		cards = append(cards, p.drawChanges)
	}
	cards = append(cards, p.drawFindings)
	if len(r.Heat) > 0 {
		cards = append(cards, p.drawHeat)
	}
	// Mistakes in the code come first, and then whatever the findings are about.
	ordered := slices.SortedStableFunc(slices.Values(groups), func(a, b []explain.Topic) int {
		return p.rankOf(a) - p.rankOf(b)
	})
	for _, topics := range slices.Insert(ordered, 0, []explain.Topic{explain.Errors, explain.Faults}) {
		tables := slices.DeleteFunc(slices.Clone(r.Tables), func(t explain.Table) bool {
			return !slices.Contains(topics, t.Topic)
		})
		if len(tables) > 0 {
			cards = append(cards, func(pen *pen) { p.drawTables(pen, tables) })
		}
	}
	for _, chart := range r.Charts {
		cards = append(cards, func(pen *pen) { p.drawChart(pen, chart) })
	}
	return cards
}

// rankOf is that of the worst finding about some topics. When a bot dies goes with what kills it.
func (p *Page) rankOf(topics []explain.Topic) int {
	for rank, finding := range p.report.Findings {
		topic := finding.Figure.Topic
		if slices.Contains(topics, topic) || topic == explain.Causes && topics[0] == explain.Times {
			return rank
		}
	}
	return len(p.report.Findings)
}

// A pen draws a card from the top down.
type pen struct {
	*ui.Drawing
	page        *Page
	x, y, width float32
}

var (
	small  = ui.Style{Ink: ui.Muted, Size: -1}
	tiny   = ui.Style{Ink: ui.Muted, Size: -2}
	linked = ui.Style{Ink: ui.Info, Size: -1}
)

// next claims the next so many ems.
func (p *pen) next(ems float32) ui.Box {
	box := ui.NewBox(p.x, p.y, p.width, float32(int(ems*ui.Em())))
	p.y = box.Bottom()
	return box
}

func (p *pen) row(ems float32) *ui.Cells { return ui.NewCells(p.Drawing, p.next(ems)) }

func (p *pen) title(cells *ui.Cells, text string) { cells.Write(strings.ToUpper(text), ui.Caption) }

func (p *pen) rule() {
	box := p.next(1)
	p.Fill(ui.NewBox(box.X, box.Y+float32(int(box.Height/2))-1, box.Width, 1), ui.Line, 0)
}

// indented returns a pen for the rest of a row, and a function that takes up where that has left off.
func (p *pen) indented(ems float32) (inner *pen, resume func()) {
	inner = &pen{p.Drawing, p.page, p.x + ems*ui.Em(), p.y, p.width - ems*ui.Em()}
	return inner, func() { p.y = inner.y }
}

func (p *pen) paragraph(text string, style ui.Style) {
	const mostLines = 6
	if text == "" {
		return
	}
	lines := style.Wrap(strings.ReplaceAll(text, "\n", " "), p.width)
	if len(lines) > mostLines {
		lines = append(lines[:mostLines-1], strings.Join(lines[mostLines-1:], " "))
	}
	for _, line := range lines {
		p.Text(p.next(1.42+style.Size/ui.Em()), line, style)
	}
}

// action writes a link at the left of some cells.
func (p *pen) action(cells *ui.Cells, icon ui.Icon, text, tip string, open func()) {
	box := cells.Box
	if icon != "" {
		cells.Image(cells.Take(0.9).Square(0.9*ui.Em()), icon.Picture(ui.Info))
		cells.Skip(-2)
	}
	cells.Write(text, linked)
	box.Width = cells.X - box.X - 6
	p.page.Sheet.AddLink(ui.Link{Box: box.Inset(-4, 0), Tip: tip, Open: open})
	cells.Skip(8)
}

// fold returns how many of a list's rows to draw, and a function that draws the link to the rest.
func (p *pen) fold(title string, rows, usual int) (shown int, drawLink func()) {
	const most = 100
	unfolded := p.page.unfolded
	shown, text := usual, fmt.Sprint(min(rows, most)-usual, " more")
	switch {
	case rows <= usual+1: // a link would take that row
		return rows, func() {}
	case unfolded[title]:
		shown = min(rows, most)
		text = "Fewer"
	}
	return shown, func() {
		icon := map[bool]ui.Icon{false: ui.Down, true: ui.Up}[unfolded[title]]
		p.action(p.row(1.7), icon, text, "", func() {
			unfolded[title] = !unfolded[title]
			p.page.redraw()
		})
	}
}
