package tournament

import (
	"encoding/json"
	"io"
	"testing"

	"grimoire/arena"
	"grimoire/arena/games"
)

// BenchmarkLargeFile has 100,000 matches of eight.
func BenchmarkLargeFile(b *testing.B) {
	path := newPath(b)
	cup := play(b, path, planOf(b, League, 12_500, "0", "20", "21", "22", "23", "24", "25", "26"),
		Options{Scorer: byStrength})
	report := cup.Report(0)
	measure := func(name string, work func() error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				check(b, work())
			}
		})
	}
	measure("open", func() error {
		opened, err := Open(b.Context(), games.All, path)
		if err == nil {
			opened.Close()
		}
		return err
	})
	measure("report", func() error {
		report = cup.Report(100)
		return nil
	})
	measure("filter that finds nothing", func() error {
		_, err := cup.Matches(b.Context(), Filter{Player: 0, Rival: 7, Feat: Ahead, Pool: 0}, 200)
		return err
	})
	measure("sorted list", func() error {
		_, err := cup.List(b.Context(), Filter{Player: 0, Rival: Anyone, Feat: Lost, Pool: Anywhere},
			Order{By: ByPoints})
		return err
	})
	measure("csv", func() error { return cup.WriteMatches(b.Context(), io.Discard, report, func(int, int) {}) })
}

// BenchmarkExplain does all that results --explain --json does, on 10,000 Rituals of eight.
// They repeat the first 80.
func BenchmarkExplain(b *testing.B) {
	const distinct = 80
	var results []arena.Result
	path, pool, played := newPath(b), newPool(b), 0
	repeating := scorer(func(setup arena.Setup) arena.Result {
		if played < distinct {
			result, err := pool.Score(b.Context(), setup)
			check(b, err)
			results = append(results, result)
		}
		played++
		return results[(played-1)%distinct]
	})
	plan := Plan{Rounds: 1250, Seed: new(int64(1)), Maps: []string{crossroads}}
	play(b, path, plan, Options{Scorer: repeating, Jobs: 1}).Close()
	for b.Loop() {
		cup, err := Open(b.Context(), games.All, path)
		check(b, err)
		_, err = cup.GatherFacts(b.Context(), Options{Scorer: pool})
		check(b, err)
		report, err := cup.Explain(b.Context(), 0)
		check(b, err)
		check(b, json.NewEncoder(io.Discard).Encode(report.Export()))
		cup.Close()
	}
}
