package ui

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"grimoire/arena/render"
)

// A List shows any number of rows, and asks only for those in view.
//
// Fyne's List takes the keyboard when tapped and then swallows the window's keys. It has no Return, Page Up or Page
// Down, and does not report a second tap on the selected row.
type List struct {
	widget.BaseWidget
	// Count and Draw describe the rows. Call Refresh when they change.
	Count func() int
	Draw  func(row int, cells *Cells)
	// OnActivate is called for a tap or Return. x is where in the row, or -1 for a key.
	OnActivate func(row int, x float32)
	// OnMenu is called for a secondary tap, at a position on the canvas. row is -1 below the last.
	OnMenu func(row int, at fyne.Position)
	// OnKey is asked first about each key, and returns true if it used it.
	OnKey func(*fyne.KeyEvent) bool
	// Tip returns the tooltip of a row.
	Tip func(row int) string
	// Empty is shown when there are no rows.
	Empty string
	// RowHeight is in ems.
	RowHeight float32

	selected, hovered int
	// revealed is the row that Reveal was last asked for, or -1.
	revealed int
	focused  bool
	scroll   *container.Scroll
	rows     *listRows
}

// NewList returns a list with nothing selected.
func NewList(count func() int, draw func(row int, cells *Cells)) *List {
	l := &List{Count: count, Draw: draw, RowHeight: 1.75, selected: -1, hovered: -1, revealed: -1}
	l.rows = &listRows{list: l}
	l.rows.ExtendBaseWidget(l.rows)
	l.scroll = container.NewVScroll(l.rows)
	l.scroll.OnScrolled = func(fyne.Position) {
		if l.hovered >= 0 { // its tip is for a row that has moved away
			HideTip()
		}
		l.rows.Refresh()
	}
	l.ExtendBaseWidget(l)
	return l
}

// CreateRenderer implements fyne.Widget.
func (l *List) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(l.scroll) }

// Resize keeps the row that was last revealed in view, unless the user has scrolled away from it.
func (l *List) Resize(size fyne.Size) {
	if size == l.Size() {
		l.rows.Refresh()
		return
	}
	keep := l.Size().Height <= 0 || l.inView(l.revealed)
	l.BaseWidget.Resize(size)
	if keep {
		l.Reveal(l.revealed)
	}
	l.rows.Refresh()
}

func (l *List) inView(row int) bool {
	top := float32(row)*l.rowHeight() - l.scroll.Offset.Y
	return top > -l.rowHeight() && top < l.Size().Height
}

func (l *List) rowHeight() float32 { return float32(int(l.RowHeight*Em() + 0.5)) }

// Selected is the selected row, or -1.
func (l *List) Selected() int {
	if l.selected >= l.Count() {
		return -1
	}
	return l.selected
}

// Select marks a row, or none for -1, and scrolls to it.
func (l *List) Select(row int) {
	l.selected = row
	l.Reveal(row)
}

// Mark is Select without scrolling.
func (l *List) Mark(row int) { update(l, &l.selected, row) }

// Reveal scrolls as little as shows a row. A list that has yet to be laid out does so then.
func (l *List) Reveal(row int) {
	l.revealed = row
	if top := float32(row) * l.rowHeight(); row >= 0 && row < l.Count() && l.Size().Height > 0 {
		l.scroll.Offset.Y = max(min(l.scroll.Offset.Y, top), top+l.rowHeight()-l.Size().Height, 0)
	}
	l.Refresh()
}

// FocusGained implements fyne.Focusable.
func (l *List) FocusGained() {
	l.focused = true
	l.Reveal(l.Selected())
}

// FocusLost implements fyne.Focusable.
func (l *List) FocusLost() { update(l, &l.focused, false) }

// TypedRune implements fyne.Focusable.
func (*List) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (l *List) TypedKey(key *fyne.KeyEvent) {
	if l.selected < 0 && IsReturn(key) {
		l.Select(0) // the row that is outlined
	}
	if (l.OnKey == nil || !l.OnKey(key)) && !l.Navigate(key) {
		PassKey(l, key)
	}
}

// Navigate moves the selection or activates it, and reports whether the key was one for that.
func (l *List) Navigate(key *fyne.KeyEvent) bool {
	if IsReturn(key) && l.Selected() >= 0 && l.OnActivate != nil {
		l.OnActivate(l.selected, -1)
		return true
	}
	page := int(l.Size().Height / l.rowHeight())
	step, moves := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page,
	}[key.Name]
	if moves {
		l.Select(min(max(l.selected+step, 0), l.Count()-1))
	}
	return moves
}

// listRows is the full-height content of a list.
type listRows struct {
	widget.BaseWidget
	list *List
}

