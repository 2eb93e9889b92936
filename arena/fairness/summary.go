package fairness

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"grimoire/assets/wording"
)

// partialReport is for matches under way, of which so many are planned before the next look.
func (t *tally) partialReport(planned int) Report {
	r := t.figures()
	r.Planned = planned
	r.Summary = fmt.Sprintf("Played %d of %d matches.", r.Matches, planned)
	if planned > t.looks[0]*t.roundSize {
		r.Summary += fmt.Sprintf(" It cannot tell yet, so it plays on, to %d at most.", r.Limit)
	}
	return r
}

// summary words the verdict of the last report.
func (t *tally) summary(r Report) string {
	start := StartName(t.game.Info())
	switch {
	case r.Symmetric:
		proof := fmt.Sprintf("Fair by symmetry: turning or mirroring the map takes any %s to any other.", start)
		if t.obstacle() != "" {
			proof += " The figures say nothing, since " + t.obstacle() + "."
		}
		return proof
	case t.obstacle() != "":
		return "Cannot tell: " + t.obstacle() + "."
	case r.Verdict == Fair:
		return fmt.Sprintf("Fair: %d matches show that every %s is within %s points of the average of %s.",
			r.Matches, start, r.fine(r.Tolerance), r.Points(r.Average))
	case r.Verdict == Undecided:
		return fmt.Sprintf("Cannot tell after %d matches: a %s may be up to %s points from the average of %s, "+
			"and fair is within %s.", r.Matches, start, r.fine(r.Bound), r.Points(r.Average), r.fine(r.Tolerance))
	}
	var clauses []string
	for _, standing := range []Standing{Favoured, Handicapped} {
		if spawn, found := r.furthest(standing); found {
			who := r.subject(start, t.groups[spawn.Group])
			clauses = append(clauses, fmt.Sprintf("%s %s with %s", who, standing, r.Points(spawn.Mean)))
		}
	}
	return fmt.Sprintf("Unfair: the average is %s points a match, but %s.",
		r.Points(r.Average), strings.Join(clauses, ", and "))
}

// Points writes points with enough decimals to show a difference as large as the tolerance.
func (r Report) Points(points float64) string {
	return strconv.FormatFloat(points, 'f', r.decimals(), 64)
}

// fine is Points with one more decimal, for figures about as small as the tolerance.
func (r Report) fine(points float64) string {
	return strconv.FormatFloat(points, 'f', r.decimals()+1, 64)
}

func (r Report) decimals() int {
	if r.Tolerance > 0 && r.Tolerance < 0.1 {
		return 2
	}
	return 1
}

// subject names a group's spawns, with the verb that follows: "spawns 1, 2 and 4 are".
func (r Report) subject(start string, group []int) string {
	if len(group) == 1 {
		at := r.Spawns[group[0]].At
		return fmt.Sprintf("%s %d at (%d, %d) is", start, group[0]+1, at.X, at.Y)
	}
	var numbers []string
	for _, spawn := range group {
		numbers = append(numbers, strconv.Itoa(spawn+1))
	}
	return fmt.Sprintf("%ss %s are", start, wording.List(numbers, "and"))
}

// furthest finds the spawn of a standing that lies furthest from the average.
func (r Report) furthest(standing Standing) (spawn Spawn, found bool) {
	most := 0.0
	for _, s := range r.Spawns {
		if distance := math.Abs(s.Mean - r.Average); s.Standing == standing && distance > most {
			spawn, most = s, distance
		}
	}
	return spawn, most > 0
}
