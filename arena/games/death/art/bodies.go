package art

import (
	"image"
	"image/color"
	"math"

	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
	"grimoire/assets/cache"
)

// A body is one way that a unit or a corpse looks: its squares, joined and rounded, with an eye on its origin.
type body struct {
	shape  string
	team   color.NRGBA
	facing grid.Direction
	// squareSide is in pixels.
	squareSide float64
	// wounds runs from 0 to mostWounds, and drains its colour.
	wounds int
	isDead bool
}

const mostWounds = 3

var (
	bodies = cache.New(32<<20, func(_ body, picture *image.RGBA) int { return len(picture.Pix) })

	ash, bone = paint.Hex(0x5a5f6e), paint.Hex(0xa8aca8)
)

// picture has the middle of the shape's extent at its own. The caller must not change it.
func (b body) picture() *image.RGBA { return bodies.Get(b, b.paint) }

func toneOf(c color.NRGBA) paint.RGB {
	return paint.RGB{R: float32(c.R), G: float32(c.G), B: float32(c.B)}
}

func (b body) paint() *image.RGBA {
	e := timeline.Entity{Shape: b.shape}
	extent, edge := e.Extent(paint.Round(0.5)), max(b.squareSide/11, 0.9)
	margin := math.Ceil(edge + 0.3*b.squareSide)
	size := extent.Size().Times(b.squareSide).Shift(2*margin, 2*margin)
	picture := image.NewRGBA(image.Rect(0, 0, int(size.X+0.5), int(size.Y+0.5)))
	// corner is the pixel position of the origin's top left corner.
	corner := paint.Vec{X: float64(picture.Rect.Dx()), Y: float64(picture.Rect.Dy())}.Times(0.5).
		Sub(extent.Min.Toward(extent.Max, 0.5).Times(b.squareSide))
	f := newFigure(&e)
	b.paintLegs(paint.Flat(picture), &e, f, corner)
	b.paintHide(picture, f, corner, edge)
	b.paintEye(paint.Flat(picture), corner.Add(paint.Round(b.squareSide/2)))
	return picture
}

// A figure knows the neighbourhood of each square in or beside a shape.
type figure struct {
	bounds         image.Rectangle
	neighbourhoods []neighbourhood
}

func newFigure(e *timeline.Entity) *figure {
	f, filled := &figure{}, map[grid.Point]bool{}
	for square := range e.Squares() {
		filled[square] = true
		f.bounds = f.bounds.Union(image.Rect(square.X-1, square.Y-1, square.X+2, square.Y+2))
	}
	for y := f.bounds.Min.Y; y < f.bounds.Max.Y; y++ {
		for x := f.bounds.Min.X; x < f.bounds.Max.X; x++ {
			f.neighbourhoods = append(f.neighbourhoods,
				neighbourhoodOf(grid.Point{X: x, Y: y}, func(p grid.Point) bool { return filled[p] }))
		}
	}
	return f
}

// depthAt is how many squares a position lies within the shape.
func (f *figure) depthAt(at paint.Vec) float64 {
	const rounding, outside = 0.42, -0.5
	square := at.Tile()
	if !image.Pt(square.X, square.Y).In(f.bounds) {
		return outside
	}
	n := &f.neighbourhoods[(square.Y-f.bounds.Min.Y)*f.bounds.Dx()+square.X-f.bounds.Min.X]
	return n.depth(at.X-float64(square.X), at.Y-float64(square.Y), rounding)
}

// paintHide draws the shadow, the dark edge and the body, which is lit from above and plated square by square.
func (b body) paintHide(picture *image.RGBA, f *figure, corner paint.Vec, edge float64) {
	colour, solidity := paint.Mix(b.team, ash, 0.6*float64(b.wounds)/mostWounds), float32(1)
	if b.isDead {
		colour = paint.Mix(bone, b.team, 0.06)
		solidity = 0.6
	}
	base, ink := toneOf(colour), toneOf(paint.Ink)
	relief := float32(paint.Ramp(1.8, 2.8, b.squareSide)) // the smallest have no pixels to spare
	lit, shaded := base.Mix(paint.Tone(0xfffaf0), 0.5*relief), base.Mix(paint.Tone(0x24143f), 0.42*relief)
	side, plating := b.squareSide, paint.Ramp(5, 16, b.squareSide)
	// Small bodies keep all their colour, and have the edge outside it.
	inset := edge * 0.6 * plating
	cover := func(depth float64) float32 { return float32(paint.Ramp(-0.5, 0.5, depth*side)) }
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			at := paint.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}.Sub(corner).Times(1 / side)
			pixel, depth := picture.Pix[picture.PixOffset(x, y):], f.depthAt(at)-inset/side
			if !b.isDead && depth < 0 {
				ink.Over(pixel, 0.3*float32(paint.Ramp(-0.12, 0.1, f.depthAt(at.Shift(-0.1, -0.2)))))
			}
			ink.Over(pixel, solidity*cover(depth+edge/side)*float32(paint.Ramp(-0.5, -0.45, depth+inset/side)))
			if cover(depth) == 0 {
				continue
			}
			tone := base.Mix(shaded, 1-cover(f.depthAt(at.Shift(0.06, 0.26))-inset/side))
			tone = tone.Mix(lit, 1-cover(f.depthAt(at.Shift(-0.04, -0.15))-inset/side))
			if plating > 0 {
				seam := 0.5 - max(math.Abs(at.X-math.Floor(at.X)-0.5), math.Abs(at.Y-math.Floor(at.Y)-0.5))
				tone = tone.Mix(shaded, float32(0.45*plating)*(1-cover(seam-0.025)))
			}
			tone.Over(pixel, cover(depth))
		}
	}
}

