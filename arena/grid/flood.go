package grid

import "slices"

// A Flood searches outward in eight-way steps, which may cut corners. It reuses
// its memory, so a search costs what it explores. The zero value is ready.
type Flood struct {
	// Explored is how many tiles the last search reached.
	Explored int

	width  int
	onEdge []bool
	onward [Headings][mostOnward]stride
	search uint8
	tried  []uint8 // the search that last tried to enter each tile
	// queue holds the tiles reached, as far as Explored, and then room for more.
	queue []ripple
}

type ripple struct {
	index       int32
	first, last Heading
}

// A stride is a step, and what it adds to a tile's index.
type stride struct {
	offset  int32
	heading Heading
}

// mostOnward is how many neighbours of a tile are not also those of the tile before it, after a diagonal step.
const mostOnward = 5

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
	return f.NearestIndex(g, open, from, func(index int) bool { return wanted(g.Point(index)) })
}

// NearestIndex is a quicker Nearest, which tells tiles by their index.
func (f *Flood) NearestIndex(g *Grid, open *TileSet, from Point, wanted func(index int) bool) (Route, bool) {
	f.begin(g, from)
	steps, further := 0, 1                     // the tiles from further on take a step more
	for head := 0; head < f.Explored; head++ { //nolint:intrange // the queue grows
		if head == further {
			steps++
			further = f.Explored
		}
		here := f.queue[head]
		if wanted(int(here.index)) {
			return Route{g.Point(int(here.index)), here.first, steps}, true
		}
		if len(f.queue) < f.Explored+int(Headings) {
			f.queue = slices.Grow(f.queue, len(f.queue)+int(Headings))
			f.queue = f.queue[:cap(f.queue)]
		}
		if head == 0 || f.onEdge[here.index] {
			f.spreadAllRound(g, open, here, head == 0)
		} else {
			f.spreadOnward(g.Tiles, open, here)
		}
	}
	return Route{}, false
}

func (f *Flood) begin(g *Grid, from Point) {
	if len(f.tried) != len(g.Tiles) || f.width != g.Width {
		f.fit(g)
	}
	f.search++
	if f.search == 0 {
		f.search = 1
		clear(f.tried)
	}
	f.tried[g.Index(from)] = f.search
	f.queue[0] = ripple{index: int32(g.Index(from))}
	f.Explored = 1
}

func (f *Flood) fit(g *Grid) {
	area := len(g.Tiles)
	*f = Flood{width: g.Width, onEdge: make([]bool, area), tried: make([]uint8, area), queue: make([]ripple, 1)}
	for x := range g.Width {
		f.onEdge[x] = true
		f.onEdge[area-1-x] = true
	}
	for row := 0; row < area; row += g.Width {
		f.onEdge[row] = true
		f.onEdge[row+g.Width-1] = true
	}
	for last := range Headings {
		// A straight step leaves only three.
		onward := f.onward[last][:0]
		for _, heading := range straightFirst {
			if (Point{}).Toward(last).Toward(heading).Radius(Point{}) > 1 {
				onward = append(onward, stride{int32(g.Index(Point{}.Toward(heading))), heading})
			}
		}
	}
}

func (f *Flood) spreadAllRound(g *Grid, open *TileSet, here ripple, isStart bool) {
	at := g.Point(int(here.index))
	for _, heading := range straightFirst {
		p := at.Toward(heading)
		if !g.Contains(p) || f.tried[g.Index(p)] == f.search || !open[g.At(p)] {
			continue
		}
		if isStart {
			here.first = heading
		}
		f.tried[g.Index(p)] = f.search
		f.queue[f.Explored] = ripple{int32(g.Index(p)), here.first, heading}
		f.Explored++
	}
}

// spreadOnward queues every neighbour, but counts only those that are new and open. No processor could guess a branch.
func (f *Flood) spreadOnward(tiles []byte, open *TileSet, here ripple) {
	queue, tried, count := f.queue, f.tried[:len(tiles)], f.Explored
	search := f.search
	try := func(s stride) {
		i := here.index + s.offset
		queue[count] = ripple{i, here.first, s.heading}
		count += oneIf(open[tiles[i]]) & oneIf(tried[i] != search)
		tried[i] = search
	}
	onward := &f.onward[here.last]
	try(onward[0])
	try(onward[1])
	try(onward[2])
	if onward[3].offset != 0 {
		try(onward[3])
		try(onward[4])
	}
	f.Explored = count
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// Region lists the tiles that can be reached from a start, nearest first.
func (f *Flood) Region(g *Grid, open *TileSet, from Point) []Point {
	f.NearestIndex(g, open, from, func(int) bool { return false })
	tiles := make([]Point, f.Explored)
	for i := range tiles {
		tiles[i] = g.Point(int(f.queue[i].index))
	}
	return tiles
}
