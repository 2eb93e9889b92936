package grid_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena/grid"
)

func TestASymmetryHoldsJustWhenNoMotionChangesTheGrid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := grid.New(rapid.IntRange(1, 4).Draw(t, "width"), rapid.IntRange(1, 4).Draw(t, "height"), '.')
		if painted := grid.Symmetry(rapid.IntRange(0, int(grid.Eightfold)).Draw(t, "painted")); painted.Fits(g) {
			painted.Set(g, g.Point(rapid.IntRange(0, len(g.Tiles)-1).Draw(t, "tile")), '#')
		}
		for s := range grid.Eightfold + 1 {
			want := s.Fits(g) && !slices.ContainsFunc(s.Motions(), func(m grid.Motion) bool {
				return !slices.Equal(g.Moved(m).Tiles, g.Tiles)
			})
			if s.Holds(g) != want {
				t.Fatalf("%v on %q: want %v", s, g.Rows(), want)
			}
		}
	})
}
