package search

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// run plays a search to its end, against a made-up bot with some luck in each match and in each seed.
func run(ranges []Range, matches int, seed uint64, luck float64, truth func([]float64) float64) *Search {
	s, random, shared := New(ranges, matches, seed), rand.New(rand.NewPCG(seed, 7)), 0.0
	for !s.Over() {
		if s.Played()%GroupSize == 0 {
			shared = random.NormFloat64()
		}
		values := s.Trial(s.Played())
		s.Add(values, truth(values)+luck*(shared+random.NormFloat64()))
	}
	return s
}

func curvesOf(s *Search) []Curve { return s.Curves(s.Best()) }

func TestItFindsTheTopAndTellsWhichParametersMatter(t *testing.T) {
	ranges := []Range{{35, 1, 60, true}, {0.5, 0, 1, false}, {3, 0, 10, true}, {0, 0, 1, true}}
	truth := func(v []float64) float64 { return 20 - math.Abs(v[0]-4)/5 - 30*(v[1]-0.8)*(v[1]-0.8) + 3*v[3] }
	s := run(ranges, 2000, 1, 6, truth)
	if best := s.Best(); truth(best) < 22 {
		t.Errorf("%v is worth %v, and the top 23", best, truth(best))
	}
	var matter []bool
	for _, c := range curvesOf(s) {
		matter = append(matter, c.Matters)
	}
	if !slices.Equal(matter, []bool{true, true, false, true}) {
		t.Errorf("those that matter are %v", matter)
	}
}

func TestUselessParametersSeldomSeemToMatter(t *testing.T) {
	const searches, each = 20, 5
	alarms := 0
	for seed := range uint64(searches) {
		ranges := slices.Repeat([]Range{{5, 0, 20, true}}, each)
		for _, c := range curvesOf(run(ranges, 500, seed, 6, func([]float64) float64 { return 10 })) {
			if c.Matters {
				alarms++
			}
		}
	}
	if alarms > searches*each/20 {
		t.Errorf("%d of %d seemed to matter", alarms, searches*each)
	}
}

func TestASweepsBandHoldsTheTruth(t *testing.T) {
	truth := func(v []float64) float64 { return 15 + 4*math.Sin(v[0]/6) }
	inside, all := 0, 0
	for seed := range uint64(20) {
		for _, spot := range curvesOf(run([]Range{{20, 0, 30, true}}, 600, seed, 6, truth))[0].Spots {
			all++
			if spot.Matches == 0 {
				t.Fatalf("%v was never played", spot.Value)
			}
			if math.Abs(spot.Points-truth([]float64{spot.Value})) <= spot.Reach {
				inside++
			}
		}
	}
	if inside < all*90/100 {
		t.Errorf("the band holds %d of %d", inside, all)
	}
}

func TestOfTwoHillsItTakesOneAndNotTheValley(t *testing.T) {
	truth := func(v []float64) float64 { return 10 * math.Pow(math.Sin(math.Pi*v[0]), 2) }
	for seed := range uint64(10) {
		if best := run([]Range{{1, 0, 2, false}}, 800, seed, 4, truth).Best(); truth(best) < 8 {
			t.Errorf("seed %d takes %v", seed, best)
		}
	}
}

func TestWithNoLuckAndNoEffectItKeepsTheUsualValues(t *testing.T) {
	s := run([]Range{{7, 1, 100, true}, {0.25, 0, 1, false}}, 200, 1, 0, func([]float64) float64 { return 3 })
	if best := s.Best(); !slices.Equal(best, []float64{7, 0.25}) {
		t.Errorf("it takes %v", best)
	}
}

func TestEveryValueFitsItsRange(t *testing.T) {
	anyRange := rapid.Custom(func(t *rapid.T) Range {
		whole := rapid.Bool().Draw(t, "whole")
		scale := rapid.SampledFrom([]float64{5e-324, 1e-7, 0.3, 1, 1e4}).Draw(t, "scale")
		var ends []float64
		for _, end := range rapid.SliceOfN(rapid.IntRange(-1e5, 1e5), 3, 3).Draw(t, "ends") {
			ends = append(ends, float64(end)*scale)
			if whole {
				ends[len(ends)-1] = math.Round(ends[len(ends)-1])
			}
		}
		slices.Sort(ends)
		return Range{ends[1], ends[0], ends[2], whole}
	}).Filter(func(r Range) bool { return r.Least < r.Most })
	rapid.Check(t, func(t *rapid.T) {
		ranges := rapid.SliceOfN(anyRange, 1, 3).Draw(t, "ranges")
		fit := func(values []float64) float64 {
			for i, r := range ranges {
				if v := values[i]; !r.Holds(v) {
					t.Fatalf("%v does not fit %+v", v, r)
				}
			}
			return math.Round(math.Mod(values[0], 7))
		}
		luck := float64(rapid.IntRange(0, 1).Draw(t, "luck"))
		s := run(ranges, rapid.IntRange(1, 70).Draw(t, "matches"), 1, luck, fit)
		fit(s.Best())
		for _, c := range curvesOf(s) {
			for _, spot := range c.Spots {
				if math.IsNaN(spot.Points + spot.Reach + c.Gain) {
					t.Fatalf("a curve has %+v", spot)
				}
			}
		}
	})
}
