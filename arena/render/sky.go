package render

import (
	"image"
	"sync"

	"grimoire/arena/render/paint"
)

const (
	skySide = 1024
	// parallax is how many times slower than the board the sky moves.
	parallax = 6
)

var (
	nightSky = sync.OnceValue(func() *image.RGBA { return withStars(newSky(0x0d0b1c, 0x1c1638)) })
	daySky   = sync.OnceValue(func() *image.RGBA { return newSky(0xd8dcf0, 0xf6f3f8) })
)

// drawSky tiles a part of the canvas with the void that the board floats in.
func drawSky(c *paint.Canvas, part image.Rectangle, light bool) {
	sky := nightSky
	if light {
		sky = daySky
	}
	texture, shift := sky(), c.Origin.Div(parallax)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		row, src := paint.Row(c.Image, part.Min.X, part.Max.X, y), paint.Row(texture, 0, skySide,
			(y-shift.Y)&(skySide-1))
		for start := (part.Min.X - shift.X) & (skySide - 1); len(row) > 0; start = 0 {
			row = row[copy(row, src[4*start:]):]
		}
	}
}

func newSky(clearColor, cloudColor uint32) *image.RGBA {
	// The clouds are so faint that one sample serves a block of pixels.
	const block, texel = 4, float32(paint.TextureSide) / skySide
	sky, clouds := image.NewRGBA(image.Rect(0, 0, skySide, skySide)), paint.Clouds(4, 1)
	for y := 0; y < skySide; y += block {
		row := paint.Row(sky, 0, skySide, y)
		for x := 0; x < skySide; x += block {
			u, v := float32(x)*texel, float32(y)*texel
			tone := paint.Tone(clearColor).
				Mix(paint.Tone(cloudColor), paint.Smooth(paint.Ramp(-1.3, 1.8, clouds.At(u, v+u))))
			for i := range block {
				tone.Put(row[4*(x+i):])
			}
		}
		for i := 1; i < block; i++ {
			copy(paint.Row(sky, 0, skySide, y+i), row)
		}
	}
	return sky
}

func withStars(sky *image.RGBA) *image.RGBA {
	const stars, margin = 420, 6
	c := paint.Flat(sky)
	for i := range stars {
		chance := func(salt uint32) float64 { return paint.Chance(i, 0, salt) }
		at := paint.Vec{X: chance(1), Y: chance(2)}.Times(skySide-2*margin).Shift(margin, margin)
		ink := paint.Fade(paint.Mix(paint.Hex(0xa9b8ff), paint.Hex(0xffe6c4), chance(3)), 0.15+0.6*chance(4)*chance(5))
		c.Disc(at, 0.6+0.5*chance(6), ink)
		if i%30 == 0 {
			c.Twinkle(at, 3+2*chance(7), ink)
		}
	}
	return sky
}
