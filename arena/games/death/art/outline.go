package art

import (
	"math"

	"grimoire/arena/grid"
)

// A neighbourhood says which of the nine cells round one are solid. It serves rocks' tiles and units' squares alike.
type neighbourhood [3][3]bool

func neighbourhoodOf(middle grid.Point, isSolid func(grid.Point) bool) (n neighbourhood) {
	for i := range 9 {
		n[i/3][i%3] = isSolid(middle.Add(grid.Point{X: i%3 - 1, Y: i/3 - 1}))
	}
	return n
}

// depth is how far a point of the middle cell lies within the solid shape, whose outer corners are rounded.
// It is negative outside, and is not measured beyond half a cell. u and v run from 0 to 1.
func (n *neighbourhood) depth(u, v, rounding float64) float64 {
	const far = 0.5
	// Only the three cells by the nearest corner can matter.
	column, row := 0, 0
	if u > far {
		u, column = 1-u, 2
	}
	if v > far {
		v, row = 1-v, 2
	}
	here, beside := n[1][1], n[1][column]
	above, across := n[row][1], n[row][column]
	if here && !beside && !above && u < rounding && v < rounding {
		return rounding - length(rounding-u, rounding-v)
	}
	distance := far
	switch {
	case beside != here && above != here:
		distance = min(u, v)
	case beside != here:
		distance = u
	case above != here:
		distance = v
	case across != here && here:
		distance = min(length(u, v), far)
	case across != here:
		distance = min(length(u+rounding, v+rounding)-rounding, far)
	}
	if here {
		return distance
	}
	// A neighbour's own corner may be rounded too.
	if beside && !above && !across && v < rounding {
		distance = length(u+rounding, rounding-v) - rounding
	} else if above && !beside && !across && u < rounding {
		distance = length(rounding-u, v+rounding) - rounding
	}
	return -min(distance, far)
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }
