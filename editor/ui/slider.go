package ui

import (
	"cmp"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A Slider is a named whole number. Drag it, scroll on it, or use the arrow keys.
//
// Fyne's Slider shows neither name nor value, ignores the wheel, and takes the keyboard when tapped.
type Slider struct {
	widget.BaseWidget
	// Unit follows the value.
	Unit string

	name               string
	least, most, value int
	changed            func(int)
	focused            bool
}

// NewSlider returns a slider over a range.
func NewSlider(name string, least, most, value int, changed func(int)) *Slider {
	s := &Slider{name: name, least: least, most: most, value: value, changed: changed}
	s.ExtendBaseWidget(s)
	return s
}

// Set moves the slider, within its range, as the user would.
func (s *Slider) Set(value int) {
	value = min(max(value, s.least), s.most)
	if value != s.value {
		update(s, &s.value, value)
		s.changed(value)
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Slider) CreateRenderer() fyne.WidgetRenderer {
	return NewDrawing(s, func() fyne.Size { return fyne.NewSize(s.nameWidth()+6.5*Em(), 1.75*Em()) }, s.draw)
}

func (s *Slider) nameWidth() float32 {
	if s.name == "" {
		return 0
	}
	return 5 * Em()
}

func (s *Slider) track() Box {
	return Box{s.nameWidth() + 6, s.Size().Height/2 - 2, s.Size().Width - s.nameWidth() - 2.5*Em() - 12, 4}
}

func (s *Slider) draw(d *Drawing, size fyne.Size) {
	track := s.track()
	d.Text(Box{0, 0, s.nameWidth(), size.Height}, s.name, Style{Ink: Muted, Size: -1})
	d.Text(Box{size.Width - 2.5*Em(), 0, 2.5 * Em(), size.Height}, strconv.Itoa(s.value)+s.Unit,
		Style{Size: -1, Align: fyne.TextAlignTrailing})
	d.Fill(track, Line, 2)
	track.Width *= float32(s.value-s.least) / float32(max(s.most-s.least, 1))
	d.Fill(track, Accent, 2)
	knob := Box{track.X + track.Width - 6, track.Y - 4, 12, 12}
	d.Fill(knob, Accent, 6)
	if s.focused {
		d.Outline(knob.Inset(-2, -2), Gold, 8)
	}
}

func (s *Slider) moveTo(x float32) {
	s.Set(s.least + int(math.Round(float64((x-s.track().X)/s.track().Width)*float64(s.most-s.least))))
}

// Tapped implements fyne.Tappable.
func (s *Slider) Tapped(e *fyne.PointEvent) {
	if e.Position.X >= s.nameWidth() {
		s.moveTo(e.Position.X)
	}
}

// Dragged implements fyne.Draggable.
func (s *Slider) Dragged(e *fyne.DragEvent) { s.moveTo(e.Position.X) }

// DragEnd implements fyne.Draggable.
func (*Slider) DragEnd() {}

// Scrolled implements fyne.Scrollable.
func (s *Slider) Scrolled(e *fyne.ScrollEvent) { s.Set(s.value + cmp.Compare(e.Scrolled.DY, 0)) }

// FocusGained implements fyne.Focusable.
func (s *Slider) FocusGained() { update(s, &s.focused, true) }

// FocusLost implements fyne.Focusable.
func (s *Slider) FocusLost() { update(s, &s.focused, false) }

// TypedRune implements fyne.Focusable.
func (*Slider) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(key *fyne.KeyEvent) {
	if step, moves := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key.Name]; moves {
		s.Set(s.value + step)
	} else {
		PassKey(s, key)
	}
}
