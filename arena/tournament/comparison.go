package tournament

import (
	"cmp"
	"slices"

	"grimoire/arena/tournament/rating"
)

// A Loss is a match of a comparison in which the new version did worse than the old did from the same seat.
type Loss struct {
	// Match has the new version in that seat, and Twin the old.
	Match, Twin Match
	Seat        int
	// Deficit is how many points fewer the new version took from both matches together.
	Deficit int
}

// MaxLosses is how many of a comparison's worst losses are kept.
const MaxLosses = 50

// A comparison judges the pairs of matches of the old and the new version.
type comparison struct {
	test   rating.Test
	losses []Loss
	// Of all the pairs, late ones were set aside, and in broken ones neither version played.
	pairs, late, broken int
	// leastPairs is how many are played before there is a verdict.
	leastPairs int
}

// arePair reports whether two matches have the same seats, but for the versions changing places.
func arePair(first, second *Match) bool {
	return len(first.Seats) == len(second.Seats) &&
		first.SeatOf(Old) == second.SeatOf(New) && first.SeatOf(New) == second.SeatOf(Old)
}

func (c *comparison) add(first, second Match) {
	c.pairs++
	if first.wasLate() || second.wasLate() {
		c.late++
		return
	}
	var pair rating.Pair
	var loss Loss
	worst, bothBroken := 0, true
	for _, matches := range [...][2]Match{{first, second}, {second, first}} {
		m, twin := matches[0], matches[1]
		for _, s := range m.Seats {
			pair.Points = append(pair.Points, s.Points)
		}
		seat := m.SeatOf(New)
		if seat < 0 {
			continue
		}
		lost := twin.Seats[seat].Points - m.Seats[seat].Points
		if pair.Matches == 0 || lost > worst {
			loss, worst = Loss{Match: m, Twin: twin, Seat: seat}, lost
		}
		pair.Matches++
		pair.Gain -= lost
		bothBroken = bothBroken && m.Seats[seat].Broken && twin.Seats[seat].Broken
	}
	if bothBroken {
		c.broken++
	}
	c.test.Add(pair)
	if pair.Gain < 0 {
		loss.Deficit = -pair.Gain
		c.keep(loss)
	}
}

func (c *comparison) keep(loss Loss) {
	worseFirst := func(kept, loss Loss) int { return cmp.Or(loss.Deficit-kept.Deficit, -1) }
	at, _ := slices.BinarySearchFunc(c.losses, loss, worseFirst)
	c.losses = slices.Insert(c.losses, at, loss)[:min(len(c.losses)+1, MaxLosses)]
}

func (c *comparison) neitherPlays() bool {
	return c.pairs >= rating.FirstPairs && c.broken == c.pairs-c.late && c.broken > 0
}

func (c *comparison) isUpToTheClock() bool {
	return c.pairs >= rating.FirstPairs && tooManyLate(c.late, c.pairs)
}

// tooManyLate reports whether the wall clock may have decided so many matches that the rest prove nothing.
func tooManyLate(late, all int) bool { return late > 2 && 10*late > all }

func (c *comparison) decision() rating.Verdict {
	if c.pairs < c.leastPairs {
		return rating.Undecided
	}
	return c.test.Verdict()
}

func (c *comparison) isOver() bool {
	return c.decision() != rating.Undecided || c.neitherPlays() || c.isUpToTheClock()
}
