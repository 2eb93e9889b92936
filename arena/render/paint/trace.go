package paint

import (
	"image"
	"image/color"
	"iter"
)

// A Trace takes down what is drawn on a canvas as a list of shapes, in place of pixels. That is how a match gets into
// a web page. So whatever moves must be drawn with the methods of Canvas: only terrain may write to the image.
// A new method that writes pixels itself needs a new Form, here and in the page's shapes.js.
type Trace struct {
	Shapes []Shape
	Parts  []Part
}

// A Part is the shapes from First up to the next part's. They belong to one thing, and move with it.
type Part struct{ Thing, First int }

// A Form is a kind of shape.
type Form uint8

// The forms. Each comment names the fields in use, besides At and Ink.
const (
	// FillForm reaches To the opposite corner. So does OutlineForm, which has a Width.
	FillForm Form = iota
	OutlineForm
	// OvalForm, GlowForm and RingForm have their radii in Size. A ring has a Width.
	OvalForm
	GlowForm
	RingForm
	// StreakForm goes To a point, and from Width to EndWidth.
	StreakForm
	// StampForm and SilhouetteForm have a Picture of some Size. Only the alpha of a stamp's ink counts.
	StampForm
	SilhouetteForm
	// TextForm has Text, Halo and Align. Width is the height of the font.
	TextForm
)

// A Shape is one thing that was drawn. Its lengths are in tiles.
type Shape struct {
	Form            Form
	At, To, Size    Vec
	Width, EndWidth float64
	Ink, Halo       color.NRGBA
	Align           Align
	Picture         *image.RGBA
	Text            string
	// Clip is the pixels of the canvas that it was drawn on.
	Clip image.Rectangle
}

// Canvas empties the trace, and returns a canvas that adds to it.
func (t *Trace) Canvas(area Rect, scale, density float64) *Canvas {
	t.Shapes = t.Shapes[:0]
	t.Parts = t.Parts[:0]
	c := &Canvas{Scale: scale, Density: density, Trace: t}
	// The image is only there for its bounds, so all its rows share their bytes.
	c.Image = &image.RGBA{Rect: c.Pixels(area)}
	c.Image.Pix = make([]byte, 4*c.Image.Rect.Dx())
	return c
}

// Things yields each part's thing and shapes. Any shapes before the first part are those of thing 0.
func (t *Trace) Things() iter.Seq2[int, []Shape] {
	return func(yield func(int, []Shape) bool) {
		var last Part
		for _, next := range t.Parts {
			if !yield(last.Thing, t.Shapes[last.First:next.First]) {
				return
			}
			last = next
		}
		yield(last.Thing, t.Shapes[last.First:])
	}
}

// Begin says that what is drawn next belongs to a thing, whose number stays the same through a tick, or longer.
// An entity goes by its ID, and anything else by a negative number. A trace needs this to follow things as they move.
func (c *Canvas) Begin(thing int) {
	if c.Trace != nil {
		c.Trace.Parts = append(c.Trace.Parts, Part{thing, len(c.Trace.Shapes)})
	}
}

// BeginAt is Begin for something that is known by its tile, such as an effect.
func (c *Canvas) BeginAt(at Vec) {
	tile := at.Tile()
	c.Begin(-1 - int(Hash(tile.X, tile.Y, 0)>>2))
}

func (c *Canvas) trace(s Shape) {
	s.Clip = c.Image.Rect
	c.Trace.Shapes = append(c.Trace.Shapes, s)
}

func (c *Canvas) tracePicture(form Form, picture *image.RGBA, middle Vec, ink color.NRGBA) {
	size := Vec{float64(picture.Rect.Dx()), float64(picture.Rect.Dy())}.Times(1 / c.Scale)
	c.trace(Shape{Form: form, At: middle, Size: size, Ink: ink, Picture: picture})
}
