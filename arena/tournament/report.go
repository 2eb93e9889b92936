package tournament

import (
	"cmp"
	"math"
	"slices"

	"grimoire/arena"
	"grimoire/arena/tournament/rating"
)

// A Report is a tournament's results so far. It shares nothing that changes.
type Report struct {
	Spec           Spec
	Matches, Ticks int
	// Planned is 0 if the number of matches is not set.
	Planned int
	Over    bool
	// Rounds counts those that have begun.
	Rounds int
	// Late counts the matches in which a bot lost turns to the wall clock.
	Late int
	// Span is the distance from the fewest points that anyone took in a match to the most.
	Span float64
	// Maps names the columns of Standing.ByMap.
	Maps []string
	// Standings has the best first, and Players the same in the order of Tournament.Players.
	Standings, Players []*Standing
	// History has the ratings over time, if they were asked for, but none in a knockout.
	// Its values go by Standing.Rated.
	History []rating.Moment
	// Bracket is nil but in a knockout, and Comparison but in one of those.
	Bracket    Bracket
	Comparison *Verdict
	// Findings is nil but in a tuning, whose Matches are those of its comparison.
	Findings *Findings
}

// A Standing is one player's results.
type Standing struct {
	Totals
	rating.Rating
	// Rank counts from 1. Players that are level share one.
	Rank   int
	Name   string
	Player int
	// Params holds the values that it played in place of its usual ones.
	Params map[string]float64
	// Rated is the player whose rating it has: itself, or its first copy in a league.
	Rated int
	// Replaced says that a later version has taken its place.
	Replaced   bool
	FirstError string
	// Broken counts the matches in which it never played, and Late those in which it lost turns to the wall clock.
	Broken, Late int
	ByMap        []Totals
	// Against goes by player.
	Against []Meetings
}

// generatedName stands for all the generated maps.
const generatedName = "generated"

// Report sums up the matches so far, with up to some moments of history.
func (t *Tournament) Report(moments int) *Report {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	l := t.ledger
	r := &Report{
		Spec: t.Spec, Matches: l.matches, Ticks: l.ticks, Planned: t.Spec.Matches(len(t.entrants)),
		Over: l.over(len(t.entrants)), Late: l.late, Span: l.ratings.Span(), Findings: l.findings,
	}
	if l.matches > 0 {
		r.Rounds = l.last.Round + 1
	}
	for _, m := range t.pool {
		r.Maps = append(r.Maps, m.name)
	}
	if len(t.pool) == 0 {
		r.Maps = []string{generatedName}
	}
	var ratings []rating.Rating
	if t.Spec.Format == Knockout {
		r.Bracket = l.bracket()
		ratings = r.Bracket.ratings(len(t.players), l.ties)
	} else {
		ratings = l.ratings.Ratings()
		r.History = l.ratings.History(moments)
	}
	for i, player := range t.players {
		s := l.standing(i, len(r.Maps))
		s.Name = player.Name
		s.Params = player.bot.Params
		s.Replaced = slices.ContainsFunc(t.players[i+1:], func(later Player) bool {
			return later.Entrant == player.Entrant
		})
		if s.Rated < len(ratings) {
			s.Rating = ratings[s.Rated]
		}
		r.Players = append(r.Players, s)
	}
	if t.Spec.Format == Comparison {
		r.Comparison = l.comparison.verdict(r)
	}
	r.rank()
	return r
}

func (l *ledger) standing(player, maps int) *Standing {
	own := l.accounts[player]
	s := &Standing{
		Player: player, Rated: own.rated, FirstError: own.firstError, Broken: own.broken, Late: own.late,
		ByMap: make([]Totals, maps), Against: make([]Meetings, len(l.accounts)),
	}
	for rival, meetings := range own.meetings {
		s.Against[rival] = *meetings
	}
	for pool, played := range own.byMap {
		// Rotation evens out seats, but not who sits next to whom. Copies share their results, which does.
		var copies Totals
		for _, other := range l.accounts {
			if totals := other.byMap[pool]; other.rated == own.rated && totals != nil {
				copies.add(*totals)
			}
		}
		s.ByMap[max(pool, 0)] = copies.sharedAmong(*played)
	}
	for _, totals := range s.ByMap {
		s.add(totals)
	}
	return s
}

// rank goes by rating, which is points a match. In a knockout the stage comes first, and the ratings agree with it.
func (r *Report) rank() {
	progress := func(s *Standing) int {
		if r.Bracket != nil {
			return r.Bracket.reached(s.Player)
		}
		return min(s.Matches, 1)
	}
	// Rounding keeps the last digits of a division from parting equals.
	value := func(s *Standing) float64 { return math.Round(1e7 * s.Value) }
	bestFirst := func(a, b *Standing) int {
		return cmp.Or(cmp.Compare(progress(b), progress(a)), cmp.Compare(value(b), value(a)))
	}
	r.Standings = slices.SortedStableFunc(slices.Values(r.Players), bestFirst)
	for i, place := range arena.Places(r.Standings, bestFirst) {
		r.Standings[i].Rank = place
	}
}

// MapName is what to call a match's map.
func (r *Report) MapName(pool int) string { return r.Maps[max(pool, 0)] }
