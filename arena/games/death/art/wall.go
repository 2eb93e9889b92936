package art

import (
	"math"

	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// The parts of the wall, in its units.
const (
	wallWidth   = 0.6
	towerRadius = 0.62
	faceHeight  = 0.75
)

// A wall runs round the field, with a tower at each corner.
type wall struct {
	field, outer paint.Rect
	// unit grows with the field, so that every fitted one has the same wall.
	unit float64
}

func newWall(terrain *grid.Grid) wall {
	field, unit := paint.Whole(terrain), max(0.3, float64(max(terrain.Width, terrain.Height))/40)
	return wall{field, field.Grow(wallWidth * unit), unit}
}

func (w wall) extent() paint.Rect {
	extent := w.field.Grow((wallWidth + towerRadius) * w.unit)
	extent.Max.Y += faceHeight * w.unit / 2
	return extent
}

func (w wall) paint(c *paint.Canvas) {
	if c.Image.Rect.In(c.Pixels(w.field)) {
		return
	}
	joint, mortar := max(0.04*w.unit, 0.5/c.Scale), paint.Hex(0x262537)
	face := paint.Rect{Min: paint.Vec{X: w.outer.Min.X, Y: w.outer.Max.Y}, Max: w.outer.Max.Shift(0, faceHeight*w.unit)}
	c.Fill(paint.Rect{Min: w.outer.Min, Max: face.Max}.Grow(joint), mortar)
	for course := range 2 {
		stones := face
		stones.Min.Y += face.Size().Y * float64(course) / 2
		stones.Max.Y = stones.Min.Y + face.Size().Y/2
		w.layStones(c, stones, uint32(course), 0.28-0.2*float64(course))
	}
	left, right := w.outer, w.outer
	top, bottom := w.outer, w.outer
	left.Max.X, right.Min.X = w.field.Min.X, w.field.Max.X
	top.Max.Y, bottom.Min.Y = w.field.Min.Y, w.field.Max.Y
	for i, side := range [...]paint.Rect{left, right, top, bottom} {
		w.layStones(c, side, uint32(2+i), 0.75)
	}
	for _, corner := range w.field.Grow(0.75 * wallWidth * w.unit).Corners() {
		w.paintTower(c, corner)
	}
}

// paintShadow is that of the wall, on a canvas that lies on the field.
func (w wall) paintShadow(c *paint.Canvas) {
	for _, width := range [...]float64{0.2, 0.45} {
		c.Outline(paint.Rect{Min: w.field.Min, Max: w.outer.Max}, width*w.unit, paint.Fade(paint.Ink, 0.16))
	}
}

// layStones fills a strip with stones of uneven lengths.
func (w wall) layStones(c *paint.Canvas, strip paint.Rect, salt uint32, light float64) {
	size, view, joint := strip.Size(), c.View().Grow(2/c.Scale), max(0.035*w.unit, 0.5/c.Scale)
	count := int(math.Ceil(max(size.X, size.Y) / w.unit))
	end := func(i int) float64 {
		return paint.Ramp(0.5, float64(count)-0.5, float64(i)+0.7*paint.Chance(i, 0, salt)-0.35)
	}
	for i := range count {
		stone := strip
		if size.X > size.Y {
			stone.Min.X, stone.Max.X = strip.Min.X+size.X*end(i), strip.Min.X+size.X*end(i+1)
		} else {
			stone.Min.Y, stone.Max.Y = strip.Min.Y+size.Y*end(i), strip.Min.Y+size.Y*end(i+1)
		}
		if !stone.Overlaps(view) {
			continue
		}
		ink := paint.Mix(paint.Hex(0x37364e), paint.Hex(0x9a98ac), light+0.3*paint.Chance(i, 1, salt)-0.1)
		if paint.Chance(i, 2, salt) < 0.2 {
			ink = paint.Mix(ink, paint.Hex(0x6f9050), 0.4)
		}
		c.Fill(stone, paint.Hex(0x262537))
		stone = stone.Grow(-joint)
		c.Fill(stone, ink)
		stone.Max.Y = stone.Min.Y + 2*joint
		c.Fill(stone, paint.Fade(paint.White, 0.22*light))
	}
}

// paintTower draws one from above, with a fire in it.
func (w wall) paintTower(c *paint.Canvas, middle paint.Vec) {
	radius := towerRadius * w.unit
	c.Disc(middle, radius, paint.Hex(0x262537))
	c.Disc(middle, 0.88*radius, paint.Hex(0xaeacbc))
	c.Disc(middle, 0.58*radius, paint.Hex(0x37364e))
	c.Glow(middle, paint.Round(0.9*radius), paint.Hex(0xff9a3c))
	c.Twinkle(middle, 0.5*radius, paint.Hex(0xffe9a8))
}
