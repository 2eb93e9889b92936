// Package search looks for the values of a bot's parameters that win most points, when one match says little.
// It plays nothing itself.
//
// Make one with [New]. Play a match with each [Search.Trial], and give its points to [Search.Add], in order.
// [Search.Best] and [Search.Curves] tell what is known at any time. All of it is a pure function of the seed and
// the points, so a search is continued by adding them again.
//
// Every match so far goes into one regression, with a curve for each parameter. New trials are spread round the best
// values, as widely as that costs few points. So each match tells of every parameter at once.
// The constants were chosen with the program in scripts/tuning.
package search

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// MostParameters is how many can be searched at once.
const MostParameters = 30

// GroupSize is how many trials in a row must share their seed, map, seats and rivals.
const GroupSize = 8

// These are shares of a range.
const (
	// spread is how far from the best values trials lie, while nothing is known.
	spread = 0.3
	// trust is how far from its usual value the best is expected to lie.
	trust = 0.5
)

// These are losses of points, in the model's grains.
const (
	// trialLoss is that at which a value is tried e times less often.
	trialLoss = 2.0
	// centreLoss and bestLoss are those at which it has e times less say in the centre, and in the answer.
	centreLoss, bestLoss = 3.0, 2.0
	// idleLoss is one that is not worth a change to the source.
	idleLoss = 0.3
)

// memory is the weight that each generation leaves to those before it. They were played further from the best.
const memory = 0.98

// A Search is what has been learnt so far.
type Search struct {
	seed uint64
	// learnt counts the matches of the generations that are complete.
	matches, learnt int
	model           *model
	// centre is the trial that the next are spread round. Like any trial here, it holds a level of each axis.
	centre []int
	// tried counts the matches at each level of each parameter.
	tried [][]float64
	// generation is the trials that are drawn together, and points the results of the first of them.
	generation [][]int
	points     []float64
	baseline   baseline
}

// New starts a search of 1 to MostParameters parameters that will take so many matches.
func New(ranges []Range, matches int, seed uint64) *Search {
	s := &Search{seed: seed, matches: matches}
	var axes []axis
	for _, r := range ranges {
		a := newAxis(r)
		axes = append(axes, a)
		s.centre = append(s.centre, a.usual)
		s.tried = append(s.tried, make([]float64, len(a.values)))
	}
	s.model = newModel(axes)
	s.model.fit()
	s.draw()
	return s
}

// Played counts the results that have been added.
func (s *Search) Played() int { return s.learnt + len(s.points) }

// Over reports whether every result has been added.
func (s *Search) Over() bool { return s.learnt == s.matches }

// Trial gives the values to play in a match that has no result yet. It is nil if that must wait for earlier results,
// or lies past the end.
func (s *Search) Trial(number int) []float64 {
	if number-s.learnt >= len(s.generation) {
		return nil
	}
	return s.valuesOf(s.generation[number-s.learnt])
}

func (s *Search) valuesOf(trial []int) (values []float64) {
	for parameter, level := range trial {
		values = append(values, s.model.axes[parameter].values[level])
	}
	return values
}

func (s *Search) levelsOf(values []float64) (trial []int) {
	for parameter, value := range values {
		trial = append(trial, s.model.axes[parameter].levelOf(value))
	}
	return trial
}

// Add takes the next result. Its values are asked for again, so that stored ones count for what was really played.
func (s *Search) Add(values []float64, points float64) {
	s.generation[len(s.points)] = s.levelsOf(values)
	s.points = append(s.points, points)
	if len(s.points) == len(s.generation) {
		s.learn()
		s.draw()
	}
}

func (s *Search) learn() {
	for _, trial := range s.generation {
		for parameter, level := range trial {
			s.tried[parameter][level]++
		}
	}
	fade := memory
	if s.isSweep() {
		fade = 1 // there is no other parameter to have moved
	}
	s.model.learn(s.generation, s.points, fade)
	s.baseline.add(s.model, s.generation, s.points, fade)
	s.learnt += len(s.generation)
	s.climb(s.centre, centreLoss)
}

func (s *Search) isSweep() bool { return len(s.centre) == 1 }

// draw makes the next generation. They grow, since one match changes less and less.
func (s *Search) draw() {
	const fewestGroups, growth = 4, 8
	size := min(GroupSize*max(fewestGroups, s.learnt/GroupSize/growth), s.matches-s.learnt)
	s.generation = make([][]int, size)
	s.points = nil
	random := rand.New(rand.NewPCG(s.seed, uint64(s.learnt)))
	for parameter := range s.model.axes {
		shares := s.shares(parameter)
		floats.CumSum(shares, shares)
		for group := range slices.Chunk(s.generation, GroupSize) {
			// Each group has a value from every part of the distribution.
			for i, part := range random.Perm(len(group)) {
				share := (float64(part) + random.Float64()) / float64(len(group))
				level, _ := slices.BinarySearch(shares, share*shares[len(shares)-1])
				group[i] = append(group[i], level)
			}
		}
	}
}

// shares says how often to try each level of a parameter.
func (s *Search) shares(parameter int) []float64 {
	a := s.model.axes[parameter]
	// A sweep starts evenly, for the sake of its curve.
	if s.isSweep() && s.learnt < s.matches/2 {
		return a.widths()
	}
	// A neighbour is never far, though there be only two values.
	reach := max(spread, 1/float64(len(a.places)))
	shares := s.favour(s.centre, parameter, trialLoss, s.centre[parameter], reach)
	floats.Mul(shares, a.widths())
	// A few trials go anywhere, in case a value has only been unlucky.
	const strays = 0.04
	floats.AddScaled(shares, strays*floats.Sum(shares)/floats.Sum(a.widths()), a.widths())
	return shares
}

// favour weighs each level of a parameter by its points, and by how near it lies to one of them.
func (s *Search) favour(through []int, parameter int, loss float64, near int, reach float64) []float64 {
	weights, places := s.model.slice(through, parameter).heights(), s.model.axes[parameter].places
	for level, height := range weights {
		far := (places[level] - places[near]) / reach
		weights[level] = height/(loss*s.model.grain()) - far*far/2
	}
	highest := floats.Max(weights)
	for level, logarithm := range weights {
		weights[level] = math.Exp(logarithm - highest)
	}
	return weights
}

// climb moves each parameter of a trial to the middle of the values that may be its best.
// That is far steadier than the very top of a noisy curve.
func (s *Search) climb(trial []int, loss float64) {
	const rounds = 4
	for range rounds {
		for parameter, a := range s.model.axes {
			weights := s.favour(trial, parameter, loss, a.usual, trust)
			trial[parameter] = middle(weights)
		}
	}
}

// middle is the weighted mean of the levels. Where that lies in a valley between two hills, it is the higher top.
func middle(weights []float64) int {
	const valley = 0.2
	sum := 0.0
	for level, weight := range weights {
		sum += weight * float64(level)
	}
	mean, top := int(math.Round(sum/floats.Sum(weights))), floats.MaxIdx(weights)
	if weights[mean] < valley*weights[top] {
		return top
	}
	return mean
}
