package fairness

import (
	"slices"

	"grimoire/arena"
)

// A tally adds up a schedule's outcomes, in the schedule's order.
type tally struct {
	*schedule
	rounds         []roundTotal
	matches, ticks int
	// magnitude is the sum of all seats' points, with losses counted as gains.
	magnitude int
	// unequal counts the matches in which one seat took more points than another.
	unequal int
	// unable counts the seats, over all matches, whose bots could not play.
	unable               int
	deaths               []int32
	wins                 []int
	errors, faults, late int
	firstError           string
}

type roundTotal struct {
	matches int
	points  []int // by spawn
}

func newTally(s *schedule) *tally {
	return &tally{schedule: s, deaths: make([]int32, len(s.original().Terrain.Tiles)), wins: make([]int, s.seats)}
}

func (t *tally) add(o outcome) {
	for len(t.rounds) <= o.index/t.roundSize {
		t.rounds = append(t.rounds, roundTotal{points: make([]int, t.seats)})
	}
	round := &t.rounds[o.index/t.roundSize]
	round.matches++
	t.matches++
	t.ticks += o.ticks
	t.unable += o.unable
	if slices.ContainsFunc(o.spawns, func(s arena.SeatResult) bool { return s.Points != o.spawns[0].Points }) {
		t.unequal++
	}
	for spawn, result := range o.spawns {
		round.points[spawn] += result.Points
		t.magnitude += max(result.Points, -result.Points)
		if result.Place == 1 {
			t.wins[spawn]++
		}
		if result.Errors > 0 && t.errors == 0 {
			t.firstError = result.Bot + ": " + result.FirstError
		}
		t.errors += result.Errors
		t.faults += result.Faults
		t.late += result.Late
	}
	for _, at := range o.deaths {
		t.deaths[t.original().Terrain.Index(at)]++
	}
}

// meansOf gives the mean points of some spawns in each whole round.
func (t *tally) meansOf(spawns []int) (means sample) {
	for _, round := range t.rounds {
		if round.matches < t.roundSize {
			continue
		}
		total := 0
		for _, spawn := range spawns {
			total += round.points[spawn]
		}
		means = append(means, float64(total)/float64(t.roundSize*len(spawns)))
	}
	return means
}

// overall gives the mean points of all spawns in each whole round.
func (t *tally) overall() sample { return t.meansOf(slices.Concat(t.groups...)) }

// figures is a report with no verdict or summary. It needs at least one outcome.
func (t *tally) figures() Report {
	r := Report{
		Matches: t.matches, Planned: t.matches, Limit: slices.Max(t.looks) * t.roundSize,
		Spawns: make([]Spawn, t.seats), Average: t.overall().mean(), Symmetric: len(t.groups) == 1,
		Tolerance: toleratedShare * float64(t.magnitude) / float64(t.matches*t.seats),
		Ticks:     float64(t.ticks) / float64(t.matches), Deaths: slices.Clone(t.deaths),
		Errors: t.errors, Faults: t.faults, FirstError: t.firstError,
	}
	starts := t.original().Starts(t.game.Info())
	for number, group := range t.groups {
		points := t.meansOf(group)
		mean, margin := points.mean(), points.margin(risk)
		wins := 0
		for _, spawn := range group {
			wins += t.wins[spawn]
		}
		for _, spawn := range group {
			r.Spawns[spawn] = Spawn{
				At: starts[spawn][0], Group: number, Mean: mean, Low: mean - margin, High: mean + margin,
				Wins: float64(wins) / float64(t.matches*len(group)),
			}
		}
	}
	return r
}
