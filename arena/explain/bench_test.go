package explain_test

import (
	"slices"
	"testing"
	"time"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/explain"
	"grimoire/arena/games"
)

// BenchmarkGather times the gatherer alone on a usual match's events, as a percentage of the time to play it.
// The difference between two whole matches would be lost in their noise.
func BenchmarkGather(b *testing.B) {
	for _, game := range games.All {
		b.Run(game.Info().Name, func(b *testing.B) {
			var match played
			fastest := time.Hour
			for began := time.Now(); time.Since(began) < time.Second; {
				start := time.Now()
				match = play(b, game, arena.Setup{Seed: 1})
				fastest = min(fastest, time.Since(start))
			}
			var ticks [][]event.Event
			for _, chunk := range match.record.Chunks[1:] {
				ticks = append(ticks, slices.Collect(chunk.Events()))
			}
			setup, shown := &match.record.Setup, new(event.Event)
			for b.Loop() {
				gatherer := explain.NewGatherer(game.Info(), setup.Map.Terrain, len(setup.Bots), match.record.Chunks[0])
				for _, events := range ticks {
					for _, *shown = range events {
						gatherer.See(shown)
					}
					gatherer.EndTick()
				}
				gatherer.Pack()
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)/fastest.Seconds(), "%")
			b.ReportMetric(float64(len(match.facts)), "bytes")
		})
	}
}
