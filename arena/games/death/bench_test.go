package death_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"grimoire/arena"
	"grimoire/arena/games/death"
	"grimoire/arena/replay"
)

func armies(side, ticks int) arena.Setup {
	settings := arena.Settings{"field_size": side, "team_size": 500, "max_ticks": ticks}
	return completed(arena.Setup{Seed: 1, Settings: settings}, "swarm", "legion", "jackals", "swarm")
}

// BenchmarkArmies plays 4 teams of 500 for long enough to cross the field, fight and come home.
func BenchmarkArmies(b *testing.B) {
	for _, c := range []struct{ side, ticks int }{{1024, 300}, {8192, 300}, {4096, 10_000}} {
		b.Run(fmt.Sprintf("side=%d/ticks=%d", c.side, c.ticks), func(b *testing.B) {
			var record *arena.Record
			for b.Loop() {
				record = playHere(b, armies(c.side, c.ticks))
			}
			b.ReportMetric(float64(b.N*record.Result.Ticks)/b.Elapsed().Seconds(), "ticks/s")
			reportRecord(b, record)
		})
	}
}

func reportRecord(b *testing.B, record *arena.Record) {
	var kills, flags int
	for _, seat := range record.Result.Seats {
		kills, flags = kills+seat.Kills, flags+seat.Points
	}
	var file bytes.Buffer
	if err := replay.Write(&file, death.Rules{}, record); err != nil {
		b.Fatal(err)
	}
	const seeks = 200
	start := time.Now()
	playhead := must(record.Timeline(rules.Info())).Playhead()
	indexed, random := time.Now(), rand.New(rand.NewPCG(1, 1))
	for range seeks {
		playhead.Seek(float64(random.IntN(record.Result.Ticks)))
	}
	b.ReportMetric(time.Since(indexed).Seconds()*1000/seeks, "ms/seek")
	b.ReportMetric(indexed.Sub(start).Seconds(), "s/index")
	b.ReportMetric(float64(kills), "kills")
	b.ReportMetric(float64(flags), "flags")
	b.ReportMetric(float64(len(slices.Concat(record.Chunks...)))/1e6, "MB-events")
	b.ReportMetric(float64(file.Len())/1e6, "MB-replay")
}
