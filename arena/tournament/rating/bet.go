package rating

import "math"

// A gambler bets, pair after pair, that one side's true lead is above a claimed one. If the claim is true no bet is
// favourable, so by Ville's inequality the gambler ever multiplies its money by k with a chance of at most 1/k.
// Growing rich therefore refutes the claim.
type gambler struct {
	purses [len(styles)]float64
	// peak is the most that the purses have held together. They start with 1.
	peak float64
}

// styles split the money between guesses of how far the truth lies above the claim, in margins. Most of it aims a
// little short of the margin: that costs little at the margin, and ends the test when the truth is halfway. The rest
// ends it early when the difference is large.
var styles = [...]struct{ share, gap float64 }{{0.75, 0.75}, {0.2, 2.5}, {0.05, math.Inf(1)}}

// mostAtRisk is the part of a purse that is lost on a pair as bad as the points so far allow.
const mostAtRisk = 0.8

// stakes holds each style's bet on one pair, as the part of its purse that a point wins or loses.
type stakes [len(styles)]float64

// stakesFor approximates Kelly's bets. The steadier the leads have been, the more is staked, so pairing pays.
// No lead can be larger than the span of the points, which therefore limits the stakes.
func stakesFor(leads moments, margin, span float64) stakes {
	// One imagined pair, of middling size, keeps the first bets modest.
	imagined := span * span / 16
	variance := (imagined + leads.squares) / (leads.count + 1)
	var bets stakes
	for i, style := range styles {
		gap := min(style.gap*margin, math.Sqrt(variance))
		bets[i] = min(gap/variance, mostAtRisk/span)
	}
	return bets
}

func newGambler() gambler {
	g := gambler{peak: 1}
	for i, style := range styles {
		g.purses[i] = style.share
	}
	return g
}

// bet settles the stakes on a pair whose lead was some way above the claim.
func (g *gambler) bet(stakes stakes, aboveClaim float64) {
	// A pair may be worse than any before it. An empty purse could never end the test.
	const leastKept = 0.001
	wealth := 0.0
	for i, stake := range stakes {
		g.purses[i] *= max(1+stake*aboveClaim, leastKept)
		wealth += g.purses[i]
	}
	g.peak = max(g.peak, wealth)
}

// evidence reaches 1 when the claim is refuted at the given rate of error, and never falls.
func (g *gambler) evidence(errorRate float64) float64 {
	return math.Log(g.peak) / -math.Log(errorRate)
}
