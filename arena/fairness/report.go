package fairness

import (
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
)

// A Report is what the matches so far say about a map. Only the last one has a verdict.
type Report struct {
	// Planned is how many matches there will be at the next look for a verdict, and Limit at the last.
	Matches, Planned, Limit int
	// Spawns is in the map's order.
	Spawns []Spawn
	// Average is the mean points of all spawns: what a fair one would get.
	Average float64
	// Tolerance is the points by which a spawn may differ from Average and still be fair.
	Tolerance float64
	// Bound is the most points by which any spawn may truly differ from Average, with 95% confidence.
	Bound float64
	// Symmetric says that the map's symmetries exchange all its spawns, which proves it fair.
	Symmetric bool
	Verdict   Verdict
	// Summary is a sentence or two for people.
	Summary string
	// Deaths counts the deaths of leaders on each tile, by Grid.Index.
	Deaths []int32
	// Ticks is the mean length of a match.
	Ticks float64
	// Errors counts the bots' failed calls, and Faults the failures of their minions' programs.
	Errors, Faults int
	FirstError     string
}

// A Verdict is what has been shown of a map.
type Verdict string

// The verdicts. A partial report has none.
const (
	// Fair means that every spawn is Even.
	Fair Verdict = "fair"
	// Unfair means that some spawn is Favoured or Handicapped.
	Unfair Verdict = "unfair"
	// Undecided means that neither has been shown.
	Undecided Verdict = "undecided"
)

// A Spawn is how the bots did from one starting place.
type Spawn struct {
	At grid.Point
	// Group counts from 0. The spawns that a symmetry exchanges share it, and all the figures below.
	Group int
	// Mean is points a match, and Low to High its 95% interval. The mean is 0
	// until one round is whole, and the interval has no width until two are.
	Mean, Low, High float64
	// Wins is the share of matches in which it came first, alone or not.
	Wins     float64
	Standing Standing
}

// A Standing says what has been shown of a spawn: that it is within the tolerance of the average, or beyond it.
type Standing string

// The standings. A partial report has none.
const (
	Even        Standing = "even"
	Favoured    Standing = "favoured"
	Handicapped Standing = "handicapped"
	Unclear     Standing = "unclear"
)

// StartName is what a game's report compares: spawns, or teams where each has several units.
func StartName(info *gameinfo.Info) string {
	if info.Teams {
		return "team"
	}
	return "spawn"
}
