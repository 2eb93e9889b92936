package search

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// These are measured against the noise of one match.
const (
	// firstEffect is how much a parameter is thought to matter before any match.
	firstEffect = 0.25
	// firstEffectWeight is how many well-known terms that thought is worth.
	firstEffectWeight = 0.3
	// pairEffect is the variance of a product's weight, over that of its two parameters' curves.
	pairEffect = 3.0
)

// roughness is how fast a curve's finer waves shrink. 2 would be a random walk.
const roughness = 3.0

// mostPaired is how many parameters, of those that matter most, may depend on one another.
const mostPaired = 10

// A model is a Bayesian regression of points on parameters: a curve for each, and a product for each two.
// Only differences within a group of trials are used, so the luck of their seed drops out.
type model struct {
	axes []axis
	// terms are those of each parameter's curve, at each of its levels.
	terms [][][]float64
	// perCurve is how many terms a curve has. Those of the products come after all the curves'.
	perCurve int

	// These are the weighted sums of terms times terms, terms times points, points squared, and trials.
	gram           *mat.SymDense
	moments        *mat.VecDense
	squares, count float64

	// effects are the learnt variance of each curve, over noise. One that does nothing shrinks to a flat line.
	effects []float64
	// noise is the variance of one match's points.
	noise float64
	// weights has the estimate for every term.
	weights []float64
	// covariance, over noise, is that of the curves' terms and then those of pairs.
	covariance mat.SymDense
	// priors are the variances, over noise, that the same terms had before any match.
	priors []float64
	pairs  [][2]int
}

func newModel(axes []axis) *model {
	const allTerms, fewest, most = 120, 7, 24
	m := &model{axes: axes, perCurve: max(min(allTerms/len(axes), most), fewest)}
	for _, a := range axes {
		var levels [][]float64
		for _, place := range a.places {
			levels = append(levels, curveTerms(place, m.perCurve))
		}
		m.terms = append(m.terms, levels)
		m.effects = append(m.effects, firstEffect*firstEffect)
	}
	size := m.pairIndex(0, len(axes))
	m.gram = mat.NewSymDense(size, nil)
	m.moments = mat.NewVecDense(size, nil)
	m.weights = make([]float64, size)
	return m
}

// curveTerms are a line, a parabola and ever finer waves, each scaled by how large it is expected to be.
func curveTerms(place float64, count int) []float64 {
	centred := 2*place - 1
	terms := []float64{centred, centred * centred}
	for wave := 1.0; len(terms) < count; wave++ {
		terms = append(terms, math.Cos(wave*math.Pi*place)*math.Pow(wave, -roughness/2))
	}
	return terms
}

// pairIndex is where the product of two parameters lies among the terms. The first is the lower.
func (m *model) pairIndex(first, second int) int {
	return len(m.axes)*m.perCurve + second*(second-1)/2 + first
}

func (m *model) offset(parameter, level int) float64 {
	a := m.axes[parameter]
	return a.places[level] - a.places[a.usual]
}

func (m *model) termsOf(levels []int) []float64 {
	terms := make([]float64, len(m.weights))
	for i, level := range levels {
		copy(terms[i*m.perCurve:], m.terms[i][level])
		for j := range i {
			terms[m.pairIndex(j, i)] = m.offset(i, level) * m.offset(j, levels[j])
		}
	}
	return terms
}

// learn takes a generation, and fits the model anew.
func (m *model) learn(trials [][]int, points []float64, fade float64) {
	rows, gaps := mat.NewDense(len(trials), len(m.weights), nil), slices.Clone(points)
	m.count *= fade
	for first := 0; first < len(trials); first += GroupSize {
		last := min(first+GroupSize, len(trials))
		size, mean := float64(last-first), make([]float64, len(m.weights))
		for i := first; i < last; i++ {
			rows.SetRow(i, m.termsOf(trials[i]))
			floats.AddScaled(mean, 1/size, rows.RawRowView(i))
		}
		for i := first; i < last; i++ {
			floats.Sub(rows.RawRowView(i), mean)
		}
		floats.AddConst(-floats.Sum(gaps[first:last])/size, gaps[first:last])
		m.count += size - 1
	}
	m.gram.ScaleSym(fade, m.gram)
	m.gram.SymRankK(m.gram, 1, rows.T())
	var moments mat.VecDense
	moments.MulVec(rows.T(), mat.NewVecDense(len(gaps), gaps))
	m.moments.AddScaledVec(&moments, fade, m.moments)
	m.squares = fade*m.squares + floats.Dot(gaps, gaps)
	m.fit()
	m.learnEffects()
	m.fit()
}

// usedTerms lists the terms to fit, with the variance, over noise, that each is expected to have.
func (m *model) usedTerms() (used []int, variances []float64) {
	order := make([]int, len(m.axes))
	for i := range order {
		order[i] = i
		for k := range m.perCurve {
			used = append(used, i*m.perCurve+k)
			variances = append(variances, m.effects[i])
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(m.effects[b], m.effects[a]) })
	order = slices.Sorted(slices.Values(order[:min(len(order), mostPaired)]))
	m.pairs = nil
	for n, second := range order {
		for _, first := range order[:n] {
			m.pairs = append(m.pairs, [2]int{first, second})
			used = append(used, m.pairIndex(first, second))
			variances = append(variances, pairEffect*math.Sqrt(m.effects[first]*m.effects[second]))
		}
	}
	return used, variances
}

func (m *model) fit() {
	used, variances := m.usedTerms()
	m.priors = variances
	var precision mat.SymDense
	precision.SubsetSym(m.gram, used)
	moments := mat.NewVecDense(len(used), nil)
	for i, term := range used {
		precision.SetSym(i, i, precision.At(i, i)+1/variances[i])
		moments.SetVec(i, m.moments.AtVec(term))
	}
	// The variances keep it positive definite, and a poor condition costs only digits that do not matter.
	var factors mat.Cholesky
	factors.Factorize(&precision)
	m.covariance.Reset()
	_ = factors.InverseTo(&m.covariance)
	var weights mat.VecDense
	weights.MulVec(&m.covariance, moments)
	clear(m.weights)
	for i, term := range used {
		m.weights[term] = weights.AtVec(i)
	}
	// Where every match gives the same points, any noise above zero serves.
	const leastNoise = 1e-9
	m.noise = max((m.squares-mat.Dot(&weights, moments))/max(m.count, 1), leastNoise)
}

// learnEffects is a step of MacKay's rule, toward the variances under which the results are likeliest.
func (m *model) learnEffects() {
	const mostEffect = 1e4
	for i, effect := range m.effects {
		squares, known := firstEffectWeight*firstEffect*firstEffect, firstEffectWeight
		for term := i * m.perCurve; term < (i+1)*m.perCurve; term++ {
			squares += m.weights[term] * m.weights[term] / m.noise
			known += 1 - m.covariance.At(term, term)/effect
		}
		m.effects[i] = min(squares/known, mostEffect)
	}
}
