package art

import (
	"image"
	"math"

	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// The parts of the platform, in its units.
const (
	rimWidth   = 0.55
	faceHeight = 0.42
	cragDepth  = 2.7
)

// A platform is the slab that the map lies on, and the rock that hangs below it.
type platform struct {
	board, top paint.Rect
	// unit grows with the map, so that every fitted map has the same frame.
	unit float64
}

func newPlatform(terrain *grid.Grid) platform {
	board, unit := paint.Whole(terrain), max(0.45, float64(max(terrain.Width, terrain.Height))/50)
	return platform{board, board.Grow(rimWidth * unit), unit}
}

func (p platform) extent() paint.Rect {
	extent := p.top.Grow(0.15 * p.unit)
	extent.Max.Y += (faceHeight + cragDepth) * p.unit
	return extent
}

func (p platform) paint(c *paint.Canvas) {
	if c.Image.Rect.In(c.Pixels(p.board)) {
		return
	}
	p.paintCrags(c)
	face := paint.Rect{Min: paint.Vec{X: p.top.Min.X, Y: p.top.Max.Y}, Max: p.top.Max.Shift(0, faceHeight*p.unit)}
	c.Fill(face, paint.Hex(0x3a3050))
	c.Outline(p.top, (rimWidth+0.1)*p.unit, paint.Hex(0x5d5174))
	c.Outline(p.top, 0.08*p.unit, paint.Hex(0x8c7fa3))
	p.paintInlay(c)
	c.Outline(p.board.Grow(0.09*p.unit), 0.2*p.unit, paint.Hex(0x352b48))
}

// paintInlay sets gold dashes and studs along the rim, and a jewel at each corner.
func (p platform) paintInlay(c *paint.Canvas) {
	gold, jewel := paint.Hex(0xd9b565), paint.Hex(0x8ff0ff)
	corners, view := p.board.Grow(0.55*rimWidth*p.unit).Corners(), c.View().Grow(3*p.unit)
	for i, corner := range corners {
		next := corners[(i+1)%4]
		count := math.Ceil(next.Sub(corner).Length() / (2.5 * p.unit))
		for j := range int(count) {
			if at := func(t float64) paint.Vec {
				return corner.Toward(next, (float64(j)+t)/count)
			}; view.Contains(at(0)) {
				c.Line(at(0.16), at(0.84), 0.05*p.unit, paint.Fade(gold, 0.55))
				c.Twinkle(at(0), 0.19*p.unit, gold)
			}
		}
	}
	for _, corner := range corners {
		c.Disc(corner, 0.36*p.unit, gold)
		c.Disc(corner, 0.27*p.unit, paint.Hex(0x2c6fa8))
		c.Twinkle(corner, 0.26*p.unit, jewel)
	}
}

// A row of crags is a line of hanging points, each lit from the left.
type cragRow struct {
	width, depth float64
	lit, shaded  paint.RGB
}

var cragRows = [...]cragRow{
	{3.4, 1, paint.Tone(0x382e56), paint.Tone(0x2a2245)},
	{2.3, 0.72, paint.Tone(0x55446a), paint.Tone(0x3c3055)},
	{1.4, 0.42, paint.Tone(0x80646f), paint.Tone(0x59465f)},
}

func (p platform) paintCrags(c *paint.Canvas) {
	roof := p.top.Max.Y + faceHeight*p.unit
	area := c.Pixels(
		paint.Rect{Min: paint.Vec{X: p.top.Min.X, Y: roof}, Max: paint.Vec{X: p.top.Max.X, Y: roof + cragDepth*p.unit}})
	visible := area.Intersect(c.Image.Rect)
	for index, row := range cragRows {
		count := math.Ceil(p.top.Size().X / (row.width * p.unit))
		for x := visible.Min.X; x < visible.Max.X; x++ {
			depth, lit := cragAt((float64(x-area.Min.X)+0.5)/float64(area.Dx()), count, index)
			tone := row.shaded
			if lit {
				tone = row.lit
			}
			paintCragColumn(c.Image, x, area, depth*row.depth*float64(area.Dy()), tone)
		}
	}
}

// cragAt returns how far down, from 0 to 1, a row of crags reaches at a fraction of the way along it.
func cragAt(along, count float64, row int) (depth float64, lit bool) {
	here := along * count
	for crag := int(here) - 1; crag <= int(here)+1; crag++ {
		tip := float64(crag) + 0.2 + 0.6*paint.Chance(crag, row, 1)
		length := (0.55 + 0.45*paint.Chance(crag, row, 2)) * (0.3 + 0.7*paint.Arch(tip/count))
		if reach := length * (1 - math.Pow(math.Abs(here-tip)/1.1, 1.15)); reach > depth {
			depth, lit = reach, here < tip
		}
	}
	return depth * paint.Ramp(0, 0.06, paint.Arch(along)), lit
}

func paintCragColumn(img *image.RGBA, x int, area image.Rectangle, length float64, tone paint.RGB) {
	for y := max(area.Min.Y, img.Rect.Min.Y); y < min(area.Min.Y+int(length)+1, img.Rect.Max.Y); y++ {
		down := float64(y - area.Min.Y)
		overhangShade := 0.62 + 0.38*paint.Ramp(0, 0.14*float64(area.Dy()), down)
		tone.Times(float32(overhangShade)).Over(img.Pix[img.PixOffset(x, y):], float32(min(length-down, 1)))
	}
}
