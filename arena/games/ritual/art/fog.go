package art

import "grimoire/arena/render/paint"

var (
	fogDeep, fogPale = paint.Tone(0x201048), paint.Tone(0x7456b4)
	fogGlow          = paint.Hex(0xdfa8ff)
)

// paintFog covers a canvas with billowing cloud, thin enough to read the terrain through.
func paintFog(c *paint.Canvas) {
	bounds, clouds, swells := c.Image.Rect, clouds(), swells()
	// Billows never shrink below the size they have at ten pixels a tile.
	perPixel := float32(1 / max(c.Scale, 10))
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		row, v := paint.Row(c.Image, bounds.Min.X, bounds.Max.X, y), float32(y-c.Origin.Y)*perPixel
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			u := float32(x-c.Origin.X) * perPixel
			// Two sheets of cloud of different sizes, so that neither's pattern shows.
			billow := clouds.At(u*4.5, v*5.5) + 0.6*swells.At(u*1.7+40, v*2.1)
			thickness := paint.Smooth(paint.Ramp(-1.2, 1.5, billow))
			fogDeep.Mix(fogPale, thickness).Over(row[4*(x-bounds.Min.X):], 0.66+0.17*thickness)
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
