package death

import (
	"cmp"
	"math"
	"sync"

	"grimoire/arena/grid"
	"grimoire/scripting/number"
)

// A ray walks, from the middle of a square, through every square that a straight line enters.
// It never cuts a corner, so two squares that touch at one are a wall to it.
type ray struct {
	at, step grid.Point
	// slope is the size of the line's direction along each axis, and gone the squares walked along each.
	slope, gone grid.Point
}

func newRay(from, direction grid.Point) ray {
	step := grid.Point{X: cmp.Compare(direction.X, 0), Y: cmp.Compare(direction.Y, 0)}
	return ray{at: from, step: step, slope: grid.Point{X: direction.X * step.X, Y: direction.Y * step.Y}}
}

func (r ray) next() ray {
	if (2*r.gone.X+1)*r.slope.Y <= (2*r.gone.Y+1)*r.slope.X {
		r.at.X, r.gone.X = r.at.X+r.step.X, r.gone.X+1
	} else {
		r.at.Y, r.gone.Y = r.at.Y+r.step.Y, r.gone.Y+1
	}
	return r
}

// inSight reports whether no nonunit lies strictly between two squares. A viewer sees out of its own corpse.
func (f *field) inSight(from, to grid.Point, viewer *unit) bool {
	if f.isBare(from, to) {
		return true
	}
	line := newRay(from, grid.Point{X: to.X - from.X, Y: to.Y - from.Y})
	return f.clearAlong(line, from.Steps(to), func(b *body) bool {
		return !b.isLiving() && (viewer == nil || b.unit != viewer)
	})
}

// clearAlong reports whether nothing that stops a new ray lies before the square that is some steps along it.
func (f *field) clearAlong(r ray, steps int, stops func(*body) bool) bool {
	// lag is the difference that ray.next takes, kept up step by step.
	at, lag := r.at, r.slope.Y-r.slope.X
	for range steps - 1 {
		if lag <= 0 {
			at.X += r.step.X
			lag += 2 * r.slope.Y
		} else {
			at.Y += r.step.Y
			lag -= 2 * r.slope.X
		}
		if index := f.indexAt(at); index != 0 && stops(f.bodies[index]) {
			return false
		}
	}
	return true
}

// A fullTurn is in the tenths of a degree that angles are rounded to. They run clockwise.
const fullTurn = 3600

// tenths rounds degrees to an angle.
func tenths(degrees float64) int { return (int(math.Round(degrees*10))%fullTurn + fullTurn) % fullTurn }

var quarterSines = sync.OnceValue(func() []int {
	sines := make([]int, fullTurn/4+1)
	const unit = 1 << 16
	for angle := range sines {
		sines[angle] = int(math.Round(unit * number.Sin(float64(angle)*(2*math.Pi/fullTurn))))
	}
	return sines
})

// heading is the direction of an angle from up, at no particular length.
func heading(angle int) grid.Point {
	const quarter = fullTurn / 4
	sines := quarterSines()
	return turned(grid.Point{X: sines[angle%quarter], Y: -sines[quarter-angle%quarter]}, angle/quarter)
}

// turned returns an offset after some quarter turns clockwise.
func turned(p grid.Point, quarters int) grid.Point {
	for range quarters & 3 {
		p = grid.Point{X: -p.Y, Y: p.X}
	}
	return p
}

// clockwise has the directions by quarter turns from up.
var clockwise = [4]grid.Direction{grid.Up, grid.Right, grid.Down, grid.Left}

// quartersToward is the turn from up that best points along an offset.
func quartersToward(offset grid.Point) int {
	switch across, down := max(offset.X, -offset.X), max(offset.Y, -offset.Y); {
	case across > down && offset.X > 0:
		return 1
	case across > down:
		return 3
	case offset.Y > 0:
		return 2
	}
	return 0
}
