package rating

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var large = flag.Bool("large", false, "run the simulations at the size that docs/ratings.md reports")

func trials(quick, full int) int {
	if *large {
		return full
	}
	return quick
}

// allowing adds three standard errors of a simulation to a rate.
func allowing(rate float64, trials int) float64 {
	return rate + 3*math.Sqrt(rate*(1-rate)/float64(trials))
}

// A game draws the points of an ordinary bot in one match.
type game struct {
	name   string
	seats  int
	margin float64
	points func(*rand.Rand) int
}

var (
	// Places and kills, as in the Ritual: a long tail to the right.
	ritual = game{"places and kills", 8, 0.7, func(r *rand.Rand) int {
		place := r.IntN(8)
		return []int{10, 7, 5, 4, 3, 2, 1, 0}[place] + 5*min(int(r.ExpFloat64()*float64(8-place)/3.5), 7)
	}}
	// Deposits and thefts, as in Treasure War: often below zero, with no limit.
	treasure = game{"negative points", 3, 5, func(r *rand.Rand) int {
		return 10 * int(math.Round(4*r.ExpFloat64()-3*r.ExpFloat64()-1))
	}}
	duel = game{"win or lose", 2, 0.1, func(r *rand.Rand) int { return 2 * r.IntN(2) }}
	// Flags, as in the Game of Death: mostly none, and now and then many.
	flags = game{"rare points", 3, 0.2, func(r *rand.Rand) int {
		if r.IntN(5) > 0 {
			return 0
		}
		return 1 + int(3*r.ExpFloat64())
	}}
	games = []game{ritual, treasure, duel, flags}
)

// whole rounds up or down by lot, which keeps the mean.
func whole(r *rand.Rand, x float64) int { return int(math.Floor(x + r.Float64())) }

// A change draws what NEW gains in a pair in which the two meet, given its true lead a match.
type change struct {
	name string
	gain func(r *rand.Rand, g game, lead float64) int
}

func unrelated(r *rand.Rand, g game) int {
	return g.points(r) + g.points(r) - g.points(r) - g.points(r)
}

var changes = []change{
	{"every match differs", func(r *rand.Rand, g game, lead float64) int { return unrelated(r, g) + whole(r, 2*lead) }},
	{"one pair in ten differs", func(r *rand.Rand, g game, lead float64) int {
		if r.IntN(10) > 0 {
			return 0
		}
		return unrelated(r, g) + whole(r, 20*lead)
	}},
	{"small gains, rare routs", func(r *rand.Rand, g game, lead float64) int {
		const odds, margins = 20, 20
		gain := 2*lead + 2*margins*g.margin/odds
		if r.IntN(odds) == 0 {
			gain -= 2 * margins * g.margin
		}
		return whole(r, gain)
	}},
}

func (c change) compare(r *rand.Rand, g game, lead float64) *Test {
	test := &Test{Margin: g.margin}
	points := make([]int, 2*g.seats)
	for test.Verdict() == Undecided {
		for seat := range points {
			points[seat] = g.points(r)
		}
		gain := c.gain(r, g, lead)
		// A pair's points must be able to add up to its gain.
		points[0] = max(points[0], slices.Min(points)+(max(gain, -gain)+1)/2)
		test.Add(Pair{Gain: gain, Matches: 2, Points: points})
	}
	return test
}

func isWrong(verdict Verdict, margins float64) bool {
	switch {
	case margins == 0:
		return verdict != NoDifference
	case margins > 0:
		return verdict == Worse || margins >= 1 && verdict == NoDifference
	}
	return verdict == Better || margins <= -1 && verdict == NoDifference
}

func TestVerdictsKeepTheirErrorRatesAndIntervalsCover(t *testing.T) {
	count, leads := trials(60, 2000), []float64{0, -1}
	if *large {
		leads = []float64{0, 0.5, 1, -1, 3, 10}
	}
	for _, g := range games {
		for _, c := range changes {
			for _, margins := range leads {
				r, lead := rand.New(rand.NewPCG(1, 2)), margins*g.margin
				var wrong, missed, pairs, excess float64
				for range count {
					test := c.compare(r, g, lead)
					found := test.Estimate()
					if isWrong(test.Verdict(), margins) {
						wrong++
					}
					if lead < found.Low || lead > found.High {
						missed++
					}
					pairs += float64(test.Pairs())
					excess += (found.Value - lead) / g.margin
				}
				n := float64(count)
				t.Logf("%s, %s, %g margins: %.1f%% wrong, %.1f%% covered, %.0f matches, %+.2f margins too high",
					g.name, c.name, margins, 100*wrong/n, 100-100*missed/n, 2*pairs/n, excess/n)
				if limit := allowing(missRate, count); wrong/n > limit || missed/n > limit {
					t.Errorf("%s, %s, %g margins: %v wrong, %v missed", g.name, c.name, margins, wrong, missed)
				}
			}
		}
	}
}

// league plays bots of known strengths. A round's map gives a bot the same luck in some share of its matches.
func league(r *rand.Rand, g game, strengths []float64, rounds int, mapsShare float64) *Table {
	var table Table
	scores, luck := make([]Score, len(strengths)), make([]int, len(strengths))
	for round := range rounds {
		for player := range luck {
			luck[player] = g.points(r)
		}
		for range strengths {
			for player, strength := range strengths {
				points := g.points(r)
				if r.Float64() < mapsShare {
					points = luck[player]
				}
				scores[player] = Score{player, float64(points + whole(r, strength))}
			}
			table.Add(round, scores)
		}
	}
	return &table
}

func TestRatingsIntervalsCoverTheTruth(t *testing.T) {
	count := trials(100, 2000)
	for _, g := range games {
		strengths := make([]float64, g.seats) // they average 0
		for player := range strengths {
			strengths[player] = g.margin * float64(2*player+1-g.seats)
		}
		for _, mapsShare := range []float64{0, 0.7} {
			for _, rounds := range []int{5, 20, trials(40, 100)} {
				r := rand.New(rand.NewPCG(3, 4))
				var missed, reach float64
				for range count {
					for player, found := range league(r, g, strengths, rounds, mapsShare).Ratings() {
						if strengths[player] < found.Low || strengths[player] > found.High {
							missed++
						}
						reach += found.Reach()
					}
				}
				n := float64(count * g.seats)
				t.Logf("%s, the map's share %g, %d rounds: %.1f%% ±%.2f", g.name, mapsShare, rounds,
					100-100*missed/n, reach/n)
				if missed/n > allowing(missRate, count) {
					t.Errorf("%s, the map's share %g, %d rounds: %v of %v missed", g.name, mapsShare, rounds, missed, n)
				}
			}
		}
	}
}
