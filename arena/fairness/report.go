package fairness

import (
	"fmt"
	"math"

	"grimoire/arena"
	"grimoire/arena/grid"
)

const (
	// risk is the chance that an interval misses, and the most that a verdict is a false alarm.
	risk = 0.05
	// Tolerance is the share of the average by which a spawn may differ and still be fair.
	Tolerance = 0.05
)

// A Report is what the matches so far say about a map. Only the last one has a verdict.
type Report struct {
	Matches, Planned int
	// Spawns is in the map's order.
	Spawns []Spawn
	// Average is the mean points of all spawns: what a fair one would get.
	Average float64
	// Unfair says that some spawn is Favoured or Handicapped.
	Unfair bool
	// Bound is the most points by which any spawn may truly differ from Average, with 95% confidence.
	Bound float64
	// Summary is one sentence for people.
	Summary string
	// Deaths counts the deaths of leaders on each tile, by Grid.Index.
	Deaths []int32
	// Ticks is the mean length of a match.
	Ticks float64
	// Errors counts the bots' failed calls. Bots that cannot play make any map look fair.
	Errors     int
	FirstError string
}

// A Spawn is how the bots did from one starting place.
type Spawn struct {
	At grid.Point
	// Mean is points a match, and Low to High its 95% interval. The mean is 0
	// until one round is whole, and the interval has no width until two are.
	Mean, Low, High float64
	// Wins is the share of matches in which it came first, alone or not.
	Wins     float64
	Standing Standing
}

// A Standing says how a spawn compares with the average.
type Standing string

// The standings. A partial report has none.
const (
	Even        Standing = "even"
	Favoured    Standing = "favoured"
	Handicapped Standing = "handicapped"
)

// Done reports whether every planned match has been played.
func (r Report) Done() bool { return r.Matches == r.Planned }

// judge shares the risk among the spawns, so that it holds for all of them together.
func (r *Report) judge(bySpawn []sample, overall sample) {
	comparisons := len(bySpawn)
	if comparisons == 2 {
		comparisons = 1 // one's gain is exactly the other's loss
	}
	for i, points := range bySpawn {
		edges := points.minus(overall)
		edge, margin := edges.mean(), edges.margin(risk/float64(comparisons))
		r.Bound = max(r.Bound, math.Abs(edge)+margin)
		switch {
		case math.Abs(edge)-margin <= Tolerance*math.Abs(r.Average):
			r.Spawns[i].Standing = Even
		case edge > 0:
			r.Spawns[i].Standing, r.Unfair = Favoured, true
		default:
			r.Spawns[i].Standing, r.Unfair = Handicapped, true
		}
	}
}

// StartName is what a game's report compares: spawns, or teams where each has several units.
func StartName(info *arena.Info) string {
	if info.Teams {
		return "team"
	}
	return "spawn"
}

func (r Report) summary(start string) string {
	if !r.Done() {
		return fmt.Sprintf("Played %d of %d matches.", r.Matches, r.Planned)
	}
	if !r.Unfair {
		return fmt.Sprintf("Fair, as far as %d matches can tell: no %s is likely to be more than %.1f points from the average of %.1f.", r.Matches, start, math.Ceil(r.Bound*10)/10, r.Average)
	}
	var clauses string
	for _, standing := range []Standing{Favoured, Handicapped} {
		if i, found := r.furthest(standing); found {
			if clauses != "" {
				clauses += " and "
			}
			s := r.Spawns[i]
			clauses += fmt.Sprintf("%s %d at (%d, %d) is %s with %.1f", start, i+1, s.At.X, s.At.Y, standing, s.Mean)
		}
	}
	return fmt.Sprintf("Unfair: the average is %.1f points a match, but %s.", r.Average, clauses)
}

// furthest finds the spawn of a standing that lies furthest from the average.
func (r Report) furthest(standing Standing) (spawn int, found bool) {
	most := 0.0
	for i, s := range r.Spawns {
		if distance := math.Abs(s.Mean - r.Average); s.Standing == standing && distance > most {
			spawn, most = i, distance
		}
	}
	return spawn, most > 0
}
