package grid

// A Heading is one of the eight steps, clockwise from north, which is up.
type Heading uint8

// The headings.
const (
	North Heading = iota
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
	// Headings is how many there are.
	Headings
)

// HeadingNames is indexed by Heading.
var HeadingNames = []string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}

var headingOffsets = [Headings]Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

func (h Heading) String() string { return HeadingNames[h] }

// Toward returns p's neighbour on a heading.
func (p Point) Toward(h Heading) Point { return p.Add(headingOffsets[h]) }

// Facing is the way that something at p looks at a neighbour: sideways, for a diagonal one.
// For a tile that is no neighbour it is the way it looked before.
func (p Point) Facing(q Point, before Direction) Direction {
	switch {
	case p.Radius(q) != 1:
		return before
	case q.X < p.X:
		return Left
	case q.X > p.X:
		return Right
	case q.Y < p.Y:
		return Up
	}
	return Down
}
