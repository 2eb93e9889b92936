package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A Link is a part of a Sheet that can be pointed at.
type Link struct {
	Box
	Tip string
	// Open is called for a tap or Return. It is nil for a part that has only a tip.
	Open func()
}

// A Sheet is a drawing with links in it, which is as tall as it needs to be at its width.
// The pointer and the arrow keys move among the links, and that does not draw it again.
type Sheet struct {
	widget.BaseWidget
	// Scroll, unless nil, is what the sheet lies in. It follows the keyboard.
	Scroll *container.Scroll

	draw   func(d *Drawing, width float32) (height float32)
	height float32
	links  []Link
	// hovered and chosen index the links, or are -1.
	hovered, chosen int
	focused         bool
	marks           *Sketch
}

// NewSheet returns a sheet that is drawn by a function, which calls AddLink and returns the height that it used.
func NewSheet(draw func(d *Drawing, width float32) (height float32)) *Sheet {
	s := &Sheet{draw: draw, hovered: -1, chosen: -1}
	s.marks = NewSketch(0, 0, s.drawMarks)
	s.ExtendBaseWidget(s)
	return s
}

// AddLink is for the function that draws. A later link covers an earlier one.
func (s *Sheet) AddLink(link Link) { s.links = append(s.links, link) }

// CreateRenderer implements fyne.Widget.
func (s *Sheet) CreateRenderer() fyne.WidgetRenderer {
	return NewDrawing(s, func() fyne.Size { return fyne.NewSize(0, s.height) }, func(d *Drawing, size fyne.Size) {
		s.links = s.links[:0]
		s.height = s.draw(d, size.Width)
		d.Place(s.marks, Whole(size))
		s.marks.Refresh()
	})
}

func (s *Sheet) link(index int) Link {
	if index < 0 || index >= len(s.links) {
		return Link{}
	}
	return s.links[index]
}

func (s *Sheet) drawMarks(d *Drawing, _ fyne.Size) {
	if link := s.link(s.hovered); link.Open != nil {
		d.Fill(link.Box, Hover, 4)
	}
	if link := s.link(s.chosen); link.Open != nil && s.focused {
		d.Outline(link.Box, Accent, 4)
	}
}

func (s *Sheet) linkAt(at fyne.Position) int {
	for i, link := range slices.Backward(s.links) {
		if link.Contains(at) {
			return i
		}
	}
	return -1
}

// Tapped does not take the keyboard, which stays with the window's keys.
func (s *Sheet) Tapped(e *fyne.PointEvent) {
	HideTip()
	if !s.focused {
		releaseKeyboard(s)
	}
	update(s.marks, &s.chosen, s.linkAt(e.Position))
	if link := s.link(s.chosen); link.Open != nil {
		link.Open()
	}
}

// Cursor implements desktop.Cursorable.
func (s *Sheet) Cursor() desktop.Cursor {
	if s.link(s.hovered).Open != nil {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// MouseIn implements desktop.Hoverable.
func (s *Sheet) MouseIn(e *desktop.MouseEvent) { s.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (s *Sheet) MouseMoved(e *desktop.MouseEvent) {
	if at := s.linkAt(e.Position); at != s.hovered {
		HideTip()
		ShowTip(s, s.link(at).Box, s.link(at).Tip)
		update(s.marks, &s.hovered, at)
	}
}

// MouseOut implements desktop.Hoverable.
func (s *Sheet) MouseOut() {
	HideTip()
	update(s.marks, &s.hovered, -1)
}

// FocusGained implements fyne.Focusable.
func (s *Sheet) FocusGained() {
	update(s.marks, &s.focused, true)
	if s.link(s.chosen).Open == nil {
		s.chosen = -1
		s.step(1)
	}
}

// FocusLost implements fyne.Focusable.
func (s *Sheet) FocusLost() { update(s.marks, &s.focused, false) }

// TypedRune implements fyne.Focusable.
func (*Sheet) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (s *Sheet) TypedKey(key *fyne.KeyEvent) {
	switch link := s.link(s.chosen); {
	case IsReturn(key) && link.Open != nil:
		link.Open()
	case key.Name == fyne.KeyDown || key.Name == fyne.KeyRight:
		s.step(1)
	case key.Name == fyne.KeyUp || key.Name == fyne.KeyLeft:
		s.step(-1)
	default:
		PassKey(s, key)
	}
}

// step chooses the next link that opens, in either direction.
func (s *Sheet) step(direction int) {
	for at := s.chosen + direction; at >= 0 && at < len(s.links); at += direction {
		if link := s.links[at]; link.Open != nil {
			update(s.marks, &s.chosen, at)
			s.reveal(link.Inset(0, -2*Em()))
			return
		}
	}
}

func (s *Sheet) reveal(box Box) {
	if s.Scroll != nil {
		top := max(min(s.Scroll.Offset.Y, box.Y), box.Bottom()-s.Scroll.Size().Height, 0)
		s.Scroll.ScrollToOffset(fyne.NewPos(0, top))
	}
}
