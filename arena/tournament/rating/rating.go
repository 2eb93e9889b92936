// Package rating holds the statistics of tournaments. Everything is measured in a game's own points a match.
//
// A Table rates players against their average. A Test decides, pair of matches by pair, whether one version of a
// bot takes more points than another. Both are pure functions of what was added to them, and neither is safe for
// use while another goroutine adds. docs/ratings.md explains the methods.
package rating

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// missRate is how often an interval, or a verdict, may be wrong.
const missRate = 0.05

// A Rating is a number of points a match, with its 95% interval. All three are finite.
type Rating struct{ Value, Low, High float64 }

// Around returns the rating whose interval reaches equally far to either side.
func Around(value, reach float64) Rating { return Rating{value, value - reach, value + reach} }

// Reach is half the width of the interval.
func (r Rating) Reach() float64 { return (r.High - r.Low) / 2 }

// StudentQuantile is how many standard errors an interval must reach to miss at some rate.
func StudentQuantile(degreesOfFreedom, miss float64) float64 {
	return distuv.StudentsT{Sigma: 1, Nu: degreesOfFreedom}.Quantile(1 - miss/2)
}

// moments keeps the mean and variance of a stream of numbers, and its ends.
type moments struct {
	count, mean, squares float64
	least, most          float64
}

func (m *moments) add(x float64) {
	if m.count == 0 {
		m.least, m.most = x, x
	}
	m.least = min(m.least, x)
	m.most = max(m.most, x)
	m.count++
	fromOldMean := x - m.mean
	m.mean += fromOldMean / m.count
	m.squares += fromOldMean * (x - m.mean)
}

func (m *moments) deviation() float64 { return math.Sqrt(m.squares / max(m.count, 1)) }

// span is the distance from the least to the most. Points are whole, so it is taken to be at least 1.
func (m *moments) span() float64 { return max(m.most-m.least, 1) }
