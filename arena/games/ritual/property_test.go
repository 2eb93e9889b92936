package ritual_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/vm/vmtest"
)

func TestGeneratedMapsArePlayableSymmetricAndRepeatable(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		blueprint := gamemap.Blueprint{
			Seed: rapid.Int64().Draw(r, "seed"), Size: rapid.IntRange(3, 70).Draw(r, "size"),
			Players:   rapid.IntRange(2, 8).Draw(r, "players"),
			Symmetry:  grid.Symmetry(rapid.IntRange(0, int(grid.Eightfold)).Draw(r, "symmetry")),
			Densities: rapid.SliceOfN(rapid.IntRange(0, gamemap.MaxDensity), 5, 5).Draw(r, "densities"),
		}
		m, err := arena.Generate(ritual.Rules{}, blueprint)
		again, _ := arena.Generate(ritual.Rules{}, blueprint)
		if err != nil || len(m.Spawns) != blueprint.Players || !slices.Equal(m.Terrain.Tiles, again.Terrain.Tiles) {
			r.Fatalf("%v, %v", m, err)
		}
		if problems := m.Problems(ritual.Rules{}); len(problems) > 0 {
			r.Fatal(problems)
		}
		if grid.Distances(m.Terrain, grid.NewTileSet(ritual.Desert, ritual.Bush),
			m.Spawns[0])[m.Terrain.Index(m.Terrain.Centre())] == grid.Unreachable {
			r.Fatal("the centre is cut off")
		}
		if !blueprint.Symmetry.Holds(m.Terrain) {
			r.Fatal("not symmetric")
		}
		if orbit := len(blueprint.Symmetry.Motions()); blueprint.Players%orbit == 0 && blueprint.Size > 8 {
			for _, spawn := range m.Spawns {
				for _, image := range blueprint.Symmetry.Images(spawn, m.Terrain) {
					if !slices.Contains(m.Spawns, image) {
						r.Fatalf("%v has no partner at %v among %v", spawn, image, m.Spawns)
					}
				}
			}
		}
	})
}

const brawler = `
local directions = { "up", "down", "left", "right" }
local kinds = { "dragon", "mole", "cat", "spectre", "arrow", "wolf", "mouse", "armadillo" }
local function any(list) return list[math.random(#list)] end
function tick(world)
  if math.random(3) > 1 then return any({ move, punch, push })(any(directions)) end
  local program = any({ "go", "go", "use", "random" })
  local r0 = program == "use" and math.random(0, 3) or { math.random(0, 7), math.random(0, 7) }
  return summon(any(kinds), any(directions), program, r0)
end`

func TestRandomBrawlsKeepTheRulesAndVerify(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		seed, seats := rapid.Int64().Draw(r, "seed"), rapid.IntRange(2, 8).Draw(r, "seats")
		blueprint := arena.UsualBlueprint(ritual.Rules{}, seed)
		blueprint.Size, blueprint.Players = 8, seats
		m, _ := arena.Generate(ritual.Rules{}, blueprint)
		files := map[string]string{
			"bot.lua": brawler, "go.minion": programs["go.minion"], "use.minion": programs["use.minion"],
			"random.minion": vmtest.Programs().Draw(r, "program"),
		}
		record := playSetup(t, arena.Setup{
			Map: m, Seed: seed, Settings: arena.Settings{"max_ticks": 60, "mana_regen": 8, "gas": 300},
			Bots: slices.Repeat([]botcode.Bot{{Name: "brawler", Entry: "bot.lua", Files: files}}, seats),
		})
		timeline, err := record.Timeline(ritual.Rules{}.Info())
		if err == nil {
			err = record.Verify(t.Context(), ritual.Rules{})
		}
		if err != nil {
			r.Fatal(err)
		}
		playhead := timeline.Playhead()
		for _, tick := range rapid.SliceOfN(rapid.IntRange(0, timeline.Ticks()), 8, 8).Draw(r, "seeks") {
			scene := playhead.Seek(float64(tick)).Scene
			for _, e := range scene.Entities {
				buried := scene.Terrain.At(e.At) == ritual.Mountain && ritual.Kind(e.Kind) != ritual.Spectre
				if scene.EntityAt(e.At).ID != e.ID || buried || e.Stats[ritual.StatLife] <= 0 ||
					scene.Leader(timeline.Info, e.Seat) == nil {
					r.Fatalf("tick %d: %+v shares a tile, is buried, is dead or has no summoner", tick, e)
				}
			}
		}
		if slices.ContainsFunc(record.Result.Seats, func(s arena.SeatResult) bool {
			return s.Place == 0 || s.Errors > 0
		}) {
			r.Fatalf("%+v", record.Result.Seats)
		}
	})
}
