package grid

import "slices"

// A Pathfinder finds shortest four-way paths. It reuses its memory, so a
// search costs what it explores, not the grid's area. The zero value is ready.
type Pathfinder struct {
	// Explored is how many tiles the last search settled.
	Explored int

	search uint32
	// settled has, for each tile, the search that last settled it, plus the direction by which that arrived.
	settled []uint32
	// now and next are stacks of the tiles to try, at this estimate and at the next.
	now, next []arrival
	path      []Direction
}

// searchStep leaves room for a direction in the number of a search.
const searchStep = uint32(len(offsets))

type arrival struct {
	x, y int16
	by   uint32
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
	steps := f.settle(g, open, from, to)
	if steps == Unreachable {
		return nil, false
	}
	return f.trace(g, to, steps), true
}

func (f *Pathfinder) begin(g *Grid) {
	f.search += searchStep
	if len(f.settled) != len(g.Tiles) || f.search == 0 {
		f.search = searchStep
		f.settled = make([]uint32, len(g.Tiles))
	}
}

// settle is A*, and gives the path's length. A step keeps the estimate or adds two, so two stacks do for a heap.
func (f *Pathfinder) settle(g *Grid, open *TileSet, from, to Point) (steps int) {
	f.now = append(f.now[:0], arrival{x: int16(from.X), y: int16(from.Y)})
	f.next = f.next[:0]
	for steps = from.Steps(to); len(f.now) > 0; steps += 2 {
		for len(f.now) > 0 {
			at := f.now[len(f.now)-1]
			f.now = f.now[:len(f.now)-1]
			p := Point{int(at.x), int(at.y)}
			if i := g.Index(p); f.settled[i] < f.search {
				f.settled[i] = f.search + at.by
				f.Explored++
				if p == to {
					return steps
				}
				f.expand(g, open, p, to)
			}
		}
		f.now, f.next = f.next, f.now
	}
	return Unreachable
}

// expand pushes a tile's neighbours. The last pushed is tried first.
func (f *Pathfinder) expand(g *Grid, open *TileSet, at, to Point) {
	index, x, y := g.Index(at), int16(at.X), int16(at.Y)
	canEnter := func(i int) bool { return f.settled[i] < f.search && open[g.Tiles[i]] }
	up := at.Y > 0 && canEnter(index-g.Width)
	down := at.Y < g.Height-1 && canEnter(index+g.Width)
	verticalLast := abs(to.Y-at.Y) > abs(to.X-at.X)
	if !verticalLast {
		f.push(up, to.Y < at.Y, arrival{x, y - 1, uint32(Up)})
		f.push(down, to.Y > at.Y, arrival{x, y + 1, uint32(Down)})
	}
	f.push(at.X > 0 && canEnter(index-1), to.X < at.X, arrival{x - 1, y, uint32(Left)})
	f.push(at.X < g.Width-1 && canEnter(index+1), to.X > at.X, arrival{x + 1, y, uint32(Right)})
	if verticalLast {
		f.push(up, to.Y < at.Y, arrival{x, y - 1, uint32(Up)})
		f.push(down, to.Y > at.Y, arrival{x, y + 1, uint32(Down)})
	}
}

func (f *Pathfinder) push(canEnter, isNearer bool, a arrival) {
	if canEnter && isNearer {
		f.now = append(f.now, a)
	} else if canEnter {
		f.next = append(f.next, a)
	}
}

func (f *Pathfinder) trace(g *Grid, to Point, steps int) []Direction {
	f.path = slices.Grow(f.path[:0], steps)[:steps]
	strides := [...]int{Up: -g.Width, Down: g.Width, Left: -1, Right: 1}
	at := g.Index(to)
	for i := steps - 1; i >= 0; i-- {
		by := f.settled[at] % searchStep
		f.path[i] = Direction(by)
		at -= strides[by]
	}
	return f.path
}

// Unreachable is the distance of a tile that no path leads to.
const Unreachable = -1

// Distances returns every tile's number of steps from a start, over open tiles.
func Distances(g *Grid, open *TileSet, start Point) []int32 {
	distances := slices.Repeat([]int32{Unreachable}, len(g.Tiles))
	distances[g.Index(start)] = 0
	queue := append(make([]int32, 0, len(g.Tiles)), int32(g.Index(start)))
	for head := 0; head < len(queue); head++ {
		here := int(queue[head])
		reach := func(isOnGrid bool, i int) {
			if isOnGrid && distances[i] == Unreachable && open[g.Tiles[i]] {
				distances[i] = distances[here] + 1
				queue = append(queue, int32(i))
			}
		}
		x := here % g.Width
		reach(here >= g.Width, here-g.Width)
		reach(here+g.Width < len(g.Tiles), here+g.Width)
		reach(x > 0, here-1)
		reach(x < g.Width-1, here+1)
	}
	return distances
}
