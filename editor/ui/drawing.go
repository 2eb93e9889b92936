package ui

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"grimoire/arena/render"
)

// A Drawing is a list of shapes, back to front, that is made afresh on every change.
// The shapes are reused, so Fyne keeps the textures of those that have not changed.
type Drawing struct {
	objects  []fyne.CanvasObject
	boxes    Pool[canvas.Rectangle]
	polygons Pool[canvas.Polygon]
	texts    Pool[canvas.Text]
	images   Pool[canvas.Image]
	lines    Pool[canvas.Line]
}

// Reset empties the drawing.
func (d *Drawing) Reset() {
	d.objects = d.objects[:0]
	d.boxes.Reset()
	d.polygons.Reset()
	d.texts.Reset()
	d.images.Reset()
	d.lines.Reset()
}

// Objects returns what has been drawn since Reset.
func (d *Drawing) Objects() []fyne.CanvasObject { return d.objects }

// Behind puts what a function draws behind all that has been drawn so far.
func (d *Drawing) Behind(draw func()) {
	front := len(d.objects)
	draw()
	d.objects = slices.Concat(d.objects[front:], d.objects[:front])
}

// A Pool hands out the same objects in the same order after each Reset.
type Pool[T any] struct {
	items []*T
	used  int
}

// Reset starts again from the first object.
func (p *Pool[T]) Reset() { p.used = 0 }

// Next returns an object as it was last left, or a new one.
func (p *Pool[T]) Next() *T {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1]
}

// NewDrawing returns the renderer of a widget that draws itself whenever it is refreshed or resized.
func NewDrawing(owner fyne.Widget, minSize func() fyne.Size, draw func(*Drawing, fyne.Size)) fyne.WidgetRenderer {
	return &drawingRenderer{owner: owner, minSize: minSize, draw: draw}
}

type drawingRenderer struct {
	Drawing
	owner   fyne.Widget
	minSize func() fyne.Size
	draw    func(*Drawing, fyne.Size)
	isDrawn bool
}

// Objects draws first if nothing has asked for that yet. Fyne drops the renderer of a widget that is hidden for a
// minute, and does not lay out the one that it makes when the widget is back.
func (r *drawingRenderer) Objects() []fyne.CanvasObject {
	if size := r.owner.Size(); !r.isDrawn && !size.IsZero() {
		r.Layout(size)
	}
	return r.objects
}

func (r *drawingRenderer) Layout(size fyne.Size) {
	r.isDrawn = true
	r.Reset()
	r.draw(&r.Drawing, size)
}

func (r *drawingRenderer) Refresh() {
	r.Layout(r.owner.Size())
	canvas.Refresh(r.owner)
}

func (r *drawingRenderer) MinSize() fyne.Size { return r.minSize() }

func (*drawingRenderer) Destroy() {}

// Place adds any object to the drawing.
func (d *Drawing) Place(object fyne.CanvasObject, box Box) {
	box.Place(object)
	d.objects = append(d.objects, object)
}

// Fill draws a box in an ink.
func (d *Drawing) Fill(box Box, ink Ink, radius float32) {
	if ink != Clear && ink != "" {
		d.Paint(box, theme.Color(ink), radius)
	}
}

// Paint draws a box in any colour.
func (d *Drawing) Paint(box Box, fill color.Color, radius float32) { d.rectangle(box, fill, radius) }

func (d *Drawing) rectangle(box Box, fill color.Color, radius float32) *canvas.Rectangle {
	shape := d.boxes.Next()
	shape.FillColor = fill
	shape.CornerRadius = radius
	shape.StrokeWidth = 0
	shape.StrokeColor = nil
	d.Place(shape, box)
	return shape
}

// Outline draws a box's edge.
func (d *Drawing) Outline(box Box, ink Ink, radius float32) {
	d.PaintEdged(box, color.Transparent, theme.Color(ink), radius)
}

// PaintEdged draws a box in one colour, with its edge in another.
func (d *Drawing) PaintEdged(box Box, fill, edge color.Color, radius float32) {
	shape := d.rectangle(box, fill, radius)
	shape.StrokeColor = edge
	shape.StrokeWidth = 1
}

// Polygon draws a regular polygon, with a corner upward before it is turned clockwise.
func (d *Drawing) Polygon(box Box, sides uint, degrees float32, ink Ink) {
	shape := d.polygons.Next()
	shape.FillColor = theme.Color(ink)
	shape.Sides = sides
	shape.Angle = degrees
	shape.CornerRadius = 1
	d.Place(shape, box)
}

// Line draws a straight line.
func (d *Drawing) Line(from, to fyne.Position, width float32, ink color.Color) {
	shape := d.lines.Next()
	shape.Position1, shape.Position2 = from, to
	shape.StrokeWidth = width
	shape.StrokeColor = ink
	d.objects = append(d.objects, shape)
}

// Icon draws an icon in the middle of a box.
func (d *Drawing) Icon(box Box, icon Icon, ink Ink) {
	d.Image(box.Square(iconSize()), icon.Picture(ink))
}

// Image draws a picture, which must not change afterward.
func (d *Drawing) Image(box Box, picture image.Image) {
	shape := d.images.Next()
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
	d.chipText(disc, text, fill)
}

// BotChip is the Chip of a seat or a player. That of the user's own bot is a star.
func (d *Drawing) BotChip(box Box, text string, colours render.Colours, seat int) {
	disc := box.Square(Em() + 4)
	d.BotMark(disc, colours, seat)
	d.chipText(disc, text, colours.Of(seat))
}

// BotMark fills a square with a disc of a bot's colour. The user's own bot has a star, which is a little larger.
func (d *Drawing) BotMark(square Box, colours render.Colours, seat int) {
	if !colours.IsMine(seat) {
		d.PaintEdged(square, colours.Of(seat), Legible(colours.Of(seat)), square.Width/2)
		return
	}
	side := snap(square.Width*render.StarSpan/2) * 2
	square.Y -= square.Height / 20
	d.Image(square.Square(side), render.Star(2*int(side)))
}

func (d *Drawing) chipText(disc Box, text string, fill color.Color) {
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
