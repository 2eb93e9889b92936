package search

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// points is the estimate for a trial, less a constant.
func (m *model) points(levels []int) float64 { return floats.Dot(m.termsOf(levels), m.weights) }

// grain is the standard error of the mean of all the matches: about the least gain that can be seen.
func (m *model) grain() float64 { return math.Sqrt(m.noise / max(m.count, 1)) }

// A slice is the model along one parameter, with the others held.
type slice struct {
	model *model
	// fitted indexes the covariance, for each of weights.
	fitted  []int
	weights []float64
	// terms has those that the parameter changes, at each of its levels.
	terms [][]float64
}

func (m *model) slice(through []int, parameter int) slice {
	s := slice{model: m}
	for term := parameter * m.perCurve; term < (parameter+1)*m.perCurve; term++ {
		s.fitted = append(s.fitted, term)
		s.weights = append(s.weights, m.weights[term])
	}
	var partners []float64
	for n, pair := range m.pairs {
		if other := pair[0] + pair[1] - parameter; pair[0] == parameter || pair[1] == parameter {
			s.fitted = append(s.fitted, len(m.axes)*m.perCurve+n)
			s.weights = append(s.weights, m.weights[m.pairIndex(pair[0], pair[1])])
			partners = append(partners, m.offset(other, through[other]))
		}
	}
	for level, own := range m.terms[parameter] {
		terms := make([]float64, len(s.weights))
		copy(terms, own)
		floats.ScaleTo(terms[len(own):], m.offset(parameter, level), partners)
		s.terms = append(s.terms, terms)
	}
	return s
}

// heights has the points at each level, less a constant.
func (s slice) heights() []float64 {
	heights := make([]float64, len(s.terms))
	for level, terms := range s.terms {
		heights[level] = floats.Dot(terms, s.weights)
	}
	return heights
}

// mixture gives the terms of playing each level so often.
func (s slice) mixture(counts []float64) []float64 {
	mean, total := make([]float64, len(s.weights)), floats.Sum(counts)
	for level, count := range counts {
		floats.AddScaled(mean, count/total, s.terms[level])
	}
	return mean
}

// doubt is the standard error of the difference in points between two sets of terms.
func (s slice) doubt(one, other []float64) float64 {
	gap, variance := floats.SubTo(make([]float64, len(one)), one, other), 0.0
	for i, row := range s.fitted {
		for j, column := range s.fitted {
			variance += gap[i] * gap[j] * s.model.covariance.At(row, column)
		}
	}
	return math.Sqrt(max(variance, 0) * s.model.noise)
}

// evidence is the logarithm of the odds that the results give for the parameter doing something, against nothing.
// That is how much less likely they make it that all its weights are zero.
func (s slice) evidence() float64 {
	var covariance mat.SymDense
	covariance.SubsetSym(&s.model.covariance, s.fitted)
	var factors mat.Cholesky
	if !factors.Factorize(&covariance) {
		return 0
	}
	weights := mat.NewVecDense(len(s.weights), s.weights)
	var scaled mat.VecDense
	_ = factors.SolveVecTo(&scaled, weights) // a poor condition costs only digits that do not matter
	sum := mat.Dot(weights, &scaled)/s.model.noise + factors.LogDet()
	for _, term := range s.fitted {
		sum -= math.Log(s.model.priors[term])
	}
	return sum / 2
}
