package paint

import (
	"image"
	"image/color"
	"math"
	"slices"
)

// Stamp lays a picture on the canvas, pixel for pixel, round a position.
func (c *Canvas) Stamp(picture *image.RGBA, middle Vec, opacity float64) {
	if c.Trace != nil {
		c.tracePicture(StampForm, picture, middle, Fade(White, opacity))
		return
	}
	k := uint32(Ramp(0, 1, opacity) * full)
	c.eachRow(picture, middle, func(dst, src []byte) {
		if k == full {
			Overlay(dst, src)
			return
		}
		for i := 0; i < len(src); i += 4 {
			load(src[i:]).times(k).over(dst[i:])
		}
	})
}

// Silhouette lays a picture's shape on the canvas in one colour.
func (c *Canvas) Silhouette(picture *image.RGBA, middle Vec, ink color.NRGBA) {
	if c.Trace != nil {
		c.tracePicture(SilhouetteForm, picture, middle, ink)
		return
	}
	packed := pack(ink)
	c.eachRow(picture, middle, func(dst, src []byte) {
		for i := 0; i < len(src); i += 4 {
			packed.times(factor(src[i+3])).over(dst[i:])
		}
	})
}

func (c *Canvas) eachRow(picture *image.RGBA, middle Vec, blend func(dst, src []byte)) {
	half := Vec{float64(picture.Rect.Dx()), float64(picture.Rect.Dy())}.Times(0.5 / c.Scale)
	shift := c.Pixel(middle.Sub(half)).Sub(picture.Rect.Min)
	r := picture.Rect.Add(shift).Intersect(c.Image.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		blend(Row(c.Image, r.Min.X, r.Max.X, y), Row(picture, r.Min.X-shift.X, r.Max.X-shift.X, y-shift.Y))
	}
}

// Overlay lays one row of pixels on another of the same length.
func Overlay(dst, src []byte) {
	for ; len(src) >= 4 && len(dst) >= 4; dst, src = dst[4:], src[4:] {
		switch p := load(src); p >> 24 {
		case 0:
		case 255:
			p.put(dst)
		default:
			p.over(dst)
		}
	}
}

// Spread returns a picture's shape, in one colour, grown by a radius in pixels.
func Spread(picture *image.RGBA, radius float64, ink color.NRGBA) *image.RGBA {
	width, area := picture.Rect.Dx(), len(picture.Pix)/4
	widened, grown := make([]byte, area), make([]byte, area)
	for i := range widened {
		widened[i] = picture.Pix[4*i+3]
	}
	// Each row of a disc is the shape widened by that row's half chord, and moved up or down.
	reach, widenedBy := radius+0.35, 0
	for dy := min(int(reach), picture.Rect.Dy()); dy >= 0; dy-- {
		for ; widenedBy < int(math.Sqrt(reach*reach-float64(dy*dy))); widenedBy++ {
			widen(widened, width)
		}
		raise(grown[dy*width:], widened)
		raise(grown, widened[dy*width:])
	}
	spread, packed := image.NewRGBA(picture.Rect), pack(ink)
	for i, alpha := range grown {
		packed.times(factor(alpha)).put(spread.Pix[4*i:])
	}
	return spread
}

// widen grows a shape by a pixel to the left and to the right.
func widen(alphas []byte, width int) {
	for row := range slices.Chunk(alphas, width) {
		var before byte
		for x, here := range row {
			row[x] = max(before, here, row[min(x+1, width-1)])
			before = here
		}
	}
}

func raise(dst, src []byte) {
	for i := range min(len(dst), len(src)) {
		dst[i] = max(dst[i], src[i])
	}
}
