package grid_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena/grid"
)

func TestPathsAreShortestLegalAndRepeatable(t *testing.T) {
	open := grid.NewTileSet('.')
	var reused grid.Pathfinder
	rapid.Check(t, func(r *rapid.T) {
		g := grid.New(rapid.IntRange(2, 12).Draw(r, "width"), rapid.IntRange(2, 12).Draw(r, "height"), '.')
		tile := rapid.Map(rapid.IntRange(0, len(g.Tiles)-1), g.Point)
		for _, wall := range rapid.SliceOfN(tile, 0, len(g.Tiles)/2).Draw(r, "walls") {
			g.Set(wall, '#')
		}
		from, to := tile.Draw(r, "from"), tile.Draw(r, "to")
		path, found := reused.Path(g, open, from, to)
		fresh, _ := new(grid.Pathfinder).Path(g, open, from, to)
		want := int(grid.Distances(g, open, from)[g.Index(to)])
		if found != (want != grid.Unreachable) || found && len(path) != want || !slices.Equal(path, fresh) {
			r.Fatalf("path %v (%v), then %v; the distance is %d", path, found, fresh, want)
		}
		at := from
		for _, step := range path {
			at = at.Step(step)
			if g.At(at) != '.' {
				r.Fatalf("%v enters the wall at %v", path, at)
			}
		}
		if found && at != to {
			r.Fatalf("%v ends at %v", path, at)
		}
	})
}

func TestASearchOnOpenGroundCostsItsLength(t *testing.T) {
	var paths grid.Pathfinder
	path, _ := paths.Path(grid.New(1024, 1024, '.'), grid.NewTileSet('.'), grid.Point{}, grid.Point{X: 1000, Y: 900})
	if len(path) != 1900 || paths.Explored != 1901 || path[0] != grid.Right {
		t.Errorf("%d steps from %d tiles, starting %v", len(path), paths.Explored, path[0])
	}
}
