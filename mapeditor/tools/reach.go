package tools

import (
	"slices"

	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
)

// Contested is the owner of a tile that two spawns reach at once. One that none reaches has grid.Unreachable.
const Contested = -2

// Territories returns, for each tile, the spawn that can walk there first.
func Territories(info *gameinfo.Info, m *gamemap.Map, walkable *grid.TileSet) []int32 {
	owners := slices.Repeat([]int32{grid.Unreachable}, len(m.Terrain.Tiles))
	nearest := make([]int32, len(owners))
	claim := func(spawn int, at grid.Point) {
		for i, steps := range grid.Distances(m.Terrain, walkable, at) {
			switch {
			case steps == grid.Unreachable:
			case owners[i] == grid.Unreachable || steps < nearest[i]:
				owners[i] = int32(spawn)
				nearest[i] = steps
			case steps == nearest[i] && owners[i] != int32(spawn):
				owners[i] = Contested
			}
		}
	}
	for spawn, tiles := range m.Starts(info) {
		for _, at := range tiles {
			if m.Terrain.Contains(at) {
				claim(spawn, at)
			}
		}
	}
	return owners
}
