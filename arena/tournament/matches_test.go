package tournament

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAListHasTheMatchesThatWereAskedForInOrder(t *testing.T) {
	cup := play(t, newPath(t), planOf(t, League, 8, "0", "1", "2"), Options{Scorer: byStrength})
	all := matchesOf(t, cup, All)
	rapid.Check(t, func(t *rapid.T) {
		f := All
		f.Player = rapid.IntRange(Anyone, 2).Draw(t, "player")
		if f.Player != Anyone {
			f.Feat = rapid.SampledFrom([]Feat{Played, Won, Lost, Drew, Faulted}).Draw(t, "feat")
			f.Place = rapid.IntRange(0, 3).Draw(t, "place")
		}
		order := Order{rapid.SampledFrom(Columns).Draw(t, "column"), rapid.Bool().Draw(t, "descending")}
		want := slices.DeleteFunc(slices.Clone(all), func(m Match) bool {
			own, winners := m.Figures(f.Player), len(m.Winners())
			return f.Place > 0 && own.Place != f.Place || !map[Feat]bool{
				Played: true, Won: own.Place == 1 && winners == 1, Drew: own.Place == 1 && winners > 1,
				Lost: own.Place > 1, Faulted: own.Faults > 0,
			}[f.Feat]
		})
		key := func(m Match) int {
			own := m.Figures(f.Player)
			if order.By == ByWinner && len(m.Winners()) > 1 {
				return 1000 // draws come last
			}
			return map[bool]int{false: 1, true: -1}[order.Descending] * map[Column]int{
				ByNumber: m.Number, ByWinner: m.Winners()[0], ByPlace: own.Place, ByPoints: own.Points,
				ByKills: own.Kills, ByErrors: own.Errors, ByFaults: own.Faults,
			}[order.By]
		}
		slices.SortStableFunc(want, func(a, b Match) int { return key(a) - key(b) })
		numbers, listErr := cup.List(t.Context(), f, order)
		got, err := cup.Numbered(t.Context(), numbers)
		same := func(a, b Match) bool { return a.Number == b.Number }
		if cmp.Or(listErr, err) != nil || !slices.EqualFunc(got, want, same) {
			t.Fatalf("got %v (%v, %v), want %v", numbers, listErr, err, want)
		}
	})
}
