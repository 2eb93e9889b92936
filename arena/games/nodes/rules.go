package nodes

import (
	"fmt"
	"slices"

	"grimoire/arena"
	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
)

// Rules is Power Nodes as the tools see it.
type Rules struct{}

var passable = grid.NewTileSet(Floor, Resource, Node, EmptyResource, FirstTeamsNode, FirstTeamsNode+1)

// Info implements arena.Rules.
func (Rules) Info() *gameinfo.Info { return &info }

// Settings implements arena.Rules.
func (Rules) Settings() []arena.Setting { return settingTable }

// Walkable implements arena.Rules.
func (Rules) Walkable() *grid.TileSet { return passable }

// Abilities implements arena.Rules.
func (Rules) Abilities() arena.Abilities {
	return arena.Abilities{
		MapFormat: mapFormat{}, UnitOrders: unitsPart, Situations: situations{}, HandPlay: handPlay{},
	}
}

// Check implements arena.Rules.
func (Rules) Check(m *gamemap.Map) (problems []gamemap.Problem) {
	nodes := tilesOf(m.Terrain, Node)
	prizes := slices.Concat(nodes, tilesOf(m.Terrain, Resource))
	for team, units := range m.Starts(&info) {
		cutOff := slices.Clone(prizes)
		for _, at := range units {
			if m.Terrain.At(at) == Wall {
				problems = append(problems, gamemap.UnitProblem(team, at, "is in a wall"))
			}
			steps := grid.Distances(m.Terrain, passable, at)
			reaches := func(p grid.Point) bool { return steps[m.Terrain.Index(p)] != grid.Unreachable }
			cutOff = slices.DeleteFunc(cutOff, reaches)
			if rivals := m.Markers(rival(team)); len(rivals) > 0 && !slices.ContainsFunc(rivals,
				func(p grid.Point) bool { return reaches(p) || m.Terrain.At(p) == Wall }) {
				problem := gamemap.UnitProblem(team, at, "is cut off from the other team")
				problem.Warning = true
				problems = append(problems, problem)
			}
		}
		if len(units) > 0 && len(cutOff) > 0 {
			tile, _ := info.Tile(m.Terrain.At(cutOff[0]))
			message := fmt.Sprintf("team %d cannot reach the %s at (%d, %d)", team+1, tile.Name,
				cutOff[0].X, cutOff[0].Y)
			problems = append(problems, gamemap.Problem{Spawn: -1, Tiles: cutOff, Warning: true, Message: message})
		}
	}
	if len(nodes) == 0 {
		problems = append(problems,
			gamemap.Problem{Spawn: -1, Warning: true, Message: "there is no node, so nobody can win by holding them"})
	}
	return problems
}

func rival(team int) int { return 1 - team }

// tilesOf lists where some symbols are, row by row.
func tilesOf(terrain *grid.Grid, symbols ...byte) (points []grid.Point) {
	for i, tile := range terrain.Tiles {
		if slices.Contains(symbols, tile) {
			points = append(points, terrain.Point(i))
		}
	}
	return points
}
