package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A Cell is a place in a Table. Row Header is the titles.
type Cell struct{ Row, Column int }

// Header is the row of a table's titles.
const Header = -1

var noCell = Cell{Header - 1, -1}

// A Table shows any number of cells, and asks only for those in view. Its header stays put as it scrolls.
//
// Fyne's Table takes the keyboard when tapped and then swallows the window's keys. Its header cannot be reached by
// keyboard, and no column can take the spare width.
type Table struct {
	widget.BaseWidget
	// Rows, Widths and Draw describe the cells. Widths are in ems. Call Refresh when they change.
	Rows   func() int
	Widths func() []float32
	Draw   func(Cell, *Cells)
	// Opens reports whether a cell can be activated, by a tap or Return.
	Opens      func(Cell) bool
	OnActivate func(Cell)
	Tip        func(Cell) string
	// RowHeight is in ems. Rows grow to fill the table, as far as TallestRow.
	RowHeight, TallestRow float32
	// Stretch is the column that takes the spare width, or -1.
	Stretch int
	// FixesFirst keeps the first column in view too.
	FixesFirst bool

	chosen, hovered Cell
	focused         bool
	scroll          *container.Scroll
	body            *tableBody
}

// NewTable returns a table on the Page ink, with nothing chosen.
func NewTable(rows func() int, widths func() []float32, draw func(Cell, *Cells)) *Table {
	t := &Table{Rows: rows, Widths: widths, Draw: draw, RowHeight: 2, Stretch: -1, chosen: noCell, hovered: noCell}
	t.body = &tableBody{table: t}
	t.body.ExtendBaseWidget(t.body)
	t.scroll = container.NewScroll(t.body)
	t.scroll.OnScrolled = func(fyne.Position) { t.body.Refresh() }
	t.ExtendBaseWidget(t)
	return t
}

// CreateRenderer implements fyne.Widget.
func (t *Table) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.scroll) }

// Resize implements fyne.CanvasObject.
func (t *Table) Resize(size fyne.Size) {
	t.BaseWidget.Resize(size)
	t.body.Refresh()
}

func (t *Table) rowHeight() float32 {
	filling := int(t.Size().Height-headerHeight()) / max(t.Rows(), 1)
	return max(snap(t.RowHeight*Em()), min(float32(filling), snap(t.TallestRow*Em())))
}

func headerHeight() float32 { return snap(2.1 * Em()) }

// edges has the left of each column, and the right of the last, for a body that is at least some width.
func (t *Table) edges(least float32) []float32 {
	edges := []float32{0}
	for i, width := range t.Widths() {
		edges = append(edges, edges[i]+snap(width*Em()))
	}
	if spare := least - edges[len(edges)-1]; t.Stretch >= 0 && spare > 0 {
		for i := t.Stretch + 1; i < len(edges); i++ {
			edges[i] += spare
		}
	}
	return edges
}

func (t *Table) box(edges []float32, at Cell) Box {
	box := Box{
		edges[at.Column], headerHeight() + float32(at.Row)*t.rowHeight(),
		edges[at.Column+1] - edges[at.Column], t.rowHeight(),
	}
	if at.Row == Header {
		box.Y = t.scroll.Offset.Y
		box.Height = headerHeight()
	}
	if at.Column == 0 && t.FixesFirst {
		box.X = t.scroll.Offset.X
	}
	return box
}

// visible lists the cells in view, with those that stay put last.
func (t *Table) visible(edges []float32) (cells []Cell) {
	offset, size := t.scroll.Offset, t.scroll.Size()
	addRow := func(row int) {
		for column := len(edges) - 2; column >= 0; column-- {
			if column == 0 && t.FixesFirst || edges[column+1] > offset.X && edges[column] < offset.X+size.Width {
				cells = append(cells, Cell{row, column})
			}
		}
	}
	for row := int(offset.Y / t.rowHeight()); row < t.Rows() &&
		float32(row)*t.rowHeight() < offset.Y+size.Height; row++ {
		addRow(row)
	}
	addRow(Header)
	return cells
}

func (t *Table) opens(at Cell) bool { return at != noCell && at.Row < t.Rows() && t.Opens(at) }

// Unmark leaves no cell chosen.
func (t *Table) Unmark() { update(t, &t.chosen, noCell) }

