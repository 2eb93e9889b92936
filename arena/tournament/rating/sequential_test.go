package rating

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

// A scorer draws the score of a pair, with the given mean.
type scorer func(random *rand.Rand, mean float64) float64

func toss(random *rand.Rand, chance float64) float64 {
	if random.Float64() < chance {
		return 1
	}
	return 0
}

func independent(random *rand.Rand, mean float64) float64 {
	return (toss(random, mean) + toss(random, mean)) / 2
}

// rarely plays as scorer in a share of the pairs, and splits the rest.
func rarely(share float64, play scorer) scorer {
	return func(random *rand.Rand, mean float64) float64 {
		if random.Float64() >= share {
			return 0.5
		}
		return play(random, 0.5+(mean-0.5)/share)
	}
}

// skewed gains a little in most pairs and pays for it in a few routs.
func skewed(random *rand.Rand, mean float64) float64 { return 0.75 * toss(random, mean/0.75) }

var scorers = []struct {
	name string
	draw scorer
}{
	{"independent", independent},
	{"all or nothing", toss},
	{"half the pairs", rarely(0.5, independent)},
	{"one pair in ten", rarely(0.1, toss)},
	{"skewed", skewed},
}

// outcomes sums up many comparisons. All but longest are means.
type outcomes struct {
	verdicts                [NoDifference + 1]float64
	pairs, covered, bias    float64
	estimateIfBetter, reach float64
	longest                 int
}

func compare(draw scorer, margin, truth float64, runs int) outcomes {
	random, each := rand.New(rand.NewPCG(3, 4)), 1/float64(runs)
	var o outcomes
	for range runs {
		test := Test{Margin: margin}
		for mean := Chance(truth); test.Verdict() == Undecided; {
			test.Add(draw(random, mean))
		}
		o.verdicts[test.Verdict()] += each
		o.pairs += float64(test.Pairs()) * each
		o.longest = max(o.longest, test.Pairs())
		estimate := test.Estimate()
		o.bias += (estimate.Value - truth) * each
		o.reach += (estimate.High - estimate.Low) / 2 * each
		if estimate.Low <= truth && truth <= estimate.High {
			o.covered += each
		}
		if test.Verdict() == Better {
			o.estimateIfBetter += estimate.Value * each
		}
	}
	o.estimateIfBetter /= o.verdicts[Better]
	return o
}

func (o outcomes) String() string {
	return fmt.Sprintf("better %.1f%%, worse %.1f%%, no difference %.1f%%; %.0f pairs, at most %d; covers %.1f%% ±%.0f; bias %+.1f, says %.0f if better",
		100*o.verdicts[Better], 100*o.verdicts[Worse], 100*o.verdicts[NoDifference], o.pairs, o.longest, 100*o.covered, o.reach, o.bias, o.estimateIfBetter)
}

func TestComparisonsKeepTheirErrorRates(t *testing.T) {
	// The quick run has a wider margin because that takes fewer pairs.
	margin, runs := float64(trials(34, DefaultMargin)), trials(100, 4000)
	allowed := missRate + 2*math.Sqrt(missRate*(1-missRate)/float64(runs))
	for _, s := range scorers {
		for truth, right := range map[float64]Verdict{0: NoDifference, margin: Better, -margin: Worse} {
			o := compare(s.draw, margin, truth, runs)
			t.Logf("%s, %+.0f: %v", s.name, truth, o)
			if 1-o.verdicts[right] > allowed || 1-o.covered > allowed {
				t.Errorf("%s, %+.0f errs too often: %v", s.name, truth, o)
			}
		}
	}
}

func TestLargerDifferencesAreSettledSooner(t *testing.T) {
	for _, c := range []struct{ margin, truth, pairs float64 }{
		{25, 12.5, 1400}, {25, 50, 300}, {25, 100, 90}, {25, 200, 35}, {25, 400, 18}, {50, 0, 250}, {10, 0, 6000},
	} {
		o := compare(independent, c.margin, c.truth, trials(10, 2000))
		t.Logf("margin %.0f, %+.1f: %v", c.margin, c.truth, o)
		if o.pairs > c.pairs*1.2 {
			t.Errorf("margin %.0f, %+.0f takes %.0f pairs, want about %.0f", c.margin, c.truth, o.pairs, c.pairs)
		}
	}
}

func TestSteadyScoresAreSettledQuickly(t *testing.T) {
	for _, c := range []struct {
		score   float64
		verdict Verdict
		pairs   int
	}{{1, Better, 10}, {0, Worse, 10}, {0.5, NoDifference, 48}} {
		test := Test{Margin: DefaultMargin}
		for range 100 {
			test.Add(c.score)
		}
		if test.Verdict() != c.verdict || test.Pairs() != c.pairs {
			t.Errorf("always %v: verdict %d after %d pairs, want %d after %d", c.score, test.Verdict(), test.Pairs(), c.verdict, c.pairs)
		}
	}
}

