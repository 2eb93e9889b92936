package paint

import (
	"image"
	"image/color"
	"math"
)

// Stamp lays a picture on the canvas, pixel for pixel, round a position.
func (c *Canvas) Stamp(picture *image.RGBA, middle Vec, opacity float64) {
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
	const directions = 12
	r, grown := picture.Rect, image.NewRGBA(picture.Rect)
	var last image.Point
	for i := range directions {
		offset := Polar(radius, float64(i)/directions)
		shift := image.Pt(int(math.Round(offset.X)), int(math.Round(offset.Y)))
		if shift == last {
			continue
		}
		last = shift
		// Rounding can overshoot the radius, which would square the corners.
		strength := uint32(Ramp(1, 0, math.Hypot(float64(shift.X), float64(shift.Y))-radius) * full)
		both := r.Intersect(r.Add(shift))
		for y := both.Min.Y; y < both.Max.Y; y++ {
			dst, src := Row(grown, both.Min.X, both.Max.X, y), Row(picture, both.Min.X-shift.X, both.Max.X-shift.X, y-shift.Y)
			for a := 3; a < len(src); a += 4 {
				dst[a] = max(dst[a], uint8(uint32(src[a])*strength/full))
			}
		}
	}
	packed := pack(ink)
	for i := 0; i < len(grown.Pix); i += 4 {
		packed.times(factor(max(grown.Pix[i+3], picture.Pix[i+3]))).put(grown.Pix[i:])
	}
	return grown
}
