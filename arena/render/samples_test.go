package render_test

import (
	"image/color"
	"math"
	"testing"

	"grimoire/arena/render"
)

type matrix [3][3]float64

func (m matrix) apply(v [3]float64, then func(float64) float64) (result [3]float64) {
	for i, row := range m {
		result[i] = then(row[0]*v[0] + row[1]*v[1] + row[2]*v[2])
	}
	return result
}

// visions are Machado, Oliveira and Fernandes's models of colour blindness, on linear RGB.
var visions = map[string]matrix{
	"usual":        {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":   {{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.052}},
	"deuteranopia": {{0.3673, 0.8606, -0.228}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}},
	"tritanopia":   {{1.2555, -0.0767, -0.1788}, {-0.0784, 0.9308, 0.1476}, {0.0047, 0.6914, 0.3039}},
}

// perceived returns a colour in Oklab, where 0.02 is just noticeable.
func perceived(c color.NRGBA, vision matrix) [3]float64 {
	linear := func(channel uint8) float64 { return math.Pow((float64(channel)/255+0.055)/1.055, 2.4) }
	seen := vision.apply([3]float64{linear(c.R), linear(c.G), linear(c.B)}, func(x float64) float64 {
		return min(max(x, 0), 1)
	})
	cones := matrix{{0.4122, 0.5363, 0.0514}, {0.2119, 0.6807, 0.1074}, {0.0883, 0.2817, 0.63}}.apply(seen, math.Cbrt)
	return matrix{{0.2105, 0.7936, -0.0041}, {1.978, -2.4286, 0.4506}, {0.0259, 0.7828, -0.8087}}.apply(cones,
		func(x float64) float64 { return x })
}

func TestSeatColorsStayApartForTheColorBlind(t *testing.T) {
	for name, vision := range visions {
		for seat := range 8 {
			for other := range seat {
				a, b := perceived(render.SeatColor(seat), vision), perceived(render.SeatColor(other), vision)
				if distance := math.Hypot(math.Hypot(a[0]-b[0], a[1]-b[1]), a[2]-b[2]); distance < 0.1 {
					t.Errorf("with %s, seats %d and %d are only %.3f apart", name, other+1, seat+1, distance)
				}
			}
		}
	}
}

func TestSwatchesAreWholeAndDistinct(t *testing.T) {
	names := map[string]string{}
	for _, tile := range info.Tiles {
		swatch := render.Swatch(info, art, tile.Symbol, 24)
		if twin, found := names[string(swatch.Pix)]; found || !swatch.Opaque() {
			t.Errorf("%s: opaque is %v, and its twin is %q", tile.Name, swatch.Opaque(), twin)
		}
		names[string(swatch.Pix)] = tile.Name
	}
}
