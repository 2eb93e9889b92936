package rating

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

var large = flag.Bool("large", false, "run the simulations at the size that docs/ratings.md reports")

func trials(quick, thorough int) int {
	if *large {
		return thorough
	}
	return quick
}

// A world plays matches between players whose true ratings are known.
type world struct {
	random *rand.Rand
	truth  []float64
	// mapShare is how often a player's luck in a match is the luck it has on the
	// round's map. At 1 every match of a round ends the same way.
	mapShare float64
	coarse   bool // close results tie
	mapLuck  []float64
}

// newWorld spaces the players' ratings evenly, from -spread/2 to spread/2.
func newWorld(players int, spread, mapShare float64) *world {
	w := &world{random: rand.New(rand.NewPCG(1, 2)), mapShare: mapShare, mapLuck: make([]float64, players)}
	for player := range players {
		w.truth = append(w.truth, spread*(float64(player)/float64(players-1)-0.5))
	}
	return w
}

// luck is Gumbel, which makes every two players finish as Chance says.
func (w *world) luck() float64 { return -math.Log(w.random.ExpFloat64()) }

func (w *world) changeMap() {
	for player := range w.mapLuck {
		w.mapLuck[player] = w.luck()
	}
}

func (w *world) play(players ...int) []Finish {
	finishes := make([]Finish, len(players))
	for i, player := range players {
		luck := w.mapLuck[player]
		if w.random.Float64() >= w.mapShare {
			luck = w.luck()
		}
		form := w.truth[player]/pointsPerLogit + luck
		if !w.coarse {
			form *= 1e6
		}
		finishes[i] = Finish{player, -int(math.Floor(form))}
	}
	return finishes
}

// A format plays a tournament.
type format func(w *world, rounds int, add func(round int, finishes []Finish))

// league seats everyone at random tables, each of which plays every rotation.
func league(seats, matches int) format {
	return func(w *world, rounds int, add func(int, []Finish)) {
		for round := range rounds {
			w.changeMap()
			for order := w.random.Perm(len(w.truth)); len(order) >= seats; order = order[seats:] {
				for range matches {
					add(round, w.play(order[:seats]...))
				}
			}
		}
	}
}

// gauntlet has the middle player meet one other each round.
func gauntlet(w *world, rounds int, add func(int, []Finish)) {
	players := len(w.truth)
	for round := range rounds {
		w.changeMap()
		for range 8 {
			add(round, w.play(players/2, (players/2+1+round%(players-1))%players))
		}
	}
}

// knockout plays each stage as one round, so half the players see only one.
func knockout(w *world, rounds int, add func(int, []Finish)) {
	left := w.random.Perm(len(w.truth))
	for round := range rounds {
		w.changeMap()
		var winners []int
		for ; len(left) >= 2; left = left[2:] {
			lead := 0
			for range 7 {
				finishes := w.play(left[:2]...)
				add(round, finishes)
				if finishes[0].Place < finishes[1].Place {
					lead++
				}
			}
			winners = append(winners, left[1-lead/4])
		}
		left = winners
	}
}

// coverage is how often intervals hold the truth, and their mean half-width.
// With roundsIgnored, the table is told that each match is a round of its own.
func (w *world) coverage(play format, rounds, tournaments int, roundsIgnored bool) (covered, reach float64) {
	for range tournaments {
		var table Table
		matches := 0
		play(w, rounds, func(round int, finishes []Finish) {
			if matches++; roundsIgnored {
				round = matches
			}
			table.Add(round, finishes)
		})
		for player, r := range table.Ratings() {
			if r.Low <= w.truth[player] && w.truth[player] <= r.High {
				covered++
			}
			reach += r.High - r.Value
		}
	}
	intervals := float64(tournaments * len(w.truth))
	return covered / intervals, reach / intervals
}

func TestIntervalsCoverTheTruth(t *testing.T) {
	for _, c := range []struct {
		name             string
		players          int
		spread, mapShare float64
		coarse           bool
		play             format
	}{
		{"2 bots", 2, 100, 0, false, league(2, 8)},
		{"2 bots, maps matter", 2, 100, 0.7, false, league(2, 8)},
		{"2 bots, maps decide", 2, 100, 1, false, league(2, 8)},
		{"8 bots", 8, 400, 0, false, league(8, 8)},
		{"8 bots, maps matter", 8, 400, 0.7, false, league(8, 8)},
		{"8 bots, maps decide", 8, 400, 1, false, league(8, 8)},
		{"8 equal bots, ties", 8, 0, 0.7, true, league(8, 8)},
		{"16 bots, tables of 4", 16, 400, 0.7, false, league(4, 4)},
		{"gauntlet of 5", 5, 300, 0.7, false, gauntlet},
	} {
		t.Run(c.name, func(t *testing.T) {
			report := ""
			for _, rounds := range []int{5, 10, 20, 100}[:trials(3, 4)] {
				w := newWorld(c.players, c.spread, c.mapShare)
				w.coarse = c.coarse
				covered, reach := w.coverage(c.play, rounds, trials(240, 16000)/c.players, false)
				report += fmt.Sprintf("  %d rounds %.1f%% ±%.0f", rounds, 100*covered, reach)
				if covered < 0.91 || rounds >= 20 && covered > 0.99 {
					t.Errorf("%d rounds cover %.3f", rounds, covered)
				}
			}
			t.Log(report)
		})
	}
}

func TestIntervalsThatIgnoredRoundsWouldNotCover(t *testing.T) {
	covered, _ := newWorld(8, 400, 0.7).coverage(league(8, 8), 20, trials(30, 2000), true)
	t.Logf("%.1f%%", 100*covered)
	if covered > 0.8 {
		t.Errorf("they cover %.3f, so the simulated maps matter too little to test anything", covered)
	}
}

func TestIntervalsStayHonestWhenLittleIsKnown(t *testing.T) {
	for _, c := range []struct {
		name   string
		world  *world
		play   format
		rounds int
		least  float64
	}{
		{"one round", newWorld(8, 400, 0.7), league(8, 8), 1, 0.94},
		{"one round that the map decides", newWorld(2, 100, 1), league(2, 8), 1, 0.94},
		{"two rounds", newWorld(8, 400, 0.7), league(8, 8), 2, 0.94},
		{"three rounds that the maps decide", newWorld(2, 100, 1), league(2, 8), 3, 0.94},
		{"knockout", newWorld(8, 400, 0.7), knockout, 3, 0.94},
		{"800 points apart", newWorld(2, 800, 0.7), league(2, 8), 10, 0.94},
		// A known shortfall: how far away a bot is that sweeps is a guess, and it moves the average.
		{"three over 1600 points", newWorld(3, 1600, 0.7), league(3, 6), 20, 0.85},
	} {
		covered, reach := c.world.coverage(c.play, c.rounds, trials(240, 16000)/len(c.world.truth), false)
		t.Logf("%s: %.1f%% ±%.0f", c.name, 100*covered, reach)
		if covered < c.least {
			t.Errorf("%s covers %.3f", c.name, covered)
		}
	}
}
