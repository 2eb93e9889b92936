package grid

import (
	"testing"

	"pgregory.net/rapid"
)

func TestAFloodCutsCornersAndGoesRoundWalls(t *testing.T) {
	g, open := FromRows([]string{".#.#.", ".#.#.", "#.##."}), NewTileSet('.')
	var flood Flood
	route, found := flood.Nearest(g, open, Point{}, func(p Point) bool { return p == Point{2, 0} })
	if !found || route != (Route{Point{2, 0}, South, 4}) {
		t.Errorf("the route is %+v, %v", route, found)
	}
	if region := flood.Region(g, open, Point{4, 0}); len(region) != 3 {
		t.Errorf("the region is %v", region)
	}
}

// plainFlood is Nearest with no economies. It also counts the tiles reached.
func plainFlood(g *Grid, open *TileSet, from, to Point) (route Route, found bool, explored int) {
	queue, reached := []Route{{To: from}}, map[Point]bool{from: true}
	for head := 0; head < len(queue); head++ {
		here := queue[head]
		if here.To == to {
			return here, true, len(queue)
		}
		for _, heading := range straightFirst {
			next := Route{here.To.Toward(heading), here.First, here.Steps + 1}
			if head == 0 {
				next.First = heading
			}
			if g.Contains(next.To) && open[g.At(next.To)] && !reached[next.To] {
				reached[next.To] = true
				queue = append(queue, next)
			}
		}
	}
	return Route{}, false, len(queue)
}

// Bots pay for each tile that is explored, so stored matches depend on the count.
func TestAFloodFindsAndExploresJustWhatAPlainOneDoes(t *testing.T) {
	open := NewTileSet('.')
	var flood Flood
	rapid.Check(t, func(r *rapid.T) {
		g := New(rapid.IntRange(1, 12).Draw(r, "width"), rapid.IntRange(1, 12).Draw(r, "height"), '.')
		tile := rapid.Map(rapid.IntRange(0, len(g.Tiles)-1), g.Point)
		for _, wall := range rapid.SliceOfN(tile, 0, len(g.Tiles)).Draw(r, "walls") {
			g.Set(wall, '#')
		}
		from := tile.Draw(r, "from")
		for range 2 { // enough, on a large grid, for the numbers of the searches to wrap round
			for i := range g.Tiles {
				got, found := flood.NearestIndex(g, open, from, func(index int) bool { return index == i })
				want, exists, explored := plainFlood(g, open, from, g.Point(i))
				if got != want || found != exists || flood.Explored != explored {
					r.Fatalf("%+v from %d tiles, not %+v from %d", got, flood.Explored, want, explored)
				}
			}
		}
	})
}
