package art

import "grimoire/arena/render/paint"

var (
	fogDeep, fogPale = paint.Tone(0x34195e), paint.Tone(0x8a5cc8)
	fogGlow          = paint.Hex(0xdfa8ff)
)

// paintFog covers a canvas with curling cloud, thin enough to read the terrain through.
func paintFog(c *paint.Canvas) {
	bounds, clouds, swells := c.Image.Rect, clouds(), swells()
	// Curls never shrink below the size they have at ten pixels a tile.
	perPixel := float32(1 / max(c.Scale, 10))
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		row, v := paint.Row(c.Image, bounds.Min.X, bounds.Max.X, y), float32(y-c.Origin.Y)*perPixel
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			u := float32(x-c.Origin.X) * perPixel
			curl := swells.At(u*3+40, v*3)
			thickness := paint.Ramp(-0.9, 1.1, clouds.At(u*2.6+curl*7, v*4-curl*6))
			fogDeep.Mix(fogPale, thickness*thickness).Over(row[4*(x-bounds.Min.X):], 0.66+0.16*thickness)
		}
	}
}

// paintFogEdge lights the fog's face, and lets a little of it spill inward.
func paintFogEdge(c *paint.Canvas, safe paint.Rect) {
	band, pixel := min(max(0.45, c.Points(4)), c.Points(10)), 1/c.Scale
	for out := 0.0; out < band; out += pixel {
		strength := (1 - out/band) * (1 - out/band)
		c.Outline(safe.Grow(out+pixel), pixel, paint.Fade(fogGlow, 0.6*strength))
		if 2*out < min(safe.Size().X, safe.Size().Y) {
			c.Outline(safe.Grow(-out), pixel, paint.Fade(paint.Hex(0x6a34b0), 0.5*strength))
		}
	}
	c.Outline(safe.Grow(c.Points(1)), c.Points(1), fogGlow)
}
