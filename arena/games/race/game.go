// Package race is the example of docs/adding-a-game.md. Only its test registers it.
package race

import (
	"grimoire/arena"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// Game is what arena/games would list.
var Game arena.Game = game{}

type game struct{}

const grass, rock = '.', '#'

var info = arena.Info{
	Name: "race", Title: "The Race", About: "Be first to the middle.", Rules: 1,
	MinSeats: 2, MaxSeats: 4, MaxSide: 64, DefaultSide: 9, AllSeen: true,
	Tiles:   []arena.Tile{{Symbol: grass, Name: "grass"}, {Symbol: rock, Name: "rock"}},
	Markers: []arena.Marker{{Name: "spawn", Most: 4}},
	Kinds:   []arena.Kind{{Name: "runner", Leader: true}},
	Stats:   []arena.Stat{{Name: "life"}},
}

var maxTicks = arena.Setting{
	Name: arena.MaxTicksSetting, Group: "Match", Default: 100, Min: 1, Max: arena.MaxTicks,
	Doc: "Ticks after which nobody has won.",
}

func (game) Info() *arena.Info          { return &info }
func (game) Settings() []arena.Setting  { return []arena.Setting{maxTicks, arena.LuaBudget} }
func (game) Walkable() *grid.TileSet    { return grid.NewTileSet(grass) }
func (game) Art() arena.Art             { return art{} }
func (game) Protocol() arena.Protocol   { return protocol{} }
func (game) ZoneAt(*grid.Grid, int) int { return 0 }
func (game) Minions() arena.Minions     { return nil }
func (game) Importer() arena.Importer   { return nil }

func (game) Sight(*arena.Scene, arena.Settings, *arena.Entity) arena.Sight { return nil }

func (game) API() []scripting.Entry {
	world := scripting.Record{Name: "World", Fields: []scripting.Field{
		{Name: "dx", Type: scripting.Integer, Doc: "Tiles rightward to the middle."},
		{Name: "dy", Type: scripting.Integer, Doc: "Tiles downward to the middle."},
	}}
	return []scripting.Entry{{
		Name: "tick", Signature: "function tick(world)", Doc: "Returns a direction, or nothing.",
		Type: scripting.Function{Takes: []scripting.Type{world}},
	}}
}

func (game) Generate(b arena.Blueprint) (*arena.Map, error) {
	far := b.Size - 1
	corners := []grid.Point{{}, {X: far, Y: far}, {X: far}, {Y: far}}
	terrain := grid.New(b.Size, b.Size, grass)
	return &arena.Map{Game: info.Name, Terrain: terrain, Spawns: corners[:b.Players]}, nil
}

func (game) Check(m *arena.Map) (problems []arena.Problem) {
	for spawn, at := range m.Spawns {
		if m.Terrain.At(at) == rock {
			problems = append(problems, m.SpawnProblem(spawn, "is in a rock"))
		}
	}
	return problems
}
