// Package race is the example of docs/adding-a-game.md. Only its test registers it.
package race

import (
	"grimoire/arena"
	"grimoire/arena/artwork"
	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
)

// Game is what arena/games would list.
var Game arena.Game = game{}

type game struct{}

const grass, rock = '.', '#'

var info = gameinfo.Info{
	Name: "race", Title: "The Race", About: "Be first to the middle.", Rules: 1,
	MinSeats: 2, MaxSeats: 4, MaxSide: 64, DefaultSide: 9,
	Tiles:   []gameinfo.Tile{{Symbol: grass, Name: "grass"}, {Symbol: rock, Name: "rock"}},
	Markers: []gameinfo.Marker{{Name: "spawn", Most: 4}},
	Kinds:   []gameinfo.Kind{{Name: "runner", Leader: true}},
	Stats:   []gameinfo.Stat{{Name: "life"}},
}

// tuning holds the value of every setting.
type tuning struct{ maxTicks, luaBudget int }

func (t *tuning) describe(table *arena.SettingTable) {
	table.Group("Match")
	table.As("Tick limit").Add(&t.maxTicks, arena.MaxTicksSetting, 100, 1, arena.MaxTicks,
		"Ticks after which nobody has won.")
	table.AddLuaBudget(&t.luaBudget)
}

func (game) Info() *gameinfo.Info       { return &info }
func (game) Settings() []arena.Setting  { return arena.ListSettings((*tuning).describe) }
func (game) Walkable() *grid.TileSet    { return grid.NewTileSet(grass) }
func (game) Art() artwork.Art           { return art{} }
func (game) Protocol() arena.Protocol   { return protocol{} }
func (game) Abilities() arena.Abilities { return arena.Abilities{} }

func (game) Generate(b gamemap.Blueprint) (*gamemap.Map, error) {
	far := b.Size - 1
	corners := []grid.Point{{}, {X: far, Y: far}, {X: far}, {Y: far}}
	terrain := grid.New(b.Size, b.Size, grass)
	return &gamemap.Map{Game: info.Name, Terrain: terrain, Spawns: corners[:b.Players]}, nil
}

func (game) Check(m *gamemap.Map) (problems []gamemap.Problem) {
	for spawn, at := range m.Spawns {
		if m.Terrain.At(at) == rock {
			problems = append(problems, m.SpawnProblem(spawn, "is in a rock"))
		}
	}
	return problems
}