// FocusGained implements fyne.Focusable.
func (t *Table) FocusGained() {
	t.focused = true
	if t.chosen == noCell {
		t.chosen = Cell{}
	}
	t.Refresh()
}

// FocusLost implements fyne.Focusable.
func (t *Table) FocusLost() { update(t, &t.focused, false) }

// TypedRune implements fyne.Focusable.
func (*Table) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (t *Table) TypedKey(key *fyne.KeyEvent) {
	step, moves := map[fyne.KeyName]Cell{
		fyne.KeyUp: {-1, 0}, fyne.KeyDown: {1, 0}, fyne.KeyLeft: {0, -1}, fyne.KeyRight: {0, 1},
	}[key.Name]
	switch edges := t.edges(t.body.Size().Width); {
	case IsReturn(key) && t.opens(t.chosen):
		t.OnActivate(t.chosen)
	case moves:
		t.chosen = Cell{
			min(max(t.chosen.Row+step.Row, Header), t.Rows()-1), min(max(t.chosen.Column+step.Column, 0), len(edges)-2),
		}
		box, offset, size := t.box(edges, t.chosen), &t.scroll.Offset, t.scroll.Size()
		offset.X = max(min(offset.X, box.X-edges[1]), box.X+box.Width-size.Width, 0)
		offset.Y = max(min(offset.Y, box.Y-headerHeight()), box.Y+box.Height-size.Height, 0)
		t.Refresh()
	default:
		PassKey(t, key)
	}
}

// tableBody is the full-size content of a table.
type tableBody struct {
	widget.BaseWidget
	table *Table
}

func (b *tableBody) CreateRenderer() fyne.WidgetRenderer {
	return NewDrawing(b, func() fyne.Size {
		edges := b.table.edges(0)
		return fyne.NewSize(edges[len(edges)-1], headerHeight()+float32(b.table.Rows())*b.table.rowHeight())
	}, b.draw)
}

func (b *tableBody) draw(d *Drawing, size fyne.Size) {
	t := b.table
	edges := t.edges(size.Width)
	for _, at := range t.visible(edges) {
		box := t.box(edges, at)
		if at.Row == Header || at.Column == 0 && t.FixesFirst && t.scroll.Offset.X > 0 {
			d.Fill(box, Page, 0)
		}
		if at.Row == Header {
			d.Fill(Box{box.X, box.Y + box.Height - 1, box.Width, 1}, Line, 0)
		}
		inner := box.Inset(1, 1)
		t.Draw(at, &Cells{Drawing: d, Box: box.Inset(7, 0), whole: inner})
		if at == t.hovered && t.opens(at) {
			d.Fill(inner, Hover, 5)
		}
		if at == t.chosen && (t.focused || at.Row != Header) {
			d.Outline(inner, Accent, 5)
		}
	}
}

func (b *tableBody) cellAt(position fyne.Position) (found Cell, box Box) {
	edges := b.table.edges(b.Size().Width)
	found = noCell
	for _, at := range b.table.visible(edges) {
		if own := b.table.box(edges, at); own.Contains(position) {
			found, box = at, own
		}
	}
	return found, box
}

// Tapped does not take the keyboard, which stays with the window's keys.
func (b *tableBody) Tapped(e *fyne.PointEvent) {
	HideTip()
	if !b.table.focused {
		releaseKeyboard(b)
	}
	if at, _ := b.cellAt(e.Position); b.table.opens(at) {
		b.table.OnActivate(at)
		update(b, &b.table.chosen, at)
	}
}

func (b *tableBody) MouseIn(e *desktop.MouseEvent) { b.MouseMoved(e) }

func (b *tableBody) MouseMoved(e *desktop.MouseEvent) {
	at, box := b.cellAt(e.Position)
	if at == b.table.hovered {
		return
	}
	HideTip()
	if at != noCell {
		ShowTip(b, box, b.table.Tip(at))
	}
	update(b, &b.table.hovered, at)
}

func (b *tableBody) MouseOut() {
	HideTip()
	update(b, &b.table.hovered, noCell)
}

// Tint colours the whole row or cell in a share of an ink. It goes before anything else.
func (c *Cells) Tint(ink Ink, share float32) { c.Paint(c.whole, Faded(ink, share), 5) }
