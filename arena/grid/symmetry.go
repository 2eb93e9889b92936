package grid

import "slices"

// A Symmetry is a set of turns and mirrorings that leave a map the same.
type Symmetry uint8

// The symmetries.
const (
	NoSymmetry Symmetry = iota
	LeftRight
	TopBottom
	BothMirrors
	HalfTurns
	QuarterTurns
	// Eightfold is every turn and mirroring of a square.
	Eightfold
)

// SymmetryNames is indexed by Symmetry.
var SymmetryNames = []string{
	"none", "left-right", "top-bottom", "both mirrors", "half turn", "quarter turn", "eightfold",
}

func (s Symmetry) String() string { return SymmetryNames[s] }

// A Motion is a turn or mirroring of a grid: first the mirrorings, then the swap of x and y.
type Motion struct{ FlipX, FlipY, Swap bool }

// The motions that a painter offers.
var (
	FlipAcross = Motion{FlipX: true}
	FlipDown   = Motion{FlipY: true}
	Clockwise  = Motion{FlipY: true, Swap: true}
)

// Apply returns where a point of a grid of some size goes.
func (m Motion) Apply(p Point, width, height int) Point {
	if m.FlipX {
		p.X = width - 1 - p.X
	}
	if m.FlipY {
		p.Y = height - 1 - p.Y
	}
	if m.Swap {
		p.X, p.Y = p.Y, p.X
	}
	return p
}

// Inverse returns the motion that undoes this one.
func (m Motion) Inverse() Motion {
	if m.Swap {
		m.FlipX, m.FlipY = m.FlipY, m.FlipX
	}
	return m
}

// Moved returns a copy of the grid after a motion.
func (g *Grid) Moved(m Motion) *Grid {
	moved := &Grid{g.Width, g.Height, make([]byte, len(g.Tiles))}
	if m.Swap {
		moved.Width, moved.Height = g.Height, g.Width
	}
	for y := range g.Height {
		for x, tile := range g.Tiles[y*g.Width:][:g.Width] {
			moved.Set(m.Apply(Point{x, y}, g.Width, g.Height), tile)
		}
	}
	return moved
}

var (
	halfTurn      = Motion{FlipX: true, FlipY: true}
	anticlockwise = Motion{FlipX: true, Swap: true}
	motions       = [...][]Motion{
		NoSymmetry:   {{}},
		LeftRight:    {{}, FlipAcross},
		TopBottom:    {{}, FlipDown},
		BothMirrors:  {{}, FlipAcross, halfTurn, FlipDown},
		HalfTurns:    {{}, halfTurn},
		QuarterTurns: {{}, Clockwise, halfTurn, anticlockwise},
		Eightfold:    {{}, FlipAcross, Clockwise, {true, true, true}, halfTurn, FlipDown, anticlockwise, {Swap: true}},
	}
)

// Motions lists what the symmetry allows, starting with staying put.
func (s Symmetry) Motions() []Motion { return motions[s] }

// Opposite is the motion that takes one of two rivals to the other: a half turn, if the symmetry has one.
func (s Symmetry) Opposite() Motion {
	if slices.Contains(motions[s], halfTurn) {
		return halfTurn
	}
	return motions[s][len(motions[s])-1]
}

// Fits reports whether a grid can have the symmetry: quarter turns need a square.
func (s Symmetry) Fits(g *Grid) bool { return s < QuarterTurns || g.Width == g.Height }

// Images lists a point and its distinct images in a grid that the symmetry fits.
func (s Symmetry) Images(p Point, g *Grid) (images []Point) {
	for _, m := range motions[s] {
		if image := m.Apply(p, g.Width, g.Height); !slices.Contains(images, image) {
			images = append(images, image)
		}
	}
	return images
}

// Set changes a tile and its images.
func (s Symmetry) Set(g *Grid, p Point, tile byte) {
	for _, m := range motions[s] {
		g.Set(m.Apply(p, g.Width, g.Height), tile)
	}
}

// Holds reports whether a grid has the symmetry.
func (s Symmetry) Holds(g *Grid) bool {
	return s.Fits(g) && !slices.ContainsFunc(motions[s][1:], g.changedBy)
}

// changedBy takes a motion that keeps the grid's size.
func (g *Grid) changedBy(m Motion) bool {
	for y := range g.Height {
		first := g.Index(m.Apply(Point{0, y}, g.Width, g.Height))
		stride := g.Index(m.Apply(Point{1, y}, g.Width, g.Height)) - first
		for x, tile := range g.Tiles[y*g.Width:][:g.Width] {
			if g.Tiles[first+x*stride] != tile {
				return true
			}
		}
	}
	return false
}