func TestAComparisonStopsOnScoresThatStayHalfway(t *testing.T) {
	for _, margin := range []float64{0, MinMargin, DefaultMargin, MaxMargin, 1e9} {
		test, sum := Test{Margin: margin}, 0.0
		gap := test.marginAsScore()
		for limit := int(10 / (gap * gap)); test.Verdict() == Undecided && test.Pairs() < limit; {
			score := 0.0
			if sum < (0.5+gap/2)*float64(test.Pairs()) {
				score = 1
			}
			sum += score
			test.Add(score)
		}
		if test.Verdict() == Undecided {
			t.Errorf("margin %v is undecided after %d pairs", margin, test.Pairs())
		}
	}
}

func TestEstimatesAgreeWithVerdictsAndMirrorExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		margin := rapid.Float64Range(MinMargin, MaxMargin).Draw(t, "margin")
		test, mirror, progress := Test{Margin: margin}, Test{Margin: margin}, 0.0
		for _, quarters := range rapid.SliceOfN(rapid.IntRange(0, 4), 0, 40).Draw(t, "scores") {
			for range rapid.IntRange(1, 8).Draw(t, "streak") {
				test.Add(float64(quarters) / 4)
				mirror.Add(1 - float64(quarters)/4)
			}
			if test.Progress() < progress || (test.Progress() == 1) != (test.Verdict() != Undecided) {
				t.Fatalf("progress went from %v to %v with verdict %d", progress, test.Progress(), test.Verdict())
			}
			progress = test.Progress()
		}
		e, m := test.Estimate(), mirror.Estimate()
		within := -margin <= e.Low && e.High <= margin
		agrees := map[Verdict]bool{
			Undecided:    e.Low < 0 && 0 < e.High && !within,
			Better:       e.Low > 0,
			Worse:        e.High < 0,
			NoDifference: e.Low < 0 && 0 < e.High && within,
		}
		if !sound(e) || !agrees[test.Verdict()] {
			t.Fatalf("verdict %d with %+v", test.Verdict(), e)
		}
		if !near(e, Rating{-m.Value, -m.High, -m.Low}) {
			t.Fatalf("%+v, but with the sides exchanged %+v", e, m)
		}
	})
}

// likelihoodRatioPairs runs the usual alternative, two generalised sequential
// probability ratio tests in their normal approximation, to its end.
func likelihoodRatioPairs(next func() float64, margin float64) (pairs int, different bool) {
	upper, lower := math.Log((1-missRate)/(missRate/2)), math.Log(missRate/(1-missRate/2))
	var seen spread
	for open := map[float64]bool{margin: true, -margin: true}; len(open) > 0; {
		seen.add(next())
		variance := (0.125 + seen.squares - seen.sum*seen.sum/seen.count) / seen.count
		for gap := range open {
			switch ratio := gap * (seen.sum - seen.count*gap/2) / variance; {
			case ratio >= upper:
				return int(seen.count), true
			case ratio <= lower:
				delete(open, gap)
			}
		}
	}
	return int(seen.count), false
}

func BenchmarkLikelihoodRatioAlternative(b *testing.B) {
	for _, s := range scorers {
		for _, truth := range []float64{0, 12.5, 25, 100} {
			if truth > DefaultMargin && s.name != "independent" {
				continue
			}
			b.Run(fmt.Sprintf("%s/%v", s.name, truth), func(b *testing.B) {
				random, pairs, different := rand.New(rand.NewPCG(3, 4)), 0, 0
				for b.Loop() {
					took, found := likelihoodRatioPairs(func() float64 { return s.draw(random, Chance(truth)) }, Chance(DefaultMargin)-0.5)
					if pairs += took; found {
						different++
					}
				}
				b.ReportMetric(float64(pairs)/float64(b.N), "pairs")
				b.ReportMetric(100*float64(different)/float64(b.N), "%different")
			})
		}
	}
}

func BenchmarkEstimate(b *testing.B) {
	for _, margin := range []float64{DefaultMargin, MinMargin} {
		test, random := Test{Margin: margin}, rand.New(rand.NewPCG(3, 4))
		for test.Verdict() == Undecided {
			test.Add(independent(random, 0.5))
		}
		b.Run(fmt.Sprintf("%d pairs", test.Pairs()), func(b *testing.B) {
			for b.Loop() {
				test.Estimate()
			}
		})
	}
}
