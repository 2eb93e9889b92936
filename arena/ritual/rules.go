package ritual

import (
	"grimoire/arena"
	"grimoire/arena/grid"
)

// Rules is the Ritual as the tools see it.
type Rules struct{}

// Info implements arena.Rules.
func (Rules) Info() *arena.Info { return &info }

// Settings implements arena.Rules.
func (Rules) Settings() []arena.Setting { return settingTable }

// Check implements arena.Rules.
func (Rules) Check(m *arena.Map) []arena.Problem {
	var problems []arena.Problem
	var fromFirst []int32
	for i, spawn := range m.Spawns {
		tile := m.Terrain.At(spawn)
		if fromFirst == nil && ground[tile] {
			fromFirst = grid.Distances(m.Terrain, ground, spawn)
		}
		var problem arena.Problem
		switch {
		case !ground[tile]:
			problem = m.SpawnProblem(i, "is in "+describeTile(tile)+"; move it onto desert or bush")
			problem.Warning = tile == Water // its summoner only loses a turn
		case fromFirst[m.Terrain.Index(spawn)] == grid.Unreachable:
			problem = m.SpawnProblem(i, "cannot reach the spawns before it on foot")
			problem.Warning = true
		default:
			continue
		}
		problems = append(problems, problem)
	}
	return problems
}

// Where each kind of entity can go.
var (
	ground     = grid.NewTileSet(Desert, Bush)
	diggable   = grid.NewTileSet(Desert, Bush, Mountain)
	unobscured = grid.NewTileSet(Desert, Bush, Water, Lava)
)

func (k Kind) crosses() *grid.TileSet {
	switch {
	case k == Mole:
		return diggable
	case k.flies():
		return unobscured
	default:
		return ground
	}
}

func isLiquid(tile byte) bool { return tile == Water || tile == Lava }

func describeTile(symbol byte) string {
	tile, _ := info.Tile(symbol)
	if symbol == Mountain || symbol == Bush {
		return "a " + tile.Name
	}
	return tile.Name
}
