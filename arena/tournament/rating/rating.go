// Package rating holds the statistics of tournaments: a Table rates players by
// their finishing orders, and a Test decides whether one version beats another.
// Both are pure functions of what was added to them, and neither is safe for
// use while another goroutine adds. docs/ratings.md explains the methods.
package rating

import "math"

// pointsPerLogit converts natural log odds, in which the fit works, to the Elo scale.
const pointsPerLogit = 400 / math.Ln10

// missRate is how often an interval, or a verdict, may be wrong.
const missRate = 0.05

// A Rating is a strength in rating points with its 95% interval. All three are finite.
type Rating struct{ Value, Low, High float64 }

// Chance is how often a player that many points ahead finishes ahead, a tie counting half.
func Chance(difference float64) float64 {
	return logistic(difference / pointsPerLogit)
}

func logistic(logOdds float64) float64 {
	return 1 / (1 + math.Exp(-logOdds))
}

// difference is the inverse of Chance.
func difference(chance float64) float64 {
	return pointsPerLogit * math.Log(chance/(1-chance))
}
