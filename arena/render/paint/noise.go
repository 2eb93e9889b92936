package paint

import "math"

// Hash returns well-mixed bits for a position, the same on every machine.
func Hash(x, y int, salt uint32) uint32 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ salt*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return h ^ h>>15
}

// Chance returns a number from 0 up to 1 that depends only on its arguments.
func Chance(x, y int, salt uint32) float64 { return float64(Hash(x, y, salt)>>8) / (1 << 24) }

// TextureSide is the period of a Texture.
const TextureSide = 128

// A Texture is a field of numbers that repeats without seams.
type Texture [TextureSide * TextureSide]float32

// At interpolates the texture, at any position above -4096.
func (t *Texture) At(x, y float32) float32 {
	const wrap, bias = TextureSide - 1, 4096
	x, y = x+bias, y+bias
	column, row := int(x), int(y)
	across, down := x-float32(column), y-float32(row)
	left, right := column&wrap, (column+1)&wrap
	upper, lower := row&wrap*TextureSide, (row+1)&wrap*TextureSide
	above := t[upper+left] + (t[upper+right]-t[upper+left])*across
	below := t[lower+left] + (t[lower+right]-t[lower+left])*across
	return above + (below-above)*down
}

// Clouds returns soft noise, mostly between -1 and 1, whose largest features
// span 16. Each further octave adds detail of half the size.
func Clouds(octaves int, salt uint32) *Texture {
	var t Texture
	for octave := range octaves {
		span, strength := 16>>octave, 2*math.Pow(0.5, float64(octave))
		cells := TextureSide / span
		slopes := make([]Vec, cells*cells)
		for i := range slopes {
			slopes[i] = Polar(strength, Chance(i, octave, salt))
		}
		for i := range t {
			x, y := i%TextureSide, i/TextureSide
			u, v := float64(x%span)/float64(span), float64(y%span)/float64(span)
			corner := func(dx, dy int) float64 {
				slope := slopes[(y/span+dy)&(cells-1)*cells+(x/span+dx)&(cells-1)]
				return slope.X*(u-float64(dx)) + slope.Y*(v-float64(dy))
			}
			above := corner(0, 0)*(1-Smooth(u)) + corner(1, 0)*Smooth(u)
			below := corner(0, 1)*(1-Smooth(u)) + corner(1, 1)*Smooth(u)
			t[i] += float32(above + (below-above)*Smooth(v))
		}
	}
	return &t
}

// Cracks returns a web of cells about 16 wide: 0 on their borders, nearing 1 within.
func Cracks(salt uint32) *Texture {
	const span, cells = 16, TextureSide / 16
	var seeds [cells * cells]Vec
	for i := range seeds {
		seeds[i] = Vec{0.1 + 0.8*Chance(i, 0, salt), 0.1 + 0.8*Chance(i, 1, salt)}
	}
	var t Texture
	for i := range t {
		x, y := i%TextureSide, i/TextureSide
		nearest, second := 9.0, 9.0
		for neighbour := range 9 {
			dx, dy := neighbour%3-1, neighbour/3-1
			seed := seeds[(y/span+dy)&(cells-1)*cells+(x/span+dx)&(cells-1)]
			distance := seed.Shift(float64(dx)-float64(x%span)/span, float64(dy)-float64(y%span)/span).Length()
			if distance < second {
				second = max(nearest, distance)
				nearest = min(nearest, distance)
			}
		}
		t[i] = float32(second - nearest)
	}
	return &t
}