func (r *listRows) CreateRenderer() fyne.WidgetRenderer {
	return NewDrawing(r, func() fyne.Size {
		return fyne.NewSize(0, float32(r.list.Count())*r.list.rowHeight())
	}, r.draw)
}

func (r *listRows) box(row int) Box {
	return Box{0, float32(row) * r.list.rowHeight(), r.Size().Width, r.list.rowHeight()}
}

func (r *listRows) draw(d *Drawing, size fyne.Size) {
	l := r.list
	count, top := l.Count(), l.scroll.Offset.Y
	if count == 0 {
		d.Text(Box{10, 4, size.Width - 20, l.rowHeight()}, l.Empty, Style{Ink: Muted})
	}
	for row := int(top / l.rowHeight()); row < count && r.box(row).Y < top+l.scroll.Size().Height; row++ {
		box := r.box(row).Inset(4, 0)
		if row == l.selected {
			d.Fill(box, Selection, 5)
		} else if row == l.hovered && l.OnActivate != nil {
			d.Fill(box, Hover, 5)
		}
		if l.focused && row == max(l.selected, 0) {
			d.Outline(box, Accent, 5)
		}
		l.Draw(row, &Cells{Drawing: d, Box: box.Inset(6, 0), whole: box})
	}
}

func (r *listRows) rowAt(at fyne.Position) int {
	if row := int(at.Y / r.list.rowHeight()); row < r.list.Count() {
		return row
	}
	return -1
}

// Tapped does not take the keyboard, which stays with the window's keys.
func (r *listRows) Tapped(e *fyne.PointEvent) {
	HideTip()
	if !r.list.focused {
		releaseKeyboard(r)
	}
	if row := r.rowAt(e.Position); row >= 0 && r.list.OnActivate != nil {
		r.list.OnActivate(row, e.Position.X)
	}
}

func (r *listRows) TappedSecondary(e *fyne.PointEvent) {
	HideTip()
	if r.list.OnMenu != nil {
		r.list.OnMenu(r.rowAt(e.Position), e.AbsolutePosition)
	}
}

func (r *listRows) MouseIn(e *desktop.MouseEvent) { r.MouseMoved(e) }

func (r *listRows) MouseMoved(e *desktop.MouseEvent) {
	row := r.rowAt(e.Position)
	if row == r.list.hovered {
		return
	}
	HideTip()
	if row >= 0 && r.list.Tip != nil {
		ShowTip(r, r.box(row), r.list.Tip(row))
	}
	update(r, &r.list.hovered, row)
}

func (r *listRows) MouseOut() {
	HideTip()
	update(r, &r.list.hovered, -1)
}

// Cells draws a row from both ends. Box is what is left between them.
type Cells struct {
	*Drawing
	Box
	whole Box
}

// NewCells returns the cells of a row outside a list.
func NewCells(d *Drawing, box Box) *Cells { return &Cells{d, box, box} }

const cellGap = 6

// Take claims some ems at the left.
func (c *Cells) Take(ems float32) Box {
	taken := Box{c.X, c.Y, min(ems*Em(), c.Width), c.Height}
	c.Skip(taken.Width + cellGap)
	return taken
}

// TakeRight claims some ems at the right.
func (c *Cells) TakeRight(ems float32) Box {
	width := min(ems*Em(), c.Width)
	taken := Box{c.X + c.Width - width, c.Y, width, c.Height}
	c.Width = max(c.Width-width-cellGap, 0)
	return taken
}

// Skip leaves space at the left.
func (c *Cells) Skip(width float32) {
	c.X += width
	c.Width = max(c.Width-width, 0)
}

// Wash tints the whole row. It goes before anything else.
func (c *Cells) Wash(ink Ink) { c.Fill(c.whole, ink, 5) }

// Write adds text at the left.
func (c *Cells) Write(text string, style Style) { c.Skip(c.Text(c.Box, text, style) + cellGap) }

// WriteRight adds text at the right.
func (c *Cells) WriteRight(text string, style Style) {
	c.Text(c.TakeRight(style.Measure(text).Width/Em()), text, style)
}

// AddIcon adds an icon at the left.
func (c *Cells) AddIcon(icon Icon, ink Ink) { c.Icon(c.Take(1.2), icon, ink) }

// AddChip adds a chip at the left.
func (c *Cells) AddChip(text string, fill color.Color) { c.Chip(c.Take(1.35), text, fill) }

// AddBotChip adds a bot's chip at the left.
func (c *Cells) AddBotChip(text string, colours render.Colours, seat int) {
	c.BotChip(c.Take(1.35), text, colours, seat)
}

// AddImage adds a square picture at the left, as tall as the row.
func (c *Cells) AddImage(picture image.Image) {
	c.Image(c.Take(c.Height/Em()).Square(c.Height), picture)
}
