package ui

import (
	"cmp"
	"math"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// keyPause is how long after its last key a slider counts as let go.
const keyPause = 600 * time.Millisecond

// A Slider is a named whole number. Drag it, scroll on it, or use the arrow keys, Page Up and Down, Home and End.
//
// Fyne's Slider shows neither name nor value, ignores the wheel, and takes the keyboard when tapped.
type Slider struct {
	widget.BaseWidget
	// Unit follows the value.
	Unit string
	// Format, unless nil, writes the value, which then stands close to the track.
	Format func(int) string
	// NameWidth and ValueWidth are the room at either side, in ems.
	NameWidth, ValueWidth float32
	Tip                   string
	// OnRelease, unless nil, follows the last change of a drag, a tap or a run of keys.
	// Such a slider takes the keyboard when it is moved, so that keys can go on from there.
	OnRelease func()
	// OnName is called for a tap on the name, and OnFocus when it gains the keyboard. Either may be nil.
	OnName, OnFocus func()
	// OnKey, unless nil, is asked first about each key, and returns true if it used it.
	OnKey func(*fyne.KeyEvent) bool
	// Wheel, unless nil, is scrolled in the slider's place.
	Wheel fyne.Scrollable

	name               string
	least, most, value int
	changed            func(int)
	focused            bool
	// isMoved says that OnRelease is due, and isDragged that the pointer holds the knob.
	isMoved, isDragged bool
	// isAstray says that the drag began on the name or the value, and so is no wish for the least or the most.
	isAstray bool
	keyPause Timer
}

// NewSlider returns a slider over a range.
func NewSlider(name string, least, most, value int, changed func(int)) *Slider {
	s := &Slider{name: name, least: least, most: most, value: value, changed: changed, ValueWidth: 2.5}
	if name != "" {
		s.NameWidth = 5
	}
	s.ExtendBaseWidget(s)
	return s
}

// Set moves the slider, within its range, as the user would.
func (s *Slider) Set(value int) {
	value = min(max(value, s.least), s.most)
	if value != s.value {
		update(s, &s.value, value)
		s.isMoved = true
		s.changed(value)
	}
}

// Place puts the knob somewhere, and tells nobody.
func (s *Slider) Place(value int) {
	s.value = min(max(value, s.least), s.most)
	s.Refresh()
}

func (s *Slider) release() {
	s.keyPause.Stop()
	wasMoved := s.isMoved
	s.isMoved = false
	if wasMoved && s.OnRelease != nil {
		s.OnRelease()
	}
}

// Close keeps a release that is due from being told.
func (s *Slider) Close() {
	s.keyPause.Stop()
	s.isMoved = false
}

// CreateRenderer implements fyne.Widget.
func (s *Slider) CreateRenderer() fyne.WidgetRenderer {
	return NewDrawing(s, func() fyne.Size { return fyne.NewSize((s.NameWidth+4+s.ValueWidth)*Em(), 1.75*Em()) }, s.draw)
}

func (s *Slider) nameWidth() float32 { return s.NameWidth * Em() }

func (s *Slider) track() Box {
	return Box{s.nameWidth() + 6, s.Size().Height/2 - 2, s.Size().Width - s.nameWidth() - s.ValueWidth*Em() - 16, 4}
}

func (s *Slider) draw(d *Drawing, size fyne.Size) {
	track := s.track()
	d.Text(Box{0, 0, s.nameWidth(), size.Height}, s.name, Style{Ink: Muted, Size: -1})
	value := strconv.Itoa(s.value)
	style := Style{Size: -1, Align: fyne.TextAlignTrailing}
	if s.Format != nil {
		value = s.Format(s.value)
		style.Align = fyne.TextAlignLeading
	}
	d.Text(Box{size.Width - s.ValueWidth*Em(), 0, s.ValueWidth * Em(), size.Height}, value+s.Unit, style)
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
	HideTip()
	if s.OnRelease != nil && !s.focused {
		Focus(s)
	}
	s.Set(s.least + int(math.Round(float64((x-s.track().X)/s.track().Width)*float64(s.most-s.least))))
}

func (s *Slider) isOnTrack(x float32) bool { return x >= s.nameWidth() && x <= s.track().Right()+8 }

// Tapped implements fyne.Tappable.
func (s *Slider) Tapped(e *fyne.PointEvent) {
	switch {
	case e.Position.X < s.nameWidth():
		if s.OnName != nil {
			s.OnName()
		}
	case s.OnRelease != nil && !s.isOnTrack(e.Position.X):
		Focus(s)
	default:
		s.moveTo(e.Position.X)
		s.release()
	}
}

// Dragged implements fyne.Draggable.
func (s *Slider) Dragged(e *fyne.DragEvent) {
	if !s.isDragged {
		s.isDragged = true
		s.isAstray = s.OnRelease != nil && !s.isOnTrack(e.Position.X-e.Dragged.DX)
	}
	if !s.isAstray {
		s.keyPause.Stop()
		s.moveTo(e.Position.X)
	}
}

// DragEnd implements fyne.Draggable.
func (s *Slider) DragEnd() {
	s.isDragged = false
	s.release()
}

// Scrolled implements fyne.Scrollable.
func (s *Slider) Scrolled(e *fyne.ScrollEvent) {
	if s.Wheel != nil {
		s.Wheel.Scrolled(e)
	} else {
		s.step(cmp.Compare(e.Scrolled.DY, 0))
	}
}

func (s *Slider) step(by int) {
	s.Set(s.value + by)
	if s.OnRelease != nil && !s.isDragged {
		s.keyPause.Restart(keyPause, s.release)
	}
}

// MouseIn implements desktop.Hoverable.
func (s *Slider) MouseIn(*desktop.MouseEvent) {
	if !s.isDragged {
		ShowTip(s, Whole(s.Size()), s.Tip)
	}
}

// MouseMoved implements desktop.Hoverable.
func (*Slider) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (*Slider) MouseOut() { HideTip() }

// FocusGained implements fyne.Focusable.
func (s *Slider) FocusGained() {
	update(s, &s.focused, true)
	if s.OnFocus != nil {
		s.OnFocus()
	}
}

// FocusLost implements fyne.Focusable.
func (s *Slider) FocusLost() {
	update(s, &s.focused, false)
	s.release()
}

// TypedRune implements fyne.Focusable.
func (*Slider) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(key *fyne.KeyEvent) {
	page := max((s.most-s.least)/10, 1)
	by, moves := map[fyne.KeyName]int{
		fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyPageDown: -page, fyne.KeyPageUp: page,
		fyne.KeyHome: s.least - s.value, fyne.KeyEnd: s.most - s.value,
	}[key.Name]
	switch {
	case s.OnKey != nil && s.OnKey(key):
	case moves:
		s.step(by)
	default:
		PassKey(s, key)
	}
}
