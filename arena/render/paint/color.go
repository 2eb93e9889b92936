package paint

import (
	"encoding/binary"
	"image/color"
)

// The colours of outlines and of highlights.
var (
	Ink   = Hex(0x171226)
	White = Hex(0xffffff)
)

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) color.NRGBA {
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
}

// Fade multiplies a colour's opacity.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * Ramp(0, 1, opacity))
	return c
}

// Mix returns the colour a fraction of the way from a to b.
func Mix(a, b color.NRGBA, t float64) color.NRGBA {
	mix := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*t + 0.5) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// An RGB is a colour for painting pixel by pixel. Channels run from 0 to 255.
type RGB struct{ R, G, B float32 }

// Tone returns the colour 0xRRGGBB.
func Tone(rgb uint32) RGB {
	return RGB{float32(rgb >> 16), float32(rgb >> 8 & 255), float32(rgb & 255)}
}

// Mix returns the colour a fraction of the way from c to d.
func (c RGB) Mix(d RGB, t float32) RGB {
	return RGB{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t}
}

// Times brightens or darkens c.
func (c RGB) Times(k float32) RGB { return RGB{c.R * k, c.G * k, c.B * k} }

// Put stores c, opaque, in the first four bytes of pix.
func (c RGB) Put(pix []byte) { c.packed().put(pix) }

// Over lays c on the first four bytes of pix.
func (c RGB) Over(pix []byte, opacity float32) { c.packed().times(uint32(opacity * full)).over(pix) }

func (c RGB) packed() pixel {
	return pixel(min(uint32(c.R), 255) | min(uint32(c.G), 255)<<8 | min(uint32(c.B), 255)<<16 | 255<<24)
}

// A pixel is premultiplied RGBA in one word, so that two channels scale at a time.
type pixel uint32

// full is the factor of pixel.times that changes nothing.
const full = 256

func pack(c color.NRGBA) pixel {
	return pixel(uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | 255<<24).times(factor(c.A))
}

// factor stretches an alpha so that 255 is full.
func factor(alpha uint8) uint32 { return uint32(alpha) + uint32(alpha>>7) }

func load(pix []byte) pixel { return pixel(binary.LittleEndian.Uint32(pix)) }

func (p pixel) put(pix []byte) { binary.LittleEndian.PutUint32(pix, uint32(p)) }

func (p pixel) times(k uint32) pixel {
	const even = 0x00ff00ff
	return pixel(uint32(p)&even*k>>8&even | uint32(p)>>8&even*k&^even)
}

func (p pixel) over(pix []byte) { (p + load(pix).times(full-uint32(p>>24))).put(pix) }
