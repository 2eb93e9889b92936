package paint

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"
)

func blank(bounds image.Rectangle) *Canvas {
	return &Canvas{Image: image.NewRGBA(bounds), Scale: 10, Density: 1}
}

// inked is the area that has been painted, in tiles.
func inked(c *Canvas) (area float64) {
	for i := 3; i < len(c.Image.Pix); i += 4 {
		area += float64(c.Image.Pix[i]) / 255 / (c.Scale * c.Scale)
	}
	return area
}

func TestShapesCoverTheirArea(t *testing.T) {
	middle := Vec{5.03, 4.97}
	for name, shape := range map[string]struct {
		draw func(*Canvas)
		area float64
	}{
		"oval":     {func(c *Canvas) { c.Oval(middle, Vec{3, 2}, White) }, 6 * math.Pi},
		"ring":     {func(c *Canvas) { c.Ring(middle, Vec{3, 3}, 0.5, White) }, 3 * math.Pi},
		"line":     {func(c *Canvas) { c.Line(Vec{2, 2}, Vec{5, 6}, 1, White) }, 5 + math.Pi/4},
		"far line": {func(c *Canvas) { c.Line(Vec{-2e9, 5}, Vec{2e9, 5}, 1, White) }, 10},
		"outline":  {func(c *Canvas) { c.Outline(Square(middle, 1), 0.5, White) }, 5},
		"faded":    {func(c *Canvas) { c.Fill(Square(middle, 1), Fade(White, 0.5)) }, 4.5},
	} {
		c := blank(image.Rect(0, 0, 100, 100))
		shape.draw(c)
		if got := inked(c); math.Abs(got/shape.area-1) > 0.02 {
			t.Errorf("%s covers %.2f tiles, want %.2f", name, got, shape.area)
		}
	}
}

func TestClippingChangesNoPixel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		place := func() Vec {
			return Vec{rapid.Float64Range(-5, 5).Draw(t, "x"), rapid.Float64Range(-5, 5).Draw(t, "y")}
		}
		a, b, size := place(), place(), rapid.Float64Range(0, 3).Draw(t, "size")
		whole, part := blank(image.Rect(-40, -40, 40, 40)), blank(image.Rect(-13, 2, 21, 30))
		for _, c := range []*Canvas{whole, part} {
			c.Streak(a, b, size, 0, Fade(White, 0.5))
			c.Ring(a, Vec{size, size / 2}, 0.2, Ink)
			c.Glow(b, Vec{size, size}, Hex(0xff8000))
			c.Text("Ag 9", b, Lettering{Size: size, Ink: White, Halo: Ink})
		}
		for y := part.Image.Rect.Min.Y; y < part.Image.Rect.Max.Y; y++ {
			if string(Row(whole.Image, -13, 21, y)) != string(Row(part.Image, -13, 21, y)) {
				t.Fatalf("row %d differs", y)
			}
		}
	})
}

func TestTextLiesOnTheSideThatItIsAligned(t *testing.T) {
	for align, shows := range map[Align]bool{Left: true, Right: false} {
		c := blank(image.Rect(1, -20, 100, 20))
		c.Text("wolf", Vec{}, Lettering{Size: 2, Ink: White, Align: align})
		if area := inked(c); area > 0 != shows {
			t.Errorf("alignment %d inks %.2f tiles to the right", align, area)
		}
	}
}

func TestSpreadGrowsAPointIntoADisc(t *testing.T) {
	c := Flat(image.NewRGBA(image.Rect(-15, -15, 15, 15)))
	c.Image.Set(0, 0, White)
	if got := inked(Flat(Spread(c.Image, 10, Ink))); math.Abs(got/(100*math.Pi)-1) > 0.1 {
		t.Errorf("the disc covers %v pixels", got)
	}
}
