package death

import (
	"slices"

	"grimoire/arena/grid"
)

// A neighbour is a unit near some square. Neighbours sort by distance, then row, then column.
type neighbour uint64

func (n neighbour) at() grid.Point {
	return grid.Point{X: int(uint16(n >> 16)), Y: int(uint16(n >> 32))}
}

func (n neighbour) body() uint16 { return uint16(n) }

func (f *field) unitOf(n neighbour) *unit { return f.bodies[n.body()].unit }

// noSeat leaves no side out of a search.
const noSeat = -1

// neighbours appends the living units whose origins lie within a radius of a square, along each axis, but for those
// of one seat. looks is how many patches the area touches and how many units they hold, which Lua pays by.
func (f *field) neighbours(found []neighbour, centre grid.Point, radius, skipped int) (_ []neighbour, looks int) {
	left, right := max(centre.X-radius, 0)>>patchShift, min(centre.X+radius, f.width-1)>>patchShift
	top, bottom := max(centre.Y-radius, 0)>>patchShift, min(centre.Y+radius, f.height-1)>>patchShift
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			looks++
			patch := f.patches[y*f.across+x]
			others := len(patch.members)
			looks += others
			if skipped != noSeat {
				others -= int(patch.ofSeat[skipped])
			}
			if others > 0 {
				found = patch.appendNeighbours(found, centre, radius, skipped)
			}
		}
	}
	return found, looks
}

func (p *patch) appendNeighbours(found []neighbour, centre grid.Point, radius, skipped int) []neighbour {
	count := len(found)
	found = slices.Grow(found, len(p.members))[:count+len(p.members)]
	for _, m := range p.members {
		// Each is written, and then kept or not, which leaves the processor no jump to guess.
		dx, dy := int(m.x)-centre.X, int(m.y)-centre.Y
		found[count] = neighbour(dx*dx+dy*dy)<<48 | neighbour(m.y)<<32 | neighbour(m.x)<<16 | neighbour(m.body)
		reach := max(dx, -dx, dy, -dy)
		if int(m.seat) == skipped {
			reach = radius + 1
		}
		if reach <= radius {
			count++
		}
	}
	return found[:count]
}

// around visits the living units whose origins lie within a radius of a square, along each axis.
func (f *field) around(centre grid.Point, radius int, visit func(*unit)) {
	var room [32]neighbour
	found, _ := f.neighbours(room[:0], centre, radius, noSeat)
	for _, n := range found {
		visit(f.unitOf(n))
	}
}
