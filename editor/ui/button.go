package ui

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A Weight is how much a button stands out.
type Weight uint8

// The weights.
const (
	Flat Weight = iota
	Solid
	Primary
)

// A Button is an icon, a text or both. Tab reaches it, and Space or Return presses it.
//
// Fyne's Button has no tooltip and no "on" state, ignores Return, and swallows the window's keys while it is focused.
type Button struct {
	widget.BaseWidget
	// Tip shows while the pointer rests on the button.
	Tip      string
	OnTapped func()

	icon                      Icon
	picture                   image.Image
	text                      string
	weight                    Weight
	on, off, hovered, focused bool
}

// NewButton returns a button with a text, and an icon unless that is empty.
func NewButton(icon Icon, text string, weight Weight, tapped func()) *Button {
	b := &Button{icon: icon, text: text, weight: weight, OnTapped: tapped}
	b.ExtendBaseWidget(b)
	return b
}

// NewTool returns a flat button with only an icon, and a tip that names it.
func NewTool(icon Icon, tip string, tapped func()) *Button {
	b := NewButton(icon, "", Flat, tapped)
	b.Tip = tip
	return b
}

// NewSwatch returns a button that shows a picture.
func NewSwatch(picture image.Image, tip string, tapped func()) *Button {
	b := NewTool("", tip, tapped)
	b.picture = picture
	return b
}

// WithTip sets the tip, and returns the button.
func (b *Button) WithTip(tip string) *Button {
	b.Tip = tip
	return b
}

func update[T comparable](w fyne.Widget, field *T, value T) {
	if *field != value {
		*field = value
		w.Refresh()
	}
}

// SetIcon changes the icon.
func (b *Button) SetIcon(icon Icon) { update(b, &b.icon, icon) }

// SetPicture changes a swatch's picture.
func (b *Button) SetPicture(picture image.Image) { update(b, &b.picture, picture) }

// SetText changes the text.
func (b *Button) SetText(text string) { update(b, &b.text, text) }

// SetWeight changes how much the button stands out.
func (b *Button) SetWeight(weight Weight) { update(b, &b.weight, weight) }

// SetOn shows the button as switched on, or not.
func (b *Button) SetOn(on bool) { update(b, &b.on, on) }

// SetEnabled lets the button be pressed, or not.
func (b *Button) SetEnabled(enabled bool) { update(b, &b.off, !enabled) }

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer { return NewDrawing(b, b.minSize, b.draw) }

func (b *Button) style() Style { return Style{Bold: b.weight == Primary} }

func (b *Button) contentWidth() float32 {
	switch {
	case b.text == "":
		return iconSize()
	case b.icon == "":
		return b.style().Measure(b.text).Width
	default:
		return iconSize() + 6 + b.style().Measure(b.text).Width
	}
}

func (b *Button) minSize() fyne.Size {
	height := Em() + 14
	if b.picture != nil {
		height += 4
	}
	if b.text == "" {
		return fyne.NewSquareSize(height)
	}
	return fyne.NewSize(b.contentWidth()+20, height)
}

func (b *Button) draw(d *Drawing, size fyne.Size) {
	box, style := Whole(size), b.style()
	ground := Clear
	switch {
	case b.off && b.weight != Flat:
		ground, style.Ink = Raised, Faint
	case b.off:
		style.Ink = Faint
	case b.weight == Primary:
		ground, style.Ink = Accent, OnAccent
	case b.on:
		ground, style.Ink = Selection, Text
	case b.weight == Solid:
		ground, style.Ink = Raised, Text
	case b.hovered || b.text != "":
		style.Ink = Text
	default:
		style.Ink = Muted
	}
	d.Fill(box, ground, 6)
	if b.hovered && !b.off {
		d.Fill(box, Hover, 6)
	}
	if b.focused {
		d.Outline(box, Gold, 6)
	}
	if b.picture != nil {
		d.Image(box.Inset(3, 3), b.picture)
		if b.on {
			d.Outline(box.Inset(0.5, 0.5), Text, 4)
			d.Outline(box.Inset(1.5, 1.5), Accent, 3)
		}
		return
	}
	x := (size.Width - b.contentWidth()) / 2
	if b.icon != "" {
		d.Icon(Box{x, 0, iconSize(), size.Height}, b.icon, style.Ink)
		x += iconSize() + 6
	}
	d.Text(Box{x, 0, size.Width - x, size.Height}, b.text, style)
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(*fyne.PointEvent) {
	HideTip()
	if c := CanvasOf(b); c != nil && !b.focused && c.Overlays().Top() == nil {
		c.Unfocus() // Fyne leaves the keyboard where it was when a focusable widget is tapped
	}
	if !b.off {
		b.OnTapped()
	}
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) {
	update(b, &b.hovered, true)
	ShowTip(b, Whole(b.Size()), b.Tip)
}

// MouseMoved implements desktop.Hoverable.
func (*Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() {
	update(b, &b.hovered, false)
	HideTip()
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() { update(b, &b.focused, true) }

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() { update(b, &b.focused, false) }

// TypedRune implements fyne.Focusable.
func (*Button) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeySpace || IsReturn(key) {
		b.Tapped(nil)
	} else {
		PassKey(b, key)
	}
}
