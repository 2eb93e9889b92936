package ui

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// A Drawing renders a widget as a list of shapes that one function draws afresh
// on every change. The shapes are pooled, and only those that differ are redrawn.
type Drawing struct {
	owner   fyne.Widget
	minSize func() fyne.Size
	draw    func(*Drawing, fyne.Size)

	objects []fyne.CanvasObject
	boxes   pool[canvas.Rectangle]
	texts   pool[canvas.Text]
	images  pool[canvas.Image]
}

type pool[T any] struct {
	items []*T
	used  int
}

func (p *pool[T]) next() *T {
	p.used++
	if p.used > len(p.items) {
		p.items = append(p.items, new(T))
	}
	return p.items[p.used-1]
}

// NewDrawing returns the renderer of a widget that draws itself.
func NewDrawing(owner fyne.Widget, minSize func() fyne.Size, draw func(*Drawing, fyne.Size)) *Drawing {
	return &Drawing{owner: owner, minSize: minSize, draw: draw}
}

// Layout implements fyne.WidgetRenderer.
func (d *Drawing) Layout(size fyne.Size) {
	d.objects = d.objects[:0]
	d.boxes.used = 0
	d.texts.used = 0
	d.images.used = 0
	d.draw(d, size)
}

// Refresh implements fyne.WidgetRenderer.
func (d *Drawing) Refresh() {
	d.Layout(d.owner.Size())
	canvas.Refresh(d.owner)
}

// MinSize implements fyne.WidgetRenderer.
func (d *Drawing) MinSize() fyne.Size { return d.minSize() }

// Objects implements fyne.WidgetRenderer.
func (d *Drawing) Objects() []fyne.CanvasObject { return d.objects }

// Destroy implements fyne.WidgetRenderer.
func (*Drawing) Destroy() {}

// A Box is a rectangle on a widget.
type Box struct{ X, Y, Width, Height float32 }

// Whole is the box of a widget of some size.
func Whole(size fyne.Size) Box { return Box{0, 0, size.Width, size.Height} }

// Inset returns the box made smaller on each side.
func (b Box) Inset(x, y float32) Box { return Box{b.X + x, b.Y + y, b.Width - 2*x, b.Height - 2*y} }

// Square returns a square in the middle of the box.
func (b Box) Square(side float32) Box { return b.Inset((b.Width-side)/2, (b.Height-side)/2) }

// Contains reports whether a position is in the box.
func (b Box) Contains(p fyne.Position) bool {
	return p.X >= b.X && p.X < b.X+b.Width && p.Y >= b.Y && p.Y < b.Y+b.Height
}

// snap rounds a position to a whole point. Text and icons blur anywhere between.
func snap(at float32) float32 { return float32(math.Round(float64(at))) }

// Place adds any object to the drawing.
func (d *Drawing) Place(object fyne.CanvasObject, box Box) {
	object.Move(fyne.NewPos(box.X, box.Y))
	object.Resize(fyne.NewSize(box.Width, box.Height))
	d.objects = append(d.objects, object)
}

// Fill draws a box in an ink.
func (d *Drawing) Fill(box Box, ink Ink, radius float32) {
	if ink != Clear && ink != "" {
		d.Paint(box, theme.Color(ink), radius)
	}
}

// Paint draws a box in any colour.
func (d *Drawing) Paint(box Box, fill color.Color, radius float32) *canvas.Rectangle {
	shape := d.boxes.next()
	shape.FillColor = fill
	shape.CornerRadius = radius
	shape.StrokeWidth = 0
	shape.StrokeColor = nil
	d.Place(shape, box)
	return shape
}

// Outline draws a box's edge.
func (d *Drawing) Outline(box Box, ink Ink, radius float32) {
	shape := d.Paint(box, color.Transparent, radius)
	shape.StrokeColor = theme.Color(ink)
	shape.StrokeWidth = 1
}

// Icon draws an icon in the middle of a box.
func (d *Drawing) Icon(box Box, icon Icon, ink Ink) {
	d.Image(box.Square(iconSize()), icon.Picture(ink))
}

// Image draws a picture, which must not change afterward.
func (d *Drawing) Image(box Box, picture image.Image) {
	shape := d.images.next()
	d.Place(shape, Box{snap(box.X), snap(box.Y), box.Width, box.Height})
	if shape.Image != picture {
		shape.Image = picture
		shape.Refresh()
	}
}

// Chip draws a short text on a disc, in black or white, whichever reads better.
func (d *Drawing) Chip(box Box, text string, fill color.Color) {
	disc := box.Square(Em() + 4)
	d.Paint(disc, fill, disc.Width/2)
	ink := color.Gray{Y: 0xff}
	if color.GrayModel.Convert(fill).(color.Gray).Y > 0x88 {
		ink.Y = 0x14
	}
	style := Style{Size: -2, Bold: true, Align: fyne.TextAlignCenter}
	if len(text) > 2 { // a seat from 100 on
		style.Size = -4.5
		disc = disc.Inset(-2, 0)
	}
	d.TextIn(disc, text, style, ink)
}

// Bar draws a gauge filled to a share of its width.
func (d *Drawing) Bar(box Box, share float32, fill color.Color) {
	d.Fill(box, Raised, box.Height/2)
	box.Width *= min(share, 1)
	if share > 0 {
		d.Paint(box, fill, min(box.Height, box.Width)/2)
	}
}
