package grid

import "slices"

// A Pathfinder finds shortest four-way paths. It reuses its memory, so a
// search costs what it explores, not the grid's area. The zero value is ready.
type Pathfinder struct {
	// Explored is how many tiles the last search settled.
	Explored int

	search    uint32
	settled   []uint32 // the search that last settled each tile
	arrivedBy []Direction
	now, next []arrival
	path      []Direction
}

type arrival struct {
	x, y int32
	by   Direction
}

// Path returns the steps of a shortest path that enters only open tiles, and
// whether there is one. Equal paths are chosen between in a fixed way: the
// axis with further to go comes first. The result lasts until the next call.
func (f *Pathfinder) Path(g *Grid, open *TileSet, from, to Point) ([]Direction, bool) {
	f.Explored = 0
	if from == to {
		return nil, true
	}
	if !g.Contains(to) || !open[g.At(to)] {
		return nil, false
	}
	f.begin(g)
	// This is A*. A step keeps the estimate or adds two, so two stacks do for a heap.
	f.now = append(f.now, arrival{x: int32(from.X), y: int32(from.Y)})
	for len(f.now) > 0 {
		last := f.now[len(f.now)-1]
		f.now = f.now[:len(f.now)-1]
		at := Point{int(last.x), int(last.y)}
		if i := g.Index(at); f.settled[i] != f.search {
			f.settled[i], f.arrivedBy[i] = f.search, last.by
			f.Explored++
			if at == to {
				return f.trace(g, from, to), true
			}
			f.expand(g, open, at, to)
		}
		if len(f.now) == 0 {
			f.now, f.next = f.next, f.now
		}
	}
	return nil, false
}

func (f *Pathfinder) begin(g *Grid) {
	f.search++
	if len(f.settled) != len(g.Tiles) || f.search == 0 {
		f.search = 1
		f.settled = make([]uint32, len(g.Tiles))
		f.arrivedBy = make([]Direction, len(g.Tiles))
	}
	f.now, f.next = f.now[:0], f.next[:0]
}

func (f *Pathfinder) expand(g *Grid, open *TileSet, at, to Point) {
	index := g.Index(at)
	try := func(d Direction, onGrid bool, neighbour int, nearer bool) {
		if onGrid && f.settled[neighbour] != f.search && open[g.Tiles[neighbour]] {
			stack := &f.next
			if nearer {
				stack = &f.now
			}
			*stack = append(*stack, arrival{int32(at.X + offsets[d].X), int32(at.Y + offsets[d].Y), d})
		}
	}
	// The last pushed is tried first.
	verticalLast := abs(to.Y-at.Y) > abs(to.X-at.X)
	for _, vertical := range [2]bool{!verticalLast, verticalLast} {
		if vertical {
			try(Up, at.Y > 0, index-g.Width, to.Y < at.Y)
			try(Down, at.Y < g.Height-1, index+g.Width, to.Y > at.Y)
		} else {
			try(Left, at.X > 0, index-1, to.X < at.X)
			try(Right, at.X < g.Width-1, index+1, to.X > at.X)
		}
	}
}

func (f *Pathfinder) trace(g *Grid, from, to Point) []Direction {
	f.path = f.path[:0]
	for at := to; at != from; {
		by := f.arrivedBy[g.Index(at)]
		f.path = append(f.path, by)
		at = at.Step(by ^ 1) // opposite directions differ in the low bit
	}
	slices.Reverse(f.path)
	return f.path
}

// Unreachable is the distance of a tile that no path leads to.
const Unreachable = -1

// Distances returns every tile's number of steps from a start, over open tiles.
func Distances(g *Grid, open *TileSet, start Point) []int32 {
	distances := slices.Repeat([]int32{Unreachable}, len(g.Tiles))
	distances[g.Index(start)] = 0
	queue := []int32{int32(g.Index(start))}
	for head := 0; head < len(queue); head++ {
		at := g.Point(int(queue[head]))
		for _, offset := range offsets {
			p := at.Add(offset)
			if g.Contains(p) && open[g.At(p)] && distances[g.Index(p)] == Unreachable {
				distances[g.Index(p)] = distances[queue[head]] + 1
				queue = append(queue, int32(g.Index(p)))
			}
		}
	}
	return distances
}
