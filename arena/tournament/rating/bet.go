package rating

import "math"

// A gambler bets, pair after pair, that a side's mean score is above a claimed
// one. If the claim is true no bet is favourable, so by Ville's inequality the
// gambler ever multiplies its money by k with a chance of at most 1/k, whatever
// the distribution of scores. Growing rich therefore refutes the claim.
type gambler struct {
	claim  float64
	purses [len(styles)]float64
	peak   float64 // the most that the purses have held together, from 1
}

// styles split the money between gaps that the truth may lie above the claim,
// in margins. Most aims a little short of the margin: that costs little at the
// margin, and ends the test when the truth is halfway. The rest ends it early
// when the difference is large.
var styles = [...]struct{ share, gap float64 }{{0.82, 0.75}, {0.12, 3}, {0.06, math.Inf(1)}}

// mostAtRisk is the part of a purse that one pair can lose.
const mostAtRisk = 0.9

// stakes holds each style's bet on one pair, as a multiple of its purse.
type stakes [len(styles)]float64

func newGambler(claim float64) gambler {
	g := gambler{claim: claim, peak: 1}
	for i, style := range styles {
		g.purses[i] = style.share
	}
	return g
}

func (g *gambler) bet(stakes stakes, score float64) {
	wealth, limit := 0.0, mostAtRisk/g.claim
	for i, stake := range stakes {
		g.purses[i] *= 1 + min(stake, limit)*(score-g.claim)
		wealth += g.purses[i]
	}
	g.peak = max(g.peak, wealth)
}

// evidence reaches 1 when the claim is refuted at the given rate of error, and never falls.
func (g *gambler) evidence(errorRate float64) float64 {
	return math.Log(g.peak) / -math.Log(errorRate)
}

// A spread sums the scores so far, measured from ½.
type spread struct{ count, sum, squares float64 }

func (s *spread) add(score float64) {
	s.count++
	s.sum += score - 0.5
	s.squares += (score - 0.5) * (score - 0.5)
}

// stakes approximates Kelly's bets on the next pair, for a margin given as a
// score. The steadier the scores, the more is staked: so pairing pays.
func (s spread) stakes(margin float64) stakes {
	// One imagined pair of two coin tosses keeps the first bets modest.
	const imagined = 0.125
	variance := (imagined + s.squares - s.sum*s.sum/(s.count+1)) / (s.count + 1)
	var bets stakes
	for i, style := range styles {
		gap := min(style.gap*margin, 0.5)
		bets[i] = gap / (variance + gap*gap)
	}
	return bets
}
