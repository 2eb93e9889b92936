package main

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"

	"grimoire/arena/tournament/search"
)

// A problem is a bot to tune, real or made up.
type problem struct {
	ranges []search.Range
	// play gives the points of one match. The matches of a group share their seed.
	play func(values []float64, group uint64) float64
	// worth is the mean points of some values.
	worth func(values []float64) float64
}

// A method gives the best values that it can find in so many matches.
type method func(p problem, matches int, seed uint64) []float64

func regression(p problem, matches int, seed uint64) []float64 {
	s := search.New(p.ranges, matches, seed)
	for !s.Over() {
		values := s.Trial(s.Played())
		s.Add(values, p.play(values, uint64(s.Played()/search.GroupSize)))
	}
	return s.Best()
}

func (p problem) usualValues() (values []float64) {
	for _, r := range p.ranges {
		values = append(values, r.Usual)
	}
	return values
}

// usualPlaces are the usual values, as shares of their ranges.
func (p problem) usualPlaces() (places []float64) {
	for _, r := range p.ranges {
		places = append(places, (r.Usual-r.Least)/(r.Most-r.Least))
	}
	return places
}

func (p problem) valuesAt(places []float64) (values []float64) {
	for i, r := range p.ranges {
		value := r.Least + clamp(places[i])*(r.Most-r.Least)
		if r.Whole {
			value = math.Round(value)
		}
		values = append(values, value)
	}
	return values
}

func clamp(place float64) float64 { return max(min(place, 1), 0) }

// spsa has Spall's gains, and plays each pair on one seed. Its steps are scaled by the size of the differences so far,
// so that one pair of gains suits any game.
func spsa(stride, probe float64) method {
	const strideDecay, probeDecay = 0.602, 0.101
	return func(p problem, matches int, seed uint64) []float64 {
		random, places, squares := rand.New(rand.NewPCG(seed, 0)), p.usualPlaces(), 0.0
		pairs := matches / 2
		for k := range pairs {
			step := stride / math.Pow(float64(k+1+pairs/10), strideDecay)
			reach := probe / math.Pow(float64(k+1), probeDecay)
			signs := make([]float64, len(places))
			for i := range signs {
				signs[i] = float64(2*random.IntN(2) - 1)
			}
			above := floats.AddScaledTo(make([]float64, len(places)), places, reach, signs)
			below := floats.AddScaledTo(make([]float64, len(places)), places, -reach, signs)
			gap := p.play(p.valuesAt(above), uint64(k)) - p.play(p.valuesAt(below), uint64(k))
			squares += gap * gap
			if gap == 0 {
				continue
			}
			slope := gap / math.Sqrt(squares/float64(k+1)) / (2 * reach)
			for i := range places {
				places[i] = clamp(places[i] + step*slope*signs[i])
			}
		}
		return p.valuesAt(places)
	}
}

// cmaES is gonum's, with each generation on one seed. Its best trial would be only the luckiest, so the
// answer is the mean of the last generation.
func cmaES(generations int) method {
	return func(p problem, matches int, seed uint64) []float64 {
		const firstSpread = 0.25
		size, played := matches/generations, 0
		mean := make([]float64, len(p.ranges))
		loss := func(places []float64) float64 {
			generation := played / size
			played++
			outside := 0.0
			for i, place := range places {
				outside += math.Abs(place - clamp(place))
				if generation == generations-1 {
					mean[i] += place / float64(size)
				}
			}
			return outside - p.play(p.valuesAt(places), uint64(generation))
		}
		settings := &optimize.Settings{FuncEvaluations: size * generations, Converger: optimize.NeverTerminate{}}
		strategy := &optimize.CmaEsChol{
			InitStepSize: firstSpread, Population: size, StopLogDet: math.NaN(), Src: rand.NewPCG(seed, 0),
			InitCholesky: sphere(len(mean), firstSpread),
		}
		if _, err := optimize.Minimize(optimize.Problem{Func: loss}, p.usualPlaces(), settings, strategy); err != nil {
			return p.usualValues()
		}
		return p.valuesAt(mean)
	}
}

func sphere(size int, radius float64) *mat.Cholesky {
	covariance := mat.NewSymDense(size, nil)
	for i := range size {
		covariance.SetSym(i, i, radius*radius)
	}
	var factors mat.Cholesky
	factors.Factorize(covariance)
	return &factors
}
