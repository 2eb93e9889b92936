package grid

// A Flood searches outward in eight-way steps, which may cut corners. It reuses
// its memory, so a search costs what it explores. The zero value is ready.
type Flood struct {
	// Explored is how many tiles the last search reached.
	Explored int

	search  uint32
	reached []uint32 // the search that last reached each tile
	queue   []ripple
}

type ripple struct {
	x, y  int16
	first Heading
	steps int32
}

// A Route is a shortest eight-way path. First counts only if there are Steps.
type Route struct {
	To    Point
	First Heading
	Steps int
}

// straightFirst keeps paths from zigzagging.
var straightFirst = [...]Heading{North, East, South, West, NorthEast, SouthEast, SouthWest, NorthWest}

// Nearest finds the nearest tile that is wanted, which may be the start, entering only open tiles.
func (f *Flood) Nearest(g *Grid, open *TileSet, from Point, wanted func(Point) bool) (Route, bool) {
	f.search++
	if len(f.reached) != len(g.Tiles) || f.search == 0 {
		f.search = 1
		f.reached = make([]uint32, len(g.Tiles))
	}
	var strides [len(straightFirst)]int
	for n, heading := range straightFirst {
		strides[n] = g.Index(Point{}.Toward(heading))
	}
	tiles, reached, search := g.Tiles, f.reached, f.search
	reached[g.Index(from)] = search
	f.queue = append(f.queue[:0], ripple{x: int16(from.X), y: int16(from.Y)})
	for head := 0; head < len(f.queue); head++ {
		here := f.queue[head]
		at := Point{int(here.x), int(here.y)}
		f.Explored = len(f.queue)
		if wanted(at) {
			return Route{at, here.first, int(here.steps)}, true
		}
		index, inland := g.Index(at), at.X > 0 && at.Y > 0 && at.X < g.Width-1 && at.Y < g.Height-1
		for n := range strides {
			if !inland && !g.Contains(at.Toward(straightFirst[n])) {
				continue
			}
			if i := index + strides[n]; reached[i] != search && open[tiles[i]] {
				if head == 0 {
					here.first = straightFirst[n]
				}
				p := at.Toward(straightFirst[n])
				reached[i] = search
				f.queue = append(f.queue, ripple{int16(p.X), int16(p.Y), here.first, here.steps + 1})
			}
		}
	}
	return Route{}, false
}

// Region lists the tiles that can be reached from a start, nearest first.
func (f *Flood) Region(g *Grid, open *TileSet, from Point) (tiles []Point) {
	f.Nearest(g, open, from, func(p Point) bool {
		tiles = append(tiles, p)
		return false
	})
	return tiles
}
