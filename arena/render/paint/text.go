package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"grimoire/assets/cache"
)

// A Lettering is how text is drawn.
type Lettering struct {
	// Size is the height of the font, in tiles.
	Size float64
	// Halo, unless it is clear, outlines the letters.
	Ink, Halo color.NRGBA
	Align     Align
}

// An Align says which part of a line of text lies at its position.
type Align int

// The alignments.
const (
	Left Align = iota - 1
	Centre
	Right
)

// Text draws one line, with capitals and digits centred on the height of at.
func (c *Canvas) Text(text string, at Vec, style Lettering) {
	if c.Trace != nil {
		c.trace(Shape{
			Form: TextForm, At: at, Width: style.Size, Ink: style.Ink, Halo: style.Halo, Align: style.Align, Text: text,
		})
		return
	}
	size := c.fontPixels(style.Size)
	start := c.exact(at).Shift(-c.TextWidth(text, style.Size)*c.Scale*float64(style.Align+1)/2, 0.37*float64(size))
	flat := Flat(c.Image)
	write := func(ink color.NRGBA, shape func(*glyph) *image.RGBA) {
		pen := start
		for _, r := range text {
			g := glyphOf(r, size)
			flat.Silhouette(shape(g), pen.Add(g.middle), ink)
			pen.X += g.advance
		}
	}
	if style.Halo.A > 0 {
		write(style.Halo, func(g *glyph) *image.RGBA { return g.halo })
	}
	write(style.Ink, func(g *glyph) *image.RGBA { return g.face })
}

// TextWidth measures a line, in tiles.
func (c *Canvas) TextWidth(text string, size float64) float64 {
	var width float64
	for _, r := range text {
		width += glyphOf(r, c.fontPixels(size)).advance
	}
	return width / c.Scale
}

func (c *Canvas) fontPixels(size float64) int { return max(1, int(math.Round(size*c.Scale))) }

type glyph struct {
	face, halo *image.RGBA
	// middle is the offset from the pen to the middle of the pictures.
	middle  Vec
	advance float64
}

type glyphKey struct {
	r    rune
	size int
}

var (
	glyphs   = cache.New(4<<20, func(_ glyphKey, g *glyph) int { return 2 * len(g.face.Pix) })
	boldFont = sync.OnceValue(func() *opentype.Font {
		parsed, _ := opentype.Parse(gobold.TTF) // The font is compiled in, and a test draws with it.
		return parsed
	})
)

func glyphOf(r rune, size int) *glyph {
	return glyphs.Get(glyphKey{r, size}, func() *glyph {
		// It has no way to fail.
		face, _ := opentype.NewFace(boldFont(), &opentype.FaceOptions{Size: float64(size), DPI: 72})
		bounds, mask, maskAt, advance, _ := face.Glyph(fixed.Point26_6{}, r)
		halo := max(1.2, float64(size)/9)
		picture := image.NewRGBA(bounds.Inset(-int(halo + 1)))
		if mask != nil {
			draw.Draw(picture, bounds, mask, maskAt, draw.Src)
		}
		corners := picture.Rect.Min.Add(picture.Rect.Max)
		return &glyph{
			picture, Spread(picture, halo, White), Vec{float64(corners.X) / 2, float64(corners.Y) / 2},
			float64(advance) / 64,
		}
	})
}
