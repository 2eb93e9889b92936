package grid

import "testing"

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
