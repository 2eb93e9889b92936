package rating

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

const (
	// The prior is normal around 0. It keeps a player that always loses finite,
	// and makes the strengths of any group that has met only itself average 0.
	priorDeviation = 700 / pointsPerLogit
	priorPrecision = 1 / (priorDeviation * priorDeviation)

	// Newton's method overshoots where the logistic curve is flat, so no
	// pairing's difference may move further than this in a step.
	longestStep = 1.0
	settledStep = 1e-4
	mostSteps   = 200
)

// A model is a Bradley–Terry fit, in log odds.
type model struct {
	pairings  []pairing
	strengths []float64 // by player
	odds      []float64 // by player: e to the strength, so that a pairing costs no Exp
	weights   []float64 // by pairing: its Fisher information
	precision []float64 // by player: its pairings' weights and the prior's
}

func newModel(players int) *model {
	return &model{
		strengths: make([]float64, players),
		odds:      make([]float64, players),
		precision: make([]float64, players),
	}
}

func (m *model) chance(a, b int) float64 { return m.odds[a] / (m.odds[a] + m.odds[b]) }

func (m *model) hasMet(player int) bool { return m.precision[player] > priorPrecision }

// fit finds the most probable strengths, starting from those of the last fit.
func (m *model) fit(pairings []pairing) {
	m.pairings = pairings
	m.weights = slices.Grow(m.weights[:0], len(pairings))[:len(pairings)]
	for range mostSteps {
		step := m.solve(m.linearise())
		length := 0.0
		for _, p := range pairings {
			if moved := math.Abs(step[p.a] - step[p.b]); moved > length {
				length = moved
			}
		}
		floats.AddScaled(m.strengths, min(1, longestStep/length), step)
		m.centre()
		if floats.Norm(step, math.Inf(1)) < settledStep {
			return
		}
	}
}

// centre removes the drift of the average that inexact steps leave.
func (m *model) centre() {
	sum, count := 0.0, 0.0
	for player, strength := range m.strengths {
		if m.hasMet(player) {
			sum, count = sum+strength, count+1
		}
	}
	for player := range m.strengths {
		if m.hasMet(player) {
			m.strengths[player] -= sum / count
		}
	}
}

// linearise brings odds, weights and precision up to date with the strengths,
// and returns the gradient of the log posterior.
func (m *model) linearise() []float64 {
	gradient := make([]float64, len(m.strengths))
	for player, strength := range m.strengths {
		m.odds[player] = math.Exp(strength)
		m.precision[player] = priorPrecision
		gradient[player] = -priorPrecision * strength
	}
	for i, p := range m.pairings {
		chance := m.chance(p.a, p.b)
		surprise, weight := p.score-p.meetings*chance, p.meetings*chance*(1-chance)
		gradient[p.a] += surprise
		gradient[p.b] -= surprise
		m.precision[p.a] += weight
		m.precision[p.b] += weight
		m.weights[i] = weight
	}
	return gradient
}

// solve turns a gradient, which it overwrites, into a Newton step. Conjugate
// gradients cost a few passes over the pairings, where factorising would cost
// the cube of the players at every step of every moment of a history.
func (m *model) solve(residual []float64) []float64 {
	n := len(residual)
	step, scaled, bent := make([]float64, n), make([]float64, n), make([]float64, n)
	direction := floats.DivTo(make([]float64, n), residual, m.precision)
	size := floats.Dot(residual, direction)
	enough := max(size*1e-6, 1e-18)
	for pass := 0; size > enough && pass < 4*n; pass++ {
		floats.ScaleTo(bent, priorPrecision, direction)
		for i, p := range m.pairings {
			pull := m.weights[i] * (direction[p.a] - direction[p.b])
			bent[p.a] += pull
			bent[p.b] -= pull
		}
		distance := size / floats.Dot(direction, bent)
		floats.AddScaled(step, distance, direction)
		floats.AddScaled(residual, -distance, bent)
		next := floats.Dot(residual, floats.DivTo(scaled, residual, m.precision))
		floats.AddScaledTo(direction, scaled, next/size, direction)
		size = next
	}
	return step
}
