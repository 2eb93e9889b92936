package search

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A Curve is a bot's points against one parameter, with the others at their best.
type Curve struct {
	// Spots has every value that may be tried, the least first.
	Spots []Spot
	// Gain is the points that its best value seems to add to its usual one. It errs on the high side.
	Gain float64
	// Matters says that its values clearly differ in points.
	Matters bool
}

// A Spot is one value of a parameter.
type Spot struct {
	Value float64
	// Points is the estimate for a match. The truth lies within Reach of it 19 times in 20.
	Points, Reach float64
	// Matches is how many played it.
	Matches int
}

// Near returns the spot that is nearest to a value. The curve must have some.
func (c Curve) Near(value float64) Spot {
	return slices.MinFunc(c.Spots, func(a, b Spot) int {
		return cmp.Compare(math.Abs(a.Value-value), math.Abs(b.Value-value))
	})
}

// Best is the values that seem best. A parameter keeps its usual value unless another seems better.
func (s *Search) Best() []float64 {
	best := slices.Clone(s.centre)
	s.climb(best, bestLoss)
	for parameter, a := range s.model.axes {
		heights := s.model.slice(best, parameter).heights()
		if heights[best[parameter]]-heights[a.usual] <= idleLoss*s.model.grain() {
			best[parameter] = a.usual
		}
	}
	return s.valuesOf(best)
}

// Curves has one for each parameter, through some best values, or none before the first generation is complete.
func (s *Search) Curves(values []float64) (curves []Curve) {
	if s.learnt == 0 {
		return nil
	}
	best := s.levelsOf(values)
	top := s.baseline.under(s.model) + s.model.points(best)
	for parameter := range best {
		curves = append(curves, s.curve(best, parameter, top))
	}
	return curves
}

func (s *Search) curve(best []int, parameter int, top float64) Curve {
	const nineteenInTwenty, clearOdds = 1.96, 20
	a, along, tried := s.model.axes[parameter], s.model.slice(best, parameter), s.tried[parameter]
	heights, played := along.heights(), along.mixture(tried)
	own := heights[best[parameter]]
	c := Curve{Gain: own - heights[a.usual], Matters: along.evidence() > math.Log(clearOdds)}
	for level, value := range a.values {
		c.Spots = append(c.Spots, Spot{
			Value: value, Points: top + heights[level] - own, Matches: int(tried[level]),
			Reach: nineteenInTwenty * math.Hypot(along.doubt(along.terms[level], played), s.baseline.doubt()),
		})
	}
	return c
}

// A baseline is what the model leaves out, since it knows only differences: the points of an average trial.
type baseline struct {
	// terms, points and trials are weighted sums over the trials.
	terms          []float64
	points, trials float64
	// groups and squares are weighted sums over the groups, the second of the luck that came with each seed.
	groups, squares float64
}

func (b *baseline) add(m *model, trials [][]int, points []float64, fade float64) {
	// The latest trials lie nearest to the best, so they count for more here than in the model.
	fade *= fade
	if b.terms == nil {
		b.terms = make([]float64, len(m.weights))
	}
	floats.Scale(fade, b.terms)
	for _, trial := range trials {
		floats.Add(b.terms, m.termsOf(trial))
	}
	b.points = fade*b.points + floats.Sum(points)
	b.trials = fade*b.trials + float64(len(trials))
	b.groups *= fade
	b.squares *= fade
	under := b.under(m)
	for first := 0; first < len(trials); first += GroupSize {
		last, luck := min(first+GroupSize, len(trials)), 0.0
		for i := first; i < last; i++ {
			luck += (points[i] - under - m.points(trials[i])) / float64(last-first)
		}
		b.groups++
		b.squares += luck * luck
	}
}

// under is what to add to the model's points.
func (b *baseline) under(m *model) float64 {
	return (b.points - floats.Dot(b.terms, m.weights)) / b.trials
}

// doubt is the standard error of under.
func (b *baseline) doubt() float64 {
	return math.Sqrt(b.squares/max(b.groups-1, 1)) / math.Sqrt(b.groups)
}
