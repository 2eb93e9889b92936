package editor

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"grimoire/editor/ui"
)

type box struct{ x, y, width, height float32 }

func (b box) right() float32 { return b.x + b.width }

func (b box) bottom() float32 { return b.y + b.height }

// grown returns the box with a margin added on all sides.
func (b box) grown(margin float32) box {
	return box{b.x - margin, b.y - margin, b.width + 2*margin, b.height + 2*margin}
}

// square returns a square in the middle of the box.
func (b box) square(side float32) box {
	return box{b.x + (b.width-side)/2, b.y + (b.height-side)/2, side, side}
}

func (b box) place(object fyne.CanvasObject) {
	if at := fyne.NewPos(b.x, b.y); object.Position() != at {
		object.Move(at)
	}
	object.Resize(fyne.NewSize(max(b.width, 0), max(b.height, 0)))
}

// A pool hands out the same objects in the same order at every drawing.
type pool[T any] struct {
	objects []*T
	used    int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.objects) {
		p.objects = append(p.objects, new(T))
	}
	p.used++
	return p.objects[p.used-1]
}

// A sketch is a widget that is drawn afresh each time, back to front, from pooled objects.
type sketch struct {
	widget.BaseWidget
	grid     grid
	objects  []fyne.CanvasObject
	texts    pool[canvas.Text]
	boxes    pool[canvas.Rectangle]
	polygons pool[canvas.Polygon]
	waves    pool[wave]
}

func newSketch() *sketch {
	s := &sketch{}
	s.ExtendBaseWidget(s)
	return s
}

func (s *sketch) begin(g grid) {
	s.grid, s.objects = g, s.objects[:0]
	s.texts.used = 0
	s.boxes.used = 0
	s.polygons.used = 0
	s.waves.used = 0
}

func (s *sketch) add(object fyne.CanvasObject, b box) {
	b.place(object)
	s.objects = append(s.objects, object)
}

func (s *sketch) fill(b box, ink ui.Ink) { s.rounded(b, theme.Color(ink), 0) }

func (s *sketch) rounded(b box, fill color.Color, radius float32) *canvas.Rectangle {
	r := s.boxes.next()
	r.FillColor = fill
	r.CornerRadius = radius
	r.StrokeColor = nil
	r.StrokeWidth = 0
	s.add(r, b)
	return r
}

func (s *sketch) outlined(b box, fill, stroke color.Color, radius float32) {
	r := s.rounded(b, fill, radius)
	r.StrokeColor, r.StrokeWidth = stroke, 1
}

// polygon draws a regular one, with a corner upward before it is turned clockwise.
func (s *sketch) polygon(b box, sides uint, degrees float32, ink ui.Ink) {
	p := s.polygons.next()
	p.FillColor = theme.Color(ink)
	p.Sides = sides
	p.Angle = degrees
	p.CornerRadius = 1
	s.add(p, b)
}

// write draws text in the middle of the row whose top is at y.
func (s *sketch) write(text string, x, y float32, ink ui.Ink, style fyne.TextStyle) {
	t := s.texts.next()
	t.Text = text
	t.Color = theme.Color(ink)
	t.TextSize = s.grid.fontSize
	t.TextStyle = style
	t.FontSource = ui.FontFor(text, style)
	s.add(t, box{s.grid.snap(float64(x)), s.grid.snap(float64(y)), 0, s.grid.height})
}

// panel draws the ground of a popup of some size.
func (s *sketch) panel(width, height float32) {
	const radius, shadowLayers = 6, 3
	b := box{0, 0, width, height}
	for layer := range shadowLayers {
		spread := float32(layer+1) * 1.5
		shadow := b.grown(spread)
		shadow.y += 2
		s.rounded(shadow, ui.Faded(theme.ColorNameShadow, 0.16), radius+spread)
	}
	s.outlined(b, theme.Color(ui.Popup), theme.Color(theme.ColorNameInputBorder), radius)
}

// CreateRenderer implements fyne.Widget.
func (s *sketch) CreateRenderer() fyne.WidgetRenderer { return sketchRenderer{s} }

type sketchRenderer struct{ sketch *sketch }

func (r sketchRenderer) Objects() []fyne.CanvasObject { return r.sketch.objects }
func (sketchRenderer) MinSize() fyne.Size             { return fyne.Size{} }
func (sketchRenderer) Layout(fyne.Size)               {}
func (sketchRenderer) Refresh()                       {}
func (sketchRenderer) Destroy()                       {}

var monospace = fyne.TextStyle{Monospace: true}
