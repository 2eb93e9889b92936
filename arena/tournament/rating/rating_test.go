package rating

import (
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func TestARatingIsPointsAMatchAboveTheAverageWhateverIsAddedToAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const players = 4
		var table, shifted Table
		var points, matches [players]float64
		for match := range rapid.IntRange(1, 30).Draw(t, "matches") {
			var scores, lower []Score
			for _, player := range rapid.Permutation([]int{0, 1, 2, 3}).Draw(t, "seating")[:3] {
				taken := float64(rapid.IntRange(-50, 50).Draw(t, "points"))
				scores = append(scores, Score{player, taken})
				lower = append(lower, Score{player, taken - 1000})
				points[player] += taken
				matches[player]++
			}
			table.Add(match/3, scores)
			shifted.Add(match/3, lower)
		}
		ratings, history, sum := table.Ratings(), table.History(4), 0.0
		for a, found := range ratings {
			sum += found.Value
			if other := shifted.Ratings()[a]; !near(found.Low, other.Low) || !near(found.High, other.High) {
				t.Fatalf("%+v became %+v", found, other)
			}
			now := history[len(history)-1].Values[a]
			if matches[a] == 0 && !math.IsNaN(now) || matches[a] > 0 && !near(now, found.Value) {
				t.Fatalf("the history ends at %v, not %v", now, found.Value)
			}
			for b, rival := range ratings {
				lead := points[a]/matches[a] - points[b]/matches[b]
				if matches[a] > 0 && matches[b] > 0 && !near(found.Value-rival.Value, lead) {
					t.Fatalf("%d leads %d by %v, but they are rated %+v and %+v", a, b, lead, found, rival)
				}
			}
		}
		if !near(sum, 0) {
			t.Fatalf("the ratings sum to %v", sum)
		}
	})
}

func TestChangingNamesMirrorsTheVerdictAndTheIntervalAgreesWithIt(t *testing.T) {
	mirrored := map[Verdict]Verdict{Better: Worse, Worse: Better, NoDifference: NoDifference}
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		g, lead := rapid.SampledFrom(games).Draw(t, "game"), rapid.IntRange(0, 2).Draw(t, "lead")
		var test, mirror Test
		var gains, matches float64
		for progress := 0.0; test.Verdict() == Undecided; progress = test.Progress() {
			pair := Pair{Matches: 1 + r.IntN(2)}
			for range pair.Matches {
				older, newer := g.points(r), g.points(r)+lead
				pair.Gain += newer - older
				pair.Points = append(pair.Points, older, newer)
			}
			test.Add(pair)
			mirror.Add(Pair{-pair.Gain, pair.Matches, pair.Points})
			gains += float64(pair.Gain)
			matches += float64(pair.Matches)
			if test.Progress() < progress {
				t.Fatal("progress fell")
			}
		}
		found := test.Estimate()
		agrees := map[Verdict]bool{
			Better: found.Low > 0, Worse: found.High < 0,
			NoDifference: -found.Low <= test.Margin && found.High <= test.Margin,
		}
		if mirror.Verdict() != mirrored[test.Verdict()] || !agrees[test.Verdict()] ||
			!near(found.Value, gains/matches) {
			t.Fatalf("verdicts %d and %d, with %+v and a margin of %v", test.Verdict(), mirror.Verdict(),
				found, test.Margin)
		}
	})
}

func TestTheUsualMarginFollowsTheSizeOfThePoints(t *testing.T) {
	for win, want := range map[int]float64{0: 0.05, 2: 0.1, 14: 0.7, 6000: 300} {
		var test Test
		for range FirstPairs {
			test.Add(Pair{Matches: 2, Points: []int{0, win, win, 0}})
		}
		if test.Margin != want {
			t.Errorf("a win of %d gives a margin of %v, not %v", win, test.Margin, want)
		}
	}
}
