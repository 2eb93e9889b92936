package fairness

import (
	"flag"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"grimoire/arena"
)

var trials = flag.Int("trials", 300, "simulated measurements for each case")

// simulate measures a made-up game on the real schedule. As in real games, each
// bot scores at its own level and has its own habits, moving first pays, and
// half of the bots play a fixture the same way every time. Every spawn's true
// mean is simulatedMean, and the first has edge on top.
func simulate(s *schedule, edge int) Report {
	t := newTally(s.game.Info(), s.maps[0], s.rounds, s.roundSize)
	for number := range s.rounds {
		for _, f := range s.round(number) {
			seats := len(f.spawns)
			o := outcome{index: f.index, spawns: make([]arena.SeatResult, seats)}
			for spawn := range o.spawns {
				o.spawns[spawn].Points = 100 + 4*f.bot
			}
			o.spawns[0].Points += edge
			o.spawns[f.spawns[0]].Points += 10 * seats
			winner := (f.orientation*(f.bot+1) + f.spawns[0]) % seats
			if f.bot%2 == 0 {
				winner = rand.New(rand.NewPCG(uint64(f.seed), 0)).IntN(seats)
			}
			o.spawns[winner].Points += 76 * seats
			t.add(o)
		}
	}
	return t.report()
}

const simulatedMean = 100 + 14 + 10 + 76

// rates gives the share of intervals that hold the truth, and of verdicts that say unfair.
func rates(t *testing.T, spawns, matches, edge int) (covered, unfair float64) {
	config := sketch("12345678"[:spawns], strings.Repeat(".", spawns))
	config.Matches = matches
	s, err := newSchedule(config)
	if err != nil {
		t.Fatal(err)
	}
	for trial := range *trials {
		s.seed = int64(trial)
		r := simulate(s, edge)
		r.Spawns[0].Low, r.Spawns[0].High = r.Spawns[0].Low-float64(edge), r.Spawns[0].High-float64(edge)
		for _, spawn := range r.Spawns {
			if spawn.Low <= simulatedMean && simulatedMean <= spawn.High {
				covered++
			}
		}
		if r.Unfair {
			unfair++
		}
	}
	covered, unfair = covered/float64(*trials*spawns), unfair/float64(*trials)
	t.Logf("%d spawns, %d matches, edge %d: %.1f%% covered, %.1f%% unfair", spawns, s.matches(), edge, 100*covered, 100*unfair)
	return covered, unfair
}

func TestIntervalsCoverAndFalseAlarmsStayRare(t *testing.T) {
	for _, c := range []struct{ spawns, matches int }{{2, 64}, {2, 256}, {3, 256}, {4, 256}, {8, 64}, {8, 256}} {
		if covered, unfair := rates(t, c.spawns, c.matches, 0); covered < 0.92 || covered > 0.98 || unfair > risk {
			t.Errorf("%+v: %.3f covered, %.3f false alarms", c, covered, unfair)
		}
	}
}

func TestALargeEdgeIsFound(t *testing.T) {
	if _, unfair := rates(t, 4, 256, 70); unfair < 0.9 {
		t.Errorf("found in %.3f", unfair)
	}
}

func TestACertainButTinyEdgeIsIgnored(t *testing.T) {
	config := sketch("12", "..")
	config.Matches = 20_000
	s, err := newSchedule(config)
	if err != nil {
		t.Fatal(err)
	}
	if r := simulate(s, 12); r.Unfair || r.Spawns[0].Low <= r.Spawns[1].High {
		t.Errorf("%s %+v", r.Summary, r.Spawns)
	}
}

func TestStudentsLimitsMatchTheTables(t *testing.T) {
	for freedom, want := range map[int]float64{1: 12.706, 2: 4.303, 7: 2.365, 30: 2.042, 1_000_000: 1.962} {
		if got := studentLimit(0.05, freedom); math.Abs(got-want) > 0.001 {
			t.Errorf("%d degrees of freedom: %.4f, want %.3f", freedom, got, want)
		}
	}
}
