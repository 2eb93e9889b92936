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
	// now is the stack of tiles to try. behind holds the tiles settled at the last estimate whose detours are yet to
	// be tried, and fresh those settled at this one.
	now, behind, fresh []arrival
	path               []Direction
}

// searchStep leaves room for a direction in the number of a search.
const searchStep = uint32(len(offsets))

type arrival struct {
	x, y int16
	by   uint32
}

func (a arrival) toward(d Direction) arrival {
	return arrival{a.x + int16(offsets[d].X), a.y + int16(offsets[d].Y), uint32(d)}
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

// settle is A*, and gives the path's length. A step keeps the estimate or adds two, so stacks do for a heap.
func (f *Pathfinder) settle(g *Grid, open *TileSet, from, to Point) (steps int) {
	f.now = append(f.now[:0], arrival{x: int16(from.X), y: int16(from.Y)})
	f.behind = f.behind[:0]
	f.fresh = f.fresh[:0]
	steps = from.Steps(to)
	for !f.approach(g, open, to) {
		if len(f.behind) == 0 {
			f.behind, f.fresh = f.fresh, f.behind
			steps += 2
		}
		if len(f.behind) == 0 {
			return Unreachable
		}
		last := len(f.behind) - 1
		f.pushDetours(g, f.behind[last], to)
		f.behind = f.behind[:last]
	}
	return steps
}

// approach tries the stack's tiles, and every step that leads nearer from them, until it arrives or has none left.
// The last pushed is tried first.
func (f *Pathfinder) approach(g *Grid, open *TileSet, to Point) (arrived bool) {
	now := f.now
	for len(now) > 0 {
		at := now[len(now)-1]
		now = now[:len(now)-1]
		i := int(at.y)*g.Width + int(at.x)
		if f.settled[i] >= f.search || !open[g.Tiles[i]] && f.Explored > 0 { // the start need not be open
			continue
		}
		f.settled[i] = f.search + at.by
		f.Explored++
		f.fresh = append(f.fresh, at)
		dx, dy := to.X-int(at.x), to.Y-int(at.y)
		across, along := at.toward(Right), at.toward(Down)
		if dx < 0 {
			across = at.toward(Left)
		}
		if dy < 0 {
			along = at.toward(Up)
		}
		switch {
		case dx == 0 && dy == 0:
			f.now = now
			return true
		case dx == 0:
			now = append(now, along)
		case dy == 0:
			now = append(now, across)
		case abs(dy) > abs(dx):
			now = append(now, across, along)
		default:
			now = append(now, along, across)
		}
	}
	f.now = now
	return false
}

// pushDetours pushes the neighbours that are further from the goal.
func (f *Pathfinder) pushDetours(g *Grid, at arrival, to Point) {
	x, y := int(at.x), int(at.y)
	push := func(isDetour bool, d Direction) {
		if isDetour {
			f.now = append(f.now, at.toward(d))
		}
	}
	verticalLast := abs(to.Y-y) > abs(to.X-x)
	if !verticalLast {
		push(y > 0 && to.Y >= y, Up)
		push(y < g.Height-1 && to.Y <= y, Down)
	}
	push(x > 0 && to.X >= x, Left)
	push(x < g.Width-1 && to.X <= x, Right)
	if verticalLast {
		push(y > 0 && to.Y >= y, Up)
		push(y < g.Height-1 && to.Y <= y, Down)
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
