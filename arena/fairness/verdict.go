package fairness

import (
	"math"
	"slices"
)

const (
	// risk is the chance that an interval misses. It is also the most that a map within the tolerance
	// is called unfair, and the most that one beyond it is called fair, over all the looks.
	risk = 0.05
	// toleratedShare is the tolerance as a share of the size of a seat's points. That size
	// ignores their sign, so it is the average unless a game takes points away.
	toleratedShare = 0.05
	// unableShare is the most seats whose bots may be unable to play in matches that give a verdict.
	unableShare = 0.1
)

// untilVerdict has play add the outcomes from one index up to another, look by look, until there is no need for more.
func (t *tally) untilVerdict(play func(from, to int) error) (Report, error) {
	var r Report
	for _, rounds := range t.looks {
		if err := play(t.matches, rounds*t.roundSize); err != nil {
			return Report{}, err
		}
		r = t.judge()
		if r.Verdict != Undecided || t.obstacle() != "" {
			break
		}
	}
	r.Summary = t.summary(r)
	return r, nil
}

// obstacle says why the matches are no evidence about the map, if they are not.
func (t *tally) obstacle() string {
	unable := float64(t.unable) > unableShare*float64(t.matches*t.seats)
	switch {
	case unable && t.late > 0:
		return "the bots lost turns to the clock, perhaps because the machine was busy"
	case unable:
		return "the bots could not play"
	case t.unequal == 0:
		return "in every match all seats took the same points"
	}
	return ""
}

// judge tests each group's distance from the average against the tolerance. The looks share the risk equally.
func (t *tally) judge() Report {
	r := t.figures()
	if r.Symmetric {
		r.setStanding(0, Even)
		r.Verdict = Fair
		return r
	}
	// "Fair" needs every group to pass on both sides, and only one test need be right to refuse it,
	// so each may take the look's whole risk. Any one test can say "unfair", so those share it.
	// A margin's chance is that of its two sides together.
	lookRisk := risk / float64(len(t.looks))
	fairChance, unfairChance := 2*lookRisk, lookRisk/float64(len(t.groups))
	overall, sound := t.overall(), t.obstacle() == ""
	for number, group := range t.groups {
		edges := t.meansOf(group).minus(overall)
		edge := edges.mean()
		most := math.Abs(edge) + edges.margin(fairChance)
		least := math.Abs(edge) - edges.margin(unfairChance)
		r.Bound = max(r.Bound, most)
		switch {
		case sound && most < r.Tolerance:
			r.setStanding(number, Even)
		case !sound || least <= r.Tolerance:
			r.setStanding(number, Unclear)
		case edge > 0:
			r.setStanding(number, Favoured)
		default:
			r.setStanding(number, Handicapped)
		}
	}
	switch {
	case r.has(Favoured) || r.has(Handicapped):
		r.Verdict = Unfair
	case r.has(Unclear):
		r.Verdict = Undecided
	default:
		r.Verdict = Fair
	}
	return r
}

func (r *Report) setStanding(group int, standing Standing) {
	for i := range r.Spawns {
		if r.Spawns[i].Group == group {
			r.Spawns[i].Standing = standing
		}
	}
}

func (r *Report) has(standing Standing) bool {
	return slices.ContainsFunc(r.Spawns, func(s Spawn) bool { return s.Standing == standing })
}
