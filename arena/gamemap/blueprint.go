package gamemap

import (
	"grimoire/arena/grid"
)

// MaxDensity is the most of a generated map that one tile may cover, in thousandths.
const MaxDensity = 500

// A Blueprint says what map to generate.
type Blueprint struct {
	Seed     int64
	Size     int
	Players  int
	Symmetry grid.Symmetry
	// Apart is the least distance between spawns, for a game that asks for one.
	Apart int
	// Densities gives the share of the map that each of Info.Tiles covers, in thousandths.
	// The first is the ground, which takes the rest.
	Densities []int
}
