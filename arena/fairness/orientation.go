package fairness

import (
	"grimoire/arena"
	"grimoire/arena/grid"
)

// An orientation is one of the turns and mirrorings of a map. Bots and rules
// have habits, such as trying "up" first, that only all eight together cancel.
type orientation uint8

// The steps of an orientation, in the order they are taken.
const (
	mirrorX orientation = 1 << iota
	mirrorY
	swapAxes

	orientations = 8
)

// turn takes a tile of the original terrain to its place on the turned one.
func (o orientation) turn(p grid.Point, original *grid.Grid) grid.Point {
	return o.swap(o.mirror(p, grid.Point{X: original.Width, Y: original.Height}))
}

// turnBack is the inverse of turn.
func (o orientation) turnBack(p grid.Point, turned *grid.Grid) grid.Point {
	return o.mirror(o.swap(p), o.swap(grid.Point{X: turned.Width, Y: turned.Height}))
}

func (o orientation) mirror(p, size grid.Point) grid.Point {
	if o&mirrorX != 0 {
		p.X = size.X - 1 - p.X
	}
	if o&mirrorY != 0 {
		p.Y = size.Y - 1 - p.Y
	}
	return p
}

func (o orientation) swap(p grid.Point) grid.Point {
	if o&swapAxes != 0 {
		return grid.Point{X: p.Y, Y: p.X}
	}
	return p
}

func (o orientation) turnMap(m *arena.Map) *arena.Map {
	size := o.swap(grid.Point{X: m.Terrain.Width, Y: m.Terrain.Height})
	turned := &arena.Map{Game: m.Game, Terrain: grid.New(size.X, size.Y, 0)}
	for i, tile := range m.Terrain.Tiles {
		turned.Terrain.Set(o.turn(m.Terrain.Point(i), m.Terrain), tile)
	}
	for _, spawn := range m.Spawns {
		turned.Spawns = append(turned.Spawns, o.turn(spawn, m.Terrain))
	}
	return turned
}
