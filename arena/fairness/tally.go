package fairness

import (
	"slices"

	"grimoire/arena"
	"grimoire/arena/grid"
)

// A tally adds up outcomes. It holds only whole numbers, so their order cannot matter.
type tally struct {
	startName      string
	original       *arena.Map
	starts         [][]grid.Point
	roundSize      int
	rounds         []roundTotal
	matches, ticks int
	deaths         []int32
	wins           []int
	errors         int
	firstError     string
	firstErrorIn   int
}

type roundTotal struct {
	matches int
	points  []int // by spawn
}

func newTally(info *arena.Info, m *arena.Map, rounds, roundSize int) *tally {
	return &tally{startName: StartName(info),
		original: m, starts: m.Starts(info), roundSize: roundSize, rounds: make([]roundTotal, rounds),
		deaths: make([]int32, len(m.Terrain.Tiles)), wins: make([]int, m.Seats(info)),
	}
}

func (t *tally) add(o outcome) {
	round := &t.rounds[o.index/t.roundSize]
	if round.points == nil {
		round.points = make([]int, len(o.spawns))
	}
	round.matches++
	t.matches++
	t.ticks += o.ticks
	for spawn, result := range o.spawns {
		round.points[spawn] += result.Points
		if result.Place == 1 {
			t.wins[spawn]++
		}
		if result.Errors > 0 && (t.errors == 0 || o.index < t.firstErrorIn) {
			t.firstError, t.firstErrorIn = result.Bot+": "+result.FirstError, o.index
		}
		t.errors += result.Errors
	}
	for _, at := range o.deaths {
		t.deaths[t.original.Terrain.Index(at)]++
	}
}

// samples gives each spawn's mean points in each whole round, and the mean of all spawns.
func (t *tally) samples() (bySpawn []sample, overall sample) {
	bySpawn = make([]sample, len(t.starts))
	for _, round := range t.rounds {
		if round.matches < t.roundSize {
			continue
		}
		total := 0
		for spawn, points := range round.points {
			bySpawn[spawn] = append(bySpawn[spawn], float64(points)/float64(t.roundSize))
			total += points
		}
		overall = append(overall, float64(total)/float64(t.roundSize*len(bySpawn)))
	}
	return bySpawn, overall
}

// report needs at least one outcome.
func (t *tally) report() Report {
	bySpawn, overall := t.samples()
	r := Report{
		Matches: t.matches, Planned: len(t.rounds) * t.roundSize, Average: overall.mean(),
		Ticks: float64(t.ticks) / float64(t.matches), Deaths: slices.Clone(t.deaths), Errors: t.errors, FirstError: t.firstError,
	}
	for i, points := range bySpawn {
		mean, margin := points.mean(), points.margin(risk)
		r.Spawns = append(r.Spawns, Spawn{
			At: t.starts[i][0], Mean: mean, Low: mean - margin, High: mean + margin,
			Wins: float64(t.wins[i]) / float64(t.matches),
		})
	}
	// Judging at every look would give chance many tries at a false alarm.
	if r.Done() {
		r.judge(bySpawn, overall)
	}
	r.Summary = r.summary(t.startName)
	return r
}
