package grid

// A cell is what a Search knows of a tile.
type cell struct {
	// cost and source are those of the best way here so far.
	cost, source int32
	// toll is what entering costs beyond a step.
	toll uint16
	// by is the move that the best way ends with.
	by    uint8
	marks mark
}

type mark uint8

const (
	// surveyed says that the ground has been asked for its toll, and whether it is closed.
	surveyed mark = 1 << iota
	closed
	avoided
	// reached says that cost holds, and settled that it is the least.
	reached
	settled
	start
	goal

	barred = closed | avoided
)

func (c *cell) is(m mark) bool { return c.marks&m != 0 }

// leadsOn reports whether a way may go on from the tile.
func (c *cell) leadsOn() bool { return !c.is(barred) || c.is(start) }

const (
	pageShift = 3
	pageSide  = 1 << pageShift
	// pageBytes includes a page's place in the map.
	pageBytes = 960
	// recentSide is the side of an area of pages that are all found with no hashing.
	recentSide = 8
)

type page struct {
	key   uint32
	cells [pageSide * pageSide]cell
}

// pages holds the cells of only those parts of a map that have been touched. Coordinates must fit 15 bits.
type pages struct {
	all    map[uint32]*page
	recent [recentSide * recentSide]*page
}

func pageKey(p Point) uint32 { return uint32(p.Y>>pageShift)<<16 | uint32(p.X>>pageShift)&0xffff }

func recentPlace(p Point) int {
	return p.Y>>pageShift&(recentSide-1)*recentSide + p.X>>pageShift&(recentSide-1)
}

func (g *page) at(p Point) *cell { return &g.cells[p.Y&(pageSide-1)*pageSide+p.X&(pageSide-1)] }

// make gives a tile's cell, in a new page if need be.
func (s *pages) make(p Point) *cell {
	key, recent := pageKey(p), &s.recent[recentPlace(p)]
	if *recent == nil || (*recent).key != key {
		*recent = s.load(key)
	}
	return (*recent).at(p)
}

func (s *pages) load(key uint32) *page {
	found := s.all[key]
	if found == nil {
		found = &page{key: key}
		s.all[key] = found
	}
	return found
}

// read gives a blank cell for a tile that has none.
func (s *pages) read(p Point) cell {
	key, found := pageKey(p), s.recent[recentPlace(p)]
	if found == nil || found.key != key {
		found = s.all[key]
	}
	if found == nil {
		return cell{}
	}
	return *found.at(p)
}

// A spot is a Point in little room.
type spot struct{ x, y int16 }

func spotOf(p Point) spot { return spot{int16(p.X), int16(p.Y)} }

func (s spot) point() Point { return Point{int(s.x), int(s.y)} }
