package look

import (
	"cmp"
	"slices"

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
}

// Tabs is a strip of titles. The owner holds what they stand for.
type Tabs struct {
	widget.BaseWidget
	OnSelect func(index int)
	// OnClose, unless nil, gives each tab a close button.
	OnClose func(index int)

	tabs            []Tab
	active, hovered int
	boxes           []Box
}

// NewTabs returns an empty strip.
func NewTabs(onSelect func(index int)) *Tabs {
	t := &Tabs{OnSelect: onSelect, hovered: -1}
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
	return NewDrawing(t, func() fyne.Size { return fyne.NewSize(8*Em(), Em()+19) }, t.draw)
}

var noteStyle = Style{Ink: Muted, Size: -2}

func (t *Tabs) width(tab Tab) float32 {
	width := 20 + min(Style{}.Measure(tab.Title).Width, 16*Em())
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

// place narrows the tabs to fit, down to a point, and past that drops those furthest left of the active one.
func (t *Tabs) place(size fyne.Size) {
	var others float32
	room := size.Width
	for i, tab := range t.tabs {
		if i == t.active {
			room -= t.width(tab)
		} else {
			others += t.width(tab)
		}
	}
	widths := make([]float32, len(t.tabs))
	for i, tab := range t.tabs {
		widths[i] = max(t.width(tab)*min(room/max(others, 1), 1), min(t.width(tab), 10.5*Em()))
		if i == t.active { // which file is in front must never be in doubt
			widths[i] = t.width(tab)
		}
	}
	var x float32
	first := min(t.active+1, len(widths))
	for ; first > 0 && x+widths[first-1] <= size.Width+1; first-- {
		x += widths[first-1]
	}
	t.boxes, x = make([]Box, len(t.tabs)), 0
	for i := min(first, max(t.active, 0)); i < len(widths) && x < size.Width; i++ {
		t.boxes[i] = Box{x, 0, min(widths[i], size.Width-x), size.Height}
		x += widths[i]
	}
}

func (t *Tabs) draw(d *Drawing, size fyne.Size) {
	t.place(size)
	for i, tab := range t.tabs {
		box, ink := t.boxes[i], Muted
		if box.Width < 4*Em() && box.Width < t.width(tab)-1 {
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
	if HideTip(); i >= 0 {
		ShowTip(t, t.boxes[i], t.tabs[i].Tip)
	}
	update(t, &t.hovered, i)
}

// MouseOut implements desktop.Hoverable.
func (t *Tabs) MouseOut() {
	HideTip()
	update(t, &t.hovered, -1)
}
