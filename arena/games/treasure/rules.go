package treasure

import (
	"slices"

	"grimoire/arena"
	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// Rules is Treasure War as the tools see it.
type Rules struct{}

var ground = grid.NewTileSet(Floor)

// Info implements arena.Rules.
func (Rules) Info() *gameinfo.Info { return &info }

// Settings implements arena.Rules.
func (Rules) Settings() []arena.Setting { return settingTable }

// Walkable implements arena.Rules.
func (Rules) Walkable() *grid.TileSet { return ground }

// Abilities implements arena.Rules.
func (Rules) Abilities() arena.Abilities {
	return arena.Abilities{Sight: sightOf, Situations: situations{}, HandPlay: handPlay{}}
}

// Check implements arena.Rules.
func (Rules) Check(m *gamemap.Map) (problems []gamemap.Problem) {
	for i, spawn := range m.Spawns {
		if m.Terrain.At(spawn) == Wall {
			problems = append(problems, m.SpawnProblem(i, "is in a wall; move it onto floor"))
		}
	}
	// Corners may be cut, so a spawn that four-way steps cannot reach may be fine.
	var flood grid.Flood
	return append(problems, slices.DeleteFunc(m.CutOffSpawns(ground), func(problem gamemap.Problem) bool {
		region := flood.Region(m.Terrain, ground, m.Spawns[problem.Spawn])
		return !slices.ContainsFunc(m.Spawns, func(p grid.Point) bool { return !slices.Contains(region, p) })
	})...)
}

// sightOf is the game's arena.Sight. Only players see.
func sightOf(scene *timeline.Scene, settings arena.Settings, viewer *timeline.Entity) timeline.Sight {
	if player := scene.Leader(&info, viewer.Seat); viewer.Kind == KindStash && player != nil {
		viewer = player
	}
	return sight{viewer.At, newTuning(settings).vision, viewer.Seat}
}

type sight struct {
	from         grid.Point
	radius, seat int
}

func (s sight) Tile(p grid.Point) bool { return s.from.Radius(p) <= s.radius }

// Entity includes a player's own stash, of which it always knows.
func (s sight) Entity(e *timeline.Entity) bool {
	return s.Tile(e.At) || e.Kind == KindStash && e.Seat == s.seat
}

func (sight) Unseen(byte) byte { return 0 }
