package ritual_test

import (
	"os/exec"
	"slices"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/games/ritual"
	"grimoire/arena/mapfile"
)

// BenchmarkMatch plays eight marchers on crossroads, Lua included. The yardstick
// beside it is the time in which the goal is to play 1,050 ticks.
func BenchmarkMatch(b *testing.B) {
	b.Run("marchers", func(b *testing.B) {
		m, _, err := mapfile.Load(games.All, "testdata/bench/crossroads.map.json")
		if err != nil {
			b.Fatal(err)
		}
		bot, err := botcode.Open("ritual", "testdata/bench/marcher.lua")
		if err != nil {
			b.Fatal(err)
		}
		benchmarkTicks(b, func(seed int64) arena.Setup {
			return arena.Setup{Map: m, Seed: seed, Bots: slices.Repeat([]botcode.Bot{bot}, 8)}
		})
	})
	b.Run("bundled", func(b *testing.B) {
		benchmarkTicks(b, func(seed int64) arena.Setup { return arena.Setup{Seed: seed} })
	})
	b.Run("largest", func(b *testing.B) {
		blueprint := arena.UsualBlueprint(ritual.Rules{}, 1)
		blueprint.Size = 1024
		m, _ := arena.Generate(ritual.Rules{}, blueprint)
		benchmarkTicks(b, func(seed int64) arena.Setup { return arena.Setup{Map: m, Seed: seed} })
	})
	b.Run("yardstick", func(b *testing.B) {
		for b.Loop() {
			if err := exec.CommandContext(b.Context(), "lua5.1", "../../../vm/testdata/kernels/arithmetic.lua").
				Run(); err != nil {
				b.Skip(err)
			}
		}
	})
}

func benchmarkTicks(b *testing.B, setup func(seed int64) arena.Setup) {
	ticks := 0
	for seed := int64(0); b.Loop(); seed++ {
		ticks += playSetup(b, setup(seed)).Result.Ticks
	}
	b.ReportMetric(float64(ticks)/b.Elapsed().Seconds(), "ticks/s")
}
