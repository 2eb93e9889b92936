package fairness

import (
	"io/fs"
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
	"grimoire/assets"
)

func TestEveryBundledRitualSpawnWalksToTheCentre(t *testing.T) {
	names, _ := fs.Glob(assets.Samples, "maps/ritual/*")
	for _, name := range names {
		text, _ := assets.Samples.ReadFile(name)
		m, _, err := mapfile.Parse(games.All, name, string(text))
		if err != nil {
			t.Fatal(err)
		}
		if m.Game != (ritual.Rules{}).Info().Name {
			continue
		}
		steps := grid.Distances(m.Terrain, grid.NewTileSet(ritual.Desert, ritual.Bush), m.Terrain.Centre())
		for _, spawn := range m.Spawns {
			if steps[m.Terrain.Index(spawn)] == grid.Unreachable {
				t.Errorf("%s: the spawn at %v is cut off", name, spawn)
			}
		}
	}
}
