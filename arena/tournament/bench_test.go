package tournament

import (
	"io"
	"testing"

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
		_, err := cup.List(b.Context(), Filter{Player: 0, Rival: Anyone, Feat: Lost, Pool: Anywhere}, Order{By: ByPoints})
		return err
	})
	measure("csv", func() error { return cup.WriteMatches(b.Context(), io.Discard, report, func(int, int) {}) })
}
