package debug

import "grimoire/vm"

// answers is what the world told a program in one turn, at a byte a tile.
type answers struct {
	self      vm.Self
	tiles     []byte
	occupants []vm.Occupant
}

// The bits of a tile's byte, above its terrain.
const (
	fogBit = 0x80 >> iota
	occupiedBit
	offMapBit
	terrainBits = offMapBit - 1
)

// A listener takes down the real world's answers.
type listener struct {
	vm.World
	answers *answers
}

func (l *listener) Tile(x, y int32) (vm.Tile, bool) {
	tile, onMap := l.World.Tile(x, y)
	packed := byte(tile.Terrain)
	if tile.Fog {
		packed |= fogBit
	}
	if !onMap {
		packed |= offMapBit
	}
	if tile.Occupant != nil {
		packed |= occupiedBit
		l.answers.occupants = append(l.answers.occupants, *tile.Occupant)
	}
	l.answers.tiles = append(l.answers.tiles, packed)
	return tile, onMap
}

// A Query is a tile that a program asked about.
type Query struct{ X, Y int32 }

// An echo gives the same answers again. The same run asks the same questions in the same order.
type echo struct {
	rest    answers
	queries []Query
}

func (e *echo) Self() vm.Self { return e.rest.self }

func (*echo) Log(int, vm.Value) {}

func (e *echo) Tile(x, y int32) (vm.Tile, bool) {
	packed := e.rest.tiles[0]
	e.rest.tiles = e.rest.tiles[1:]
	e.queries = append(e.queries, Query{x, y})
	tile := vm.Tile{Terrain: int32(packed & terrainBits), Fog: packed&fogBit != 0}
	if packed&occupiedBit != 0 {
		tile.Occupant, e.rest.occupants = &e.rest.occupants[0], e.rest.occupants[1:]
	}
	return tile, packed&offMapBit == 0
}
