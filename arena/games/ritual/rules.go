package ritual

import (
	"grimoire/arena"
	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
)

// Rules is the Ritual as the tools see it.
type Rules struct{}

// Info implements arena.Rules.
func (Rules) Info() *gameinfo.Info { return &info }

// Settings implements arena.Rules.
func (Rules) Settings() []arena.Setting { return settingTable }

// Walkable implements arena.Rules.
func (Rules) Walkable() *grid.TileSet { return ground }

// Abilities implements arena.Rules.
func (Rules) Abilities() arena.Abilities {
	return arena.Abilities{
		Sight: sightOf, ZoneAt: usualFogAt, Minions: minions{}, Situations: situations{}, HandPlay: handPlay{},
	}
}

func usualFogAt(terrain *grid.Grid, tick int) int { return newTuning(nil).fogAt(terrain, tick) }

// Check implements arena.Rules.
func (Rules) Check(m *gamemap.Map) []gamemap.Problem {
	var problems []gamemap.Problem
	for i, spawn := range m.Spawns {
		if tile := m.Terrain.At(spawn); !ground[tile] {
			problem := m.SpawnProblem(i, "is in "+describeTile(tile)+"; move it onto desert or bush")
			problem.Warning = tile == Water // its summoner only loses a turn
			problems = append(problems, problem)
		}
	}
	return append(problems, m.CutOffSpawns(ground)...)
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