// paintLegs puts two on each bare side of a square, left and right of the way that the unit faces.
func (b body) paintLegs(c *paint.Canvas, e *timeline.Entity, f *figure, corner paint.Vec) {
	const leastForLegs = 5
	if b.isDead || b.squareSide < leastForLegs {
		return
	}
	step := grid.Point{}.Step(b.facing)
	ahead := paint.Vec{X: float64(step.X), Y: float64(step.Y)}
	for square := range e.Squares() {
		middle := paint.Middle(square)
		for _, aside := range [...]paint.Vec{{X: ahead.Y, Y: -ahead.X}, {X: -ahead.Y, Y: ahead.X}} {
			if f.depthAt(middle.Add(aside)) > 0 {
				continue
			}
			for _, along := range [...]float64{-1, 1} {
				hip := middle.Add(aside.Times(0.35)).Add(ahead.Times(0.13 * along))
				foot := middle.Add(aside.Times(0.78)).Add(ahead.Times(0.3 * along))
				c.Streak(corner.Add(hip.Times(b.squareSide)), corner.Add(foot.Times(b.squareSide)),
					0.2*b.squareSide, 0.07*b.squareSide, paint.Ink)
			}
		}
	}
}

// paintEye looks the way that the team faces. A corpse's is crossed out.
func (b body) paintEye(c *paint.Canvas, middle paint.Vec) {
	const leastForPupil = 4
	side := b.squareSide
	switch step := (grid.Point{}).Step(b.facing); {
	case b.isDead && side < leastForPupil:
	case b.isDead:
		corners := paint.Rect{Min: middle, Max: middle}.Grow(0.2 * side).Corners()
		c.Line(corners[0], corners[2], 0.13*side, paint.Fade(paint.Ink, 0.8))
		c.Line(corners[1], corners[3], 0.13*side, paint.Fade(paint.Ink, 0.8))
	case side < leastForPupil:
		c.Disc(middle, 0.3*side, paint.Fade(paint.White, paint.Ramp(1.8, 2.8, side)))
	default:
		pupil := middle.Shift(0.1*side*float64(step.X), 0.1*side*float64(step.Y))
		c.Disc(middle, 0.45*side+0.4, paint.Ink)
		c.Disc(middle, 0.39*side+0.2, paint.White)
		c.Disc(pupil, 0.19*side, paint.Ink)
		c.Disc(pupil.Shift(-0.07*side, -0.07*side), 0.05*side, paint.Fade(paint.White, paint.Ramp(10, 20, side)))
	}
}

// drawBody stamps an entity whose origin has its middle somewhere. Its squares are some times their true size.
func drawBody(c *paint.Canvas, e *timeline.Entity, at paint.Vec, b body, magnified float64) {
	const stepsPerDoubling, widest = 32, 16
	// Sizes go in steps, so that zooming reuses pictures.
	b.squareSide = math.Exp2(math.Round(math.Log2(magnified*c.Scale)*stepsPerDoubling) / stepsPerDoubling)
	extent := e.Extent(paint.Vec{})
	if max(extent.Size().X, extent.Size().Y) <= widest {
		b.shape = e.Shape
		c.Stamp(b.picture(), at.Add(extent.Min.Toward(extent.Max, 0.5)), 1)
		return
	}
	// No team has such a shape, but a stranger's replay may, and its picture could fill the memory.
	for square := range e.Squares() {
		c.Stamp(b.picture(), at.Shift(float64(square.X), float64(square.Y)), 1)
	}
}
