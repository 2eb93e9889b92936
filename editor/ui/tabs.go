package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A Tab is one title in a strip.
type Tab struct {
	Icon    Icon
	IconInk Ink
	Title   string
	// Note follows the title, fainter: a count, or the folder that tells two files apart.
	Note     string
	Tip      string
	Modified bool
	// Pinned keeps it in view when not all the tabs fit.
	Pinned bool
}

// Tabs is a strip of titles. The owner holds what they stand for.
//
// Fyne's AppTabs and DocTabs hold the pages themselves, and their TabItem has only a text and an icon: no note,
// tooltip, unsaved dot or pinning.
type Tabs struct {
	widget.BaseWidget
	OnSelect func(index int)
	// OnClose, unless nil, gives each tab a close button.
	OnClose func(index int)
	// ShowsAll makes the strip ask for just the room that all its tabs take.
	ShowsAll bool

	tabs            []Tab
	active, hovered int
	placement
}

// moreButton stands for the button after the tabs, where an index is expected.
const moreButton = -2

// NewTabs returns an empty strip.
func NewTabs(onSelect func(index int)) *Tabs {
	t := &Tabs{OnSelect: onSelect, active: -1, hovered: -1}
	t.ExtendBaseWidget(t)
	return t
}

// Set replaces the tabs.
func (t *Tabs) Set(tabs []Tab, active int) {
	if active != t.active || !slices.Equal(tabs, t.tabs) {
		t.tabs, t.active = tabs, active
		t.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (t *Tabs) CreateRenderer() fyne.WidgetRenderer {
	return NewDrawing(t, t.minSize, t.draw)
}

func (t *Tabs) minSize() fyne.Size {
	if t.ShowsAll {
		return fyne.NewSize(t.totalWidth()+1, Em()+19)
	}
	return fyne.NewSize(12*Em(), Em()+19)
}

func (t *Tabs) totalWidth() (total float32) {
	for _, tab := range t.tabs {
		total += t.width(tab)
	}
	return total
}

var noteStyle = Style{Ink: Muted, Size: -2}

func (t *Tabs) width(tab Tab) float32 {
	width := 20 + min(Style{}.Measure(tab.Title).Width, 20*Em())
	if tab.Icon != "" {
		width += 1.2*Em() + cellGap
	}
	if tab.Note != "" {
		width += min(noteStyle.Measure(tab.Note).Width, 8*Em()) + cellGap
	}
	if t.OnClose != nil {
		width += 1.2*Em() + 2
	}
	return width + 1
}

// A placement is where the tabs lie in the strip.
type placement struct {
	// boxes has an empty one for each tab that is out of view.
	boxes []Box
	// first is the first tab in view, but for pinned ones.
	first int
	// hidden counts the tabs out of view, and more is the button that lists them.
	hidden int
	more   Box
}

// place never shortens a title. The active tab comes first, then the pinned ones, and then a run of the others that
// starts as near to where it did as it can.
func (t *Tabs) place(size fyne.Size) placement {
	room, moreWidth := size.Width, 4*Em()
	if t.totalWidth() > room {
		room -= moreWidth
	}
	shown := make([]bool, len(t.tabs))
	show := func(i int) bool {
		if width := t.width(t.tabs[i]); !shown[i] && (width <= room || i == t.active) {
			shown[i] = true
			room -= width
		}
		return shown[i]
	}
	if t.active >= 0 {
		show(t.active)
	}
	for i, tab := range t.tabs {
		if tab.Pinned {
			show(i)
		}
	}
	first := min(t.first, len(t.tabs))
	if t.active >= 0 && !t.tabs[t.active].Pinned {
		first = t.active
		for first > t.first && show(first-1) {
			first--
		}
	}
	for last := first; last < len(t.tabs) && show(last); {
		last++
	}
	for first > 0 && show(first-1) {
		first--
	}

	p := placement{boxes: make([]Box, len(t.tabs)), first: first}
	var x float32
	for i, tab := range t.tabs {
		if !shown[i] {
			p.hidden++
			continue
		}
		p.boxes[i] = Box{x, 0, t.width(tab) + min(room, 0), size.Height} // only a lone tab can be too wide
		x += p.boxes[i].Width
	}
	if p.hidden > 0 {
		p.more = Box{x, 0, moreWidth, size.Height}
	}
	return p
}

func (t *Tabs) drawMore(d *Drawing) {
	if t.hovered == moreButton {
		d.Fill(t.more.Inset(2, 4), Hover, 5)
	}
	cells := NewCells(d, t.more.Inset(6, 0))
	d.Icon(cells.TakeRight(1), Down, Muted)
	cells.Width += cellGap - 2
	d.Text(cells.Box, "+"+strconv.Itoa(t.hidden), Style{Ink: Muted, Size: -1, Align: fyne.TextAlignTrailing})
}

func (t *Tabs) listAll() {
	items := make([]*fyne.MenuItem, len(t.tabs))
	for i, tab := range t.tabs {
		items[i] = CheckedItem(strings.TrimSpace(tab.Title+"  "+tab.Note), i == t.active, func() { t.OnSelect(i) })
	}
	ShowMenuAt(CanvasOf(t), PositionOf(t).AddXY(t.more.X, t.more.Height), items...)
}

func (t *Tabs) draw(d *Drawing, size fyne.Size) {
	t.placement = t.place(size)
	if t.hidden > 0 {
		t.drawMore(d)
	}
	for i, tab := range t.tabs {
		box, ink := t.boxes[i], Muted
		if box.Width <= 0 {
			continue
		}
		switch i {
		case t.active:
			ink = Text
			t.markActive(d, box)
		case t.hovered:
			d.Fill(box, Hover, 0)
		}
		cells := NewCells(d, box.Inset(10, 0))
		if t.OnClose != nil {
			cells.Width += 4
			button := cells.TakeRight(1.2)
			if tab.Modified && i != t.hovered {
				d.Icon(button, Dot, Gold)
			} else if i == t.active || i == t.hovered {
				d.Icon(button, Close, Muted)
			}
		}
		if tab.Icon != "" {
			cells.AddIcon(tab.Icon, tab.IconInk)
		}
		cells.Write(tab.Title, Style{Ink: ink})
		cells.Write(tab.Note, noteStyle)
	}
}

func (t *Tabs) markActive(d *Drawing, box Box) {
	if t.OnClose == nil {
		d.Fill(Box{box.X + 8, box.Height - 2, box.Width - 16, 2}, Accent, 1)
		return
	}
	d.Fill(box, Page, 0)
	d.Fill(Box{box.X, 0, box.Width, 2}, Accent, 0)
}

func (t *Tabs) tabAt(at fyne.Position) int {
	if t.more.Contains(at) {
		return moreButton
	}
	return slices.IndexFunc(t.boxes, func(box Box) bool { return box.Contains(at) })
}

// MouseDown implements desktop.Mouseable.
func (*Tabs) MouseDown(*desktop.MouseEvent) { HideTip() }

// MouseUp closes a tab with the middle button.
func (t *Tabs) MouseUp(e *desktop.MouseEvent) {
	if i := t.tabAt(e.Position); i >= 0 && t.OnClose != nil && e.Button == desktop.MouseButtonTertiary {
		t.OnClose(i)
	}
}

// Tapped selects a tab, or closes it by its button.
func (t *Tabs) Tapped(e *fyne.PointEvent) {
	switch i := t.tabAt(e.Position); {
	case i == moreButton:
		t.listAll()
	case i < 0:
	case t.OnClose != nil && e.Position.X > t.boxes[i].X+t.boxes[i].Width-1.2*Em()-9:
		t.OnClose(i)
	default:
		t.OnSelect(i)
	}
}

// Scrolled steps through the tabs, which reaches those that do not fit.
func (t *Tabs) Scrolled(e *fyne.ScrollEvent) {
	if next := t.active - cmp.Compare(e.Scrolled.DY, 0); next >= 0 && next < len(t.tabs) {
		t.OnSelect(next)
	}
}

// MouseIn implements desktop.Hoverable.
func (t *Tabs) MouseIn(e *desktop.MouseEvent) { t.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (t *Tabs) MouseMoved(e *desktop.MouseEvent) {
	i := t.tabAt(e.Position)
	if i == t.hovered {
		return
	}
	HideTip()
	if i == moreButton {
		ShowTip(t, t.more, "All the tabs")
	} else if i >= 0 {
		ShowTip(t, t.boxes[i], t.tabs[i].Tip)
	}
	update(t, &t.hovered, i)
}

// MouseOut implements desktop.Hoverable.
func (t *Tabs) MouseOut() {
	HideTip()
	update(t, &t.hovered, -1)
}
