package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// A Sketch is a widget that only draws.
type Sketch struct {
	widget.BaseWidget
	minSize func() fyne.Size
	draw    func(*Drawing, fyne.Size)
}

// NewSketch returns a widget that draws itself, at least some ems in size.
func NewSketch(width, height float32, draw func(*Drawing, fyne.Size)) *Sketch {
	return newSketch(func() fyne.Size { return fyne.NewSize(width*Em(), height*Em()) }, draw)
}

func newSketch(minSize func() fyne.Size, draw func(*Drawing, fyne.Size)) *Sketch {
	s := &Sketch{minSize: minSize, draw: draw}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *Sketch) CreateRenderer() fyne.WidgetRenderer { return NewDrawing(s, s.minSize, s.draw) }

// On puts an object on a background.
func On(ink Ink, object fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewSketch(0, 0, func(d *Drawing, size fyne.Size) { d.Fill(Whole(size), ink, 0) }), object)
}

// Card puts an object on a rounded, outlined background.
func Card(ink Ink, object fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewSketch(0, 0, func(d *Drawing, size fyne.Size) {
		d.Fill(Whole(size), ink, 8)
		d.Outline(Whole(size), Line, 8)
	}), object)
}

// Rule is a hairline across a Column.
func Rule() fyne.CanvasObject {
	return newSketch(func() fyne.Size {
		return fyne.NewSize(1, 1)
	}, func(d *Drawing, size fyne.Size) { d.Fill(Whole(size), Line, 0) })
}

// Glyph shows an icon.
func Glyph(icon Icon, ink Ink) fyne.CanvasObject {
	return newSketch(func() fyne.Size {
		return fyne.NewSquareSize(iconSize())
	}, func(d *Drawing, size fyne.Size) { d.Icon(Whole(size), icon, ink) })
}

// Heading is the title bar of a panel, with any buttons at its right.
func Heading(title string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return AtLeast(0, 2.4,
		Pad(10, 0, Row(0, append([]fyne.CanvasObject{NewLabel(title, Caption), Grow()}, buttons...)...)))
}

// NewChooser is a row of buttons of which one is on. They have tips unless that is nil.
func NewChooser(names, tips []string, current int, choose func(index int)) fyne.CanvasObject {
	row, buttons := Row(2), make([]*Button, len(names))
	for i, name := range names {
		buttons[i] = NewButton("", name, Flat, func() {
			for j, button := range buttons {
				button.SetOn(i == j)
			}
			choose(i)
		})
		if tips != nil {
			buttons[i].WithTip(tips[i])
		}
		row.Add(buttons[i])
	}
	buttons[current].SetOn(true)
	return row
}

// A Label is text that follows the theme.
type Label struct {
	widget.BaseWidget
	text  string
	style Style
	// A label that shrinks or wraps asks for no width, and makes do with what it gets.
	shrinks, wraps bool
	lines          []string
}

// NewLabel returns one line that asks for its full width.
func NewLabel(text string, style Style) *Label {
	l := &Label{text: text, style: style}
	l.ExtendBaseWidget(l)
	return l
}

// NewLine returns one line that is cut short if it does not fit.
func NewLine(text string, style Style) *Label {
	l := NewLabel(text, style)
	l.shrinks = true
	return l
}

// NewParagraph returns text that wraps.
func NewParagraph(text string, style Style) *Label {
	l := NewLine(text, style)
	l.wraps = true
	return l
}

// Text returns what the label says.
func (l *Label) Text() string { return l.text }

// SetText changes what the label says.
func (l *Label) SetText(text string) { l.Set(text, l.style.Ink) }

// Set changes what the label says, and its ink.
func (l *Label) Set(text string, ink Ink) {
	if text != l.text || ink != l.style.Ink {
		l.text, l.style.Ink = text, ink
		l.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (l *Label) CreateRenderer() fyne.WidgetRenderer { return NewDrawing(l, l.minSize, l.draw) }

func (l *Label) minSize() fyne.Size {
	if l.shrinks {
		return fyne.NewSize(0, l.style.Measure("M").Height*float32(max(len(l.lines), 1)))
	}
	return l.style.Measure(l.text)
}

func (l *Label) draw(d *Drawing, size fyne.Size) {
	if !l.wraps || size.Width <= 0 {
		d.Text(Whole(size), l.text, l.style)
		return
	}
	l.lines = l.style.Wrap(l.text, size.Width)
	height := l.style.Measure("M").Height
	for i, line := range l.lines {
		d.Text(Box{0, float32(i) * height, size.Width, height}, line, l.style)
	}
}
