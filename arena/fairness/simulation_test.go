package fairness

import (
	"flag"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"grimoire/arena"
)

var trials = flag.Int("trials", 40, "simulated measurements for each case")

// A model is a made-up game, played on the real schedule.
type model struct {
	name string
	// points gives each spawn's points in a fixture. No spawn is better than another.
	points func(f fixture, random *rand.Rand) []int
	// mean is their true mean, and size that of their absolute value.
	mean, size float64
}

var models = []model{
	// As in real games, each bot scores at its own level and has its own habits,
	// moving first pays, and half of the bots play a fixture the same way every time.
	{"habits", func(f fixture, random *rand.Rand) []int {
		seats := len(f.spawns)
		points := make([]int, seats)
		for spawn := range points {
			points[spawn] = 1000 + 40*f.bot
		}
		points[f.spawns[0]] += 100 * seats
		winner := (f.orientation*(f.bot+1) + f.spawns[0]) % seats
		if f.bot%2 == 0 {
			winner = random.IntN(seats)
		}
		points[winner] += 760 * seats
		return points
	}, 2000, 2000},
	{"skewed", independently(func(random *rand.Rand) int {
		if random.IntN(20) == 0 {
			return 10_500
		}
		return 500
	}), 1000, 1000},
	{"about zero", independently(func(random *rand.Rand) int {
		if random.IntN(4) == 0 {
			return 3000
		}
		return -1000
	}), 0, 1500},
}

func independently(draw func(*rand.Rand) int) func(fixture, *rand.Rand) []int {
	return func(f fixture, random *rand.Rand) []int {
		points := make([]int, len(f.spawns))
		for spawn := range points {
			points[spawn] = draw(random)
		}
		return points
	}
}

// simulate measures a model in which the first spawn gains an edge, and the others lose as much between them.
func simulate(t *testing.T, s *schedule, m model, edge int) Report {
	tally := newTally(s)
	r, err := tally.untilVerdict(func(from, to int) error {
		for number := from / s.roundSize; number < to/s.roundSize; number++ {
			for _, f := range s.round(number) {
				o := outcome{index: f.index}
				for _, points := range m.points(f, rand.New(rand.NewPCG(uint64(f.seed), 0))) {
					o.spawns = append(o.spawns, arena.SeatResult{Points: points - edge/(s.seats-1)})
				}
				o.spawns[0].Points += edge + edge/(s.seats-1)
				tally.add(o)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// unpooled schedules a map that has no symmetry.
func unpooled(t *testing.T, spawns, matches int) *schedule {
	config := sketch("12345678"[:spawns]+"..", strings.Repeat(".", spawns+2))
	config.Matches = matches
	s, err := newSchedule(config)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// rates gives the share of each verdict, and of the first spawn's intervals that hold
// the truth, when that spawn's edge is some multiple of the tolerance.
func rates(t *testing.T, m model, spawns int, tolerances float64) (verdicts map[Verdict]float64, covered float64) {
	s := unpooled(t, spawns, DefaultMatches)
	edge := int(math.Round(tolerances * toleratedShare * m.size))
	share, matches := 1/float64(*trials), 0
	verdicts = map[Verdict]float64{}
	for trial := range *trials {
		s.seed = int64(trial)
		r := simulate(t, s, m, edge)
		verdicts[r.Verdict] += share
		matches += r.Matches
		if truth := m.mean + float64(edge); r.Spawns[0].Low <= truth && truth <= r.Spawns[0].High {
			covered += share
		}
	}
	t.Logf("%s, %d spawns, %g tolerances: %.1f%% fair, %.1f%% unfair, %.1f%% covered, %d matches",
		m.name, spawns, tolerances, 100*verdicts[Fair], 100*verdicts[Unfair], 100*covered, matches / *trials)
	return verdicts, covered
}

// allowance is how far a rate of risk may be missed by chance: three standard errors.
func allowance() float64 { return 3 * math.Sqrt(risk*(1-risk)/float64(*trials)) }

// Either verdict counts as wrong at the tolerance, which is where each is likeliest to be.
func TestWrongVerdictsStayRareAtTheTolerance(t *testing.T) {
	if testing.Short() {
		t.Skip("simulates many measurements")
	}
	t.Parallel()
	const leastCovered = 0.9 // intervals do not allow for having stopped at a verdict
	for _, m := range models {
		for _, spawns := range []int{2, 8} {
			for _, side := range []float64{-1, 1} {
				verdicts, covered := rates(t, m, spawns, side)
				if max(verdicts[Fair], verdicts[Unfair]) > risk+allowance() || covered < leastCovered-allowance() {
					t.Errorf("%s, %d spawns: %v, %.3f covered", m.name, spawns, verdicts, covered)
				}
			}
		}
	}
}

func TestClearCasesAreDecided(t *testing.T) {
	if verdicts, _ := rates(t, models[0], 2, 0); verdicts[Fair] < 0.9 {
		t.Errorf("no edge: %v", verdicts)
	}
	for _, m := range models {
		if verdicts, _ := rates(t, m, 4, 5); verdicts[Unfair] < 0.9 {
			t.Errorf("%s, a large edge: %v", m.name, verdicts)
		}
	}
}

func TestACertainButTinyEdgeIsFair(t *testing.T) {
	r := simulate(t, unpooled(t, 2, 20_000), models[0], 40)
	if r.Verdict != Fair || r.Spawns[0].Low <= r.Spawns[1].High {
		t.Errorf("%s %+v", r.Summary, r.Spawns)
	}
}

func TestACloseCaseIsPlayedToTheLimitAndLeftUndecided(t *testing.T) {
	s := unpooled(t, 2, 100)
	s.seed = 2
	r := simulate(t, s, models[0], 100)
	if r.Verdict != Undecided || r.Matches != 1600 || !strings.HasPrefix(r.Summary, "Cannot tell after 1600 matches") {
		t.Errorf("%s %+v", r.Summary, r.Spawns)
	}
}

func TestTurnsLostToTheClockShowNothing(t *testing.T) {
	s := unpooled(t, 2, 1)
	tally := newTally(s)
	r, err := tally.untilVerdict(func(from, to int) error {
		for index := from; index < to; index++ {
			f := s.fixture(index)
			seats := []arena.SeatResult{{Late: 1}, {Points: 10}}
			tally.add(f.outcome(s.game.Info(), &arena.Record{Result: arena.Result{Seats: seats}}))
		}
		return nil
	})
	if err != nil || r.Verdict != Undecided || !strings.Contains(r.Summary, "lost turns to the clock") {
		t.Errorf("%v: %s", err, r.Summary)
	}
}

func TestStudentsLimitsMatchTheTables(t *testing.T) {
	for freedom, want := range map[int]float64{1: 12.706, 2: 4.303, 7: 2.365, 30: 2.042, 1_000_000: 1.962} {
		if got := studentLimit(0.05, freedom); math.Abs(got-want) > 0.001 {
			t.Errorf("%d degrees of freedom: %.4f, want %.3f", freedom, got, want)
		}
	}
}
