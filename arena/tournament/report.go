package tournament

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"grimoire/arena/tournament/rating"
	"grimoire/scripting/source"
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
	// Maps names the columns of Standing.ByMap.
	Maps []string
	// Standings has the best first, and Players the same in the order of Tournament.Players.
	Standings, Players []*Standing
	// History has the ratings over time, if they were asked for. Its values go by Standing.Rated.
	History []rating.Moment
	// Bracket is nil but in a knockout, and Comparison but in one of those.
	Bracket    Bracket
	Comparison *Verdict
}

// A Standing is one player's results.
type Standing struct {
	Totals
	rating.Rating
	Name   string
	Player int
	// Rated is the player whose rating it has: itself, or its first copy in a league.
	Rated int
	// Replaced says that a later version has taken its place.
	Replaced   bool
	FirstError string
	ByMap      []Totals
	// Against goes by player.
	Against []Meetings
}

// A Verdict is what a comparison has found.
type Verdict struct {
	rating.Verdict
	// Difference is the new version's rating less the old one's.
	Difference rating.Rating
	Margin     int
	// Losses has the worst first.
	Losses []Loss
}

// Sentence tells the verdict, given what to call the new version.
func (v *Verdict) Sentence(name string) string {
	switch points := math.Abs(math.Round(v.Difference.Value)); v.Verdict {
	case rating.Better:
		return fmt.Sprintf("%s is better by about %.0f rating points", name, points)
	case rating.Worse:
		return fmt.Sprintf("%s is worse by about %.0f rating points", name, points)
	case rating.NoDifference:
		return fmt.Sprintf("There is no difference larger than %d rating points", v.Margin)
	default:
		return "It is too early to tell"
	}
}

// Interval words where the difference lies. After a quick verdict only one end is known.
func (v *Verdict) Interval() string {
	switch low, high := v.Difference.Low, v.Difference.High; {
	case rating.Unbounded(low) && rating.Unbounded(high):
		return "not yet known"
	case rating.Unbounded(low):
		return Signed(high) + " or lower"
	case rating.Unbounded(high):
		return Signed(low) + " or higher"
	default:
		return "between " + Signed(low) + " and " + Signed(high)
	}
}

// Report sums up the matches so far, with up to some moments of history.
func (t *Tournament) Report(moments int) *Report {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	l := t.ledger
	r := &Report{Spec: t.Spec, Matches: l.matches, Ticks: l.ticks, Planned: t.Spec.Matches(len(t.entrants)), Over: l.over(len(t.entrants))}
	if l.matches > 0 {
		r.Rounds = l.last.Round + 1
	}
	for _, m := range t.pool {
		r.Maps = append(r.Maps, m.name)
	}
	if len(t.pool) == 0 {
		r.Maps = []string{"generated"}
	}
	ratings := l.ratings.Ratings()
	for i, player := range t.players {
		s := l.standing(i, len(r.Maps))
		if s.Name = player.Name; s.Rated < len(ratings) {
			s.Rating = ratings[s.Rated]
		}
		s.Replaced = slices.ContainsFunc(t.players[i+1:], func(later Player) bool { return later.Entrant == player.Entrant })
		r.Players = append(r.Players, s)
	}
	if moments > 0 {
		r.History = l.ratings.History(moments)
	}
	switch t.Spec.Format {
	case Knockout:
		r.Bracket = l.bracket()
	case Comparison:
		r.Comparison = &Verdict{l.test.Verdict(), l.test.Estimate(), t.Spec.Margin, slices.Clone(l.losses)}
	default:
	}
	r.rank()
	return r
}

func (l *ledger) standing(player, maps int) *Standing {
	own := l.accounts[player]
	s := &Standing{Player: player, Rated: own.rated, FirstError: own.firstError, ByMap: make([]Totals, maps), Against: make([]Meetings, len(l.accounts))}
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
		share := func(sum float64) float64 { return sum * float64(played.Matches) / float64(copies.Matches) }
		s.ByMap[max(pool, 0)] = Totals{played.Matches, share(copies.Points), share(copies.Wins), share(copies.Kills), share(copies.Errors)}
	}
	for _, totals := range s.ByMap {
		s.add(totals)
	}
	return s
}

// rank goes by points a match, since not all may have played as many. In a gauntlet, where rivals differ, ratings come first.
func (r *Report) rank() {
	first := func(s *Standing) float64 {
		switch r.Spec.Format {
		case Knockout:
			return float64(r.Bracket.reached(s.Player))
		case Gauntlet:
			return math.Round(s.Value)
		default:
			return 0
		}
	}
	r.Standings = slices.Clone(r.Players)
	slices.SortStableFunc(r.Standings, func(a, b *Standing) int {
		return cmp.Or(cmp.Compare(first(b), first(a)), cmp.Compare(b.Mean(), a.Mean()), cmp.Compare(math.Round(b.Value), math.Round(a.Value)))
	})
}

// MapName is what to call a match's map.
func (r *Report) MapName(pool int) string { return r.Maps[max(pool, 0)] }

// Summary says in plain words what the results show.
func (r *Report) Summary() string {
	top, second := r.Standings[0], r.Standings[1]
	switch {
	case r.Comparison != nil:
		return r.Comparison.Sentence(r.Players[New].Name) + "."
	case r.Matches == 0:
		return "No match has been played yet."
	case r.Bracket != nil && r.Bracket[len(r.Bracket)-1][0].ByLot:
		return top.Name + " wins the final by lot, after a level tie."
	case r.Bracket != nil && r.Over:
		return top.Name + " wins the final."
	case r.Bracket != nil:
		stage := r.Bracket.stageInPlay()
		return "Now playing: " + r.Bracket.StageName(stage) + "."
	case top.Rated == second.Rated:
		return fmt.Sprintf("%s and %s lead, and have the same code.", top.Name, second.Name)
	}
	rivals := slices.DeleteFunc(slices.Clone(r.Standings[1:]), func(s *Standing) bool { return s.Matches == 0 || s.High < top.Low })
	if len(rivals) > 0 { // the next by points need not be the best rated
		rival := slices.MaxFunc(rivals, func(a, b *Standing) int { return cmp.Compare(math.Round(a.Value), math.Round(b.Value)) })
		return fmt.Sprintf("%s leads, but %s may be as strong: their intervals overlap.", top.Name, rival.Name)
	}
	return fmt.Sprintf("%s is clearly the strongest.", top.Name)
}

// Title names the kind and size of the tournament.
func (r *Report) Title() string {
	title := r.Spec.Format.Title()
	if r.Spec.Live {
		title += ", live"
	}
	return fmt.Sprintf("%s, seed %d, %s", title, r.Spec.Seed, source.Count(r.Matches, "match"))
}

// Figure writes a total, which is nearly always whole.
func Figure(total float64) string { return strconv.FormatFloat(math.Round(100*total)/100, 'f', -1, 64) }

// Signed writes a rating.
func Signed(points float64) string {
	if math.Round(points) == 0 {
		return "0"
	}
	return fmt.Sprintf("%+.0f", points)
}
