package rating

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/mathext"
)

// widest is the half-width that the prior alone gives.
const widest = 1.96 * priorDeviation

// halfWidths says how far each player's interval reaches to either side, in log odds.
func (t *Table) halfWidths(m *model) []float64 {
	response, played := m.response(), t.experience()
	variances := t.varianceBetweenRounds(m, response, played)
	unseen := unseenVariance(m, played)
	anchored := mainGroup(t.players, m.pairings)
	widths := make([]float64, t.players)
	for player := range widths {
		if !m.hasMet(player) {
			widths[player] = widest
			continue
		}
		variance, rounds := variances[player], played[player].rounds()
		for other, moved := range response.RawRowView(player) {
			variance += moved * moved * unseen[other]
		}
		// Rounds can agree by luck, or because one side always wins. The variance
		// of independent meetings is a floor, which sinks as real agreement mounts.
		floor := response.At(player, player)
		if anchored[player] {
			floor /= rounds
		}
		widths[player] = min(widest, studentQuantile(max(2, rounds-1))*math.Sqrt(max(variance, floor)))
	}
	return widths
}

// response is how far each strength, measured from the average, moves when a
// player scores a point more: the inverse of the information matrix, centred.
func (m *model) response() *mat.Dense {
	n := len(m.strengths)
	information := mat.NewSymDense(n, nil)
	var met []int
	for player, precision := range m.precision {
		information.SetSym(player, player, precision)
		if m.hasMet(player) {
			met = append(met, player)
		}
	}
	for i, p := range m.pairings {
		information.SetSym(p.a, p.b, -m.weights[i])
	}
	var factors mat.Cholesky
	var inverse mat.SymDense
	if !factors.Factorize(information) || factors.InverseTo(&inverse) != nil {
		panic("rating: the prior should keep the information matrix invertible")
	}
	response := mat.NewDense(n, n, nil)
	ofAverage := 1 / (priorPrecision * float64(len(met)))
	for _, a := range met {
		for _, b := range met {
			response.Set(a, b, inverse.At(a, b)-ofAverage)
		}
	}
	return response
}

// experience sums a player's meetings in each round, and their squares.
type experience struct{ meetings, squares float64 }

// rounds is how many rounds of equal size the player's are worth, at least 1.
func (e experience) rounds() float64 {
	return max(1, e.meetings*e.meetings/max(1, e.squares))
}

func (t *Table) experience() []experience {
	played, inRound := make([]experience, t.players), make([]int, t.players)
	t.eachRound(func(seats []seat) {
		eachMeeting(seats, func(ahead, behind int, _ bool) {
			inRound[ahead]++
			inRound[behind]++
		})
		for _, s := range seats {
			meetings := float64(inRound[s.player()])
			played[s.player()].meetings += meetings
			played[s.player()].squares += meetings * meetings
			inRound[s.player()] = 0
		}
	})
	return played
}

// varianceBetweenRounds is the sandwich estimate: the sum of the squares of how
// far each whole round pulls each strength.
func (t *Table) varianceBetweenRounds(m *model, response *mat.Dense, played []experience) []float64 {
	// The fit leans towards the rounds it saw and so hides part of their
	// surprise. This is Bessel's correction, player by player.
	correction := make([]float64, t.players)
	for player := range correction {
		rounds := max(2, played[player].rounds())
		correction[player] = math.Sqrt(rounds / (rounds - 1))
	}
	variances, surprises, pulls := make([]float64, t.players), make([]float64, t.players), make([]float64, t.players)
	t.eachRound(func(seats []seat) {
		eachMeeting(seats, func(ahead, behind int, tied bool) {
			surprise := m.chance(behind, ahead)
			if tied {
				surprise -= 0.5
			}
			surprise *= max(correction[ahead], correction[behind])
			surprises[ahead] += surprise
			surprises[behind] -= surprise
		})
		for _, s := range seats {
			if player := s.player(); surprises[player] != 0 {
				floats.AddScaled(pulls, surprises[player], response.RawRowView(player))
				surprises[player] = 0
			}
		}
		for player, pull := range pulls {
			variances[player] += pull * pull
		}
		clear(pulls)
	})
	return variances
}

// unseenVariance is the variance of each player's score that comparing rounds
// cannot show: the prior's and, since a lone round has none to be compared with,
// that of a round whose meetings all go the same way. The second fades fast.
func unseenVariance(m *model, played []experience) []float64 {
	unseen := make([]float64, len(played))
	for player, e := range played {
		rounds := e.rounds()
		worst := (m.precision[player] - priorPrecision) * e.meetings / rounds
		unseen[player] = priorPrecision + worst/math.Pow(rounds, 5)
	}
	return unseen
}

// studentQuantile is how many standard errors a 95% interval reaches.
func studentQuantile(degreesOfFreedom float64) float64 {
	x := mathext.InvRegIncBeta(degreesOfFreedom/2, 0.5, missRate)
	return math.Sqrt(degreesOfFreedom * (1 - x) / x)
}
