package grid

// A DistanceField has the cost of the cheapest way from some sources to each tile. It never changes.
type DistanceField struct {
	steps         []Point
	width, height int
	cells         pages
	nearestFirst  []spot
}

// Bytes is the memory that it holds, by a fixed model.
func (f *DistanceField) Bytes() int {
	const ownBytes, tileBytes = 1024, 6
	return ownBytes + len(f.cells.all)*pageBytes + len(f.nearestFirst)*tileBytes
}

func (f *DistanceField) cell(p Point) cell {
	if uint(p.X) >= uint(f.width) || uint(p.Y) >= uint(f.height) {
		return cell{}
	}
	return f.cells.read(p)
}

// At gives a tile's cost, and the lowest number among the sources that are so near.
func (f *DistanceField) At(p Point) (cost, source int, isReached bool) {
	c := f.cell(p)
	return int(c.cost), int(c.source), c.is(settled)
}

// Len is how many tiles it has, but for avoided ones.
func (f *DistanceField) Len() int { return len(f.nearestFirst) }

// Tile gives one of those, nearest first.
func (f *DistanceField) Tile(i int) Point { return f.nearestFirst[i].point() }

// Down gives the first move that is on a cheapest way back to the source that At names.
func (f *DistanceField) Down(p Point) (move int, found bool) {
	here := f.cell(p)
	if !here.is(settled) || here.is(start) {
		return 0, false
	}
	for move, step := range f.steps {
		c := f.cell(p.Add(step))
		if c.is(settled) && c.leadsOn() && c.source == here.source && c.cost+1 == here.height() {
			return move, true
		}
	}
	return 0, false
}

// Up gives the first move to the highest free neighbour, if that is higher. It may lie just past the limit.
func (f *DistanceField) Up(p Point) (move int, found bool) {
	here := f.cell(p)
	if !here.is(settled) {
		return 0, false
	}
	highest := here.height()
	for i, step := range f.steps {
		if c := f.cell(p.Add(step)); c.is(reached) && !c.is(barred) && c.height() > highest {
			move, found = i, true
			highest = c.height()
		}
	}
	return move, found
}

// height leaves out a tile's own toll, which must not make it look like a refuge.
func (c *cell) height() int32 {
	if c.is(start) {
		return c.cost
	}
	return c.cost - int32(c.toll)
}
