package tournament

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"grimoire/assets/wording"
)

// Title names the kind and size of the tournament.
func (r *Report) Title() string {
	title := r.Spec.Format.Title()
	if r.Findings != nil {
		return fmt.Sprintf("Tuning, seed %d, %s and %d more on fresh seeds", r.Spec.Seed,
			wording.Count(r.Findings.Played, "match"), r.Matches)
	}
	if r.Spec.Live {
		title += ", live"
	}
	return fmt.Sprintf("%s, seed %d, %s", title, r.Spec.Seed, wording.Count(r.Matches, "match"))
}

// Summary says in plain words what the results show.
func (r *Report) Summary() string {
	if err := r.Withheld(); err != nil {
		return "There is no verdict: " + err.Error() + "."
	}
	switch {
	case r.Findings != nil:
		return strings.Join(r.tuningSentences(), " ")
	case r.Comparison != nil:
		return strings.Join(r.Comparison.Sentences(), " ")
	case r.Matches == 0:
		return "No match has been played yet."
	case r.Late > 0:
		return fmt.Sprintf("%s The clock may have decided %s.", r.leader(), wording.Count(r.Late, "match"))
	}
	return r.leader()
}

// Withheld says why the results prove nothing, or is nil.
func (r *Report) Withheld() error {
	switch {
	case r.Comparison != nil:
		return r.Comparison.Withheld
	case r.Matches > 0 && !slices.ContainsFunc(r.Players, func(s *Standing) bool { return s.Broken < s.Matches }):
		return errors.New("every bot failed before it gave an order")
	case tooManyLate(r.Late, r.Matches):
		return r.lateness()
	}
	return nil
}

func (r *Report) lateness() error {
	slowest := slices.MaxFunc(r.Players, func(a, b *Standing) int { return a.Late - b.Late })
	return fmt.Errorf("%s answered late in %d of its %s, perhaps only because the machine or network was busy; "+
		"raise move_timeout_ms, or lower --jobs", slowest.Name, slowest.Late, wording.Count(slowest.Matches, "match"))
}

func (r *Report) leader() string {
	top := r.Standings[0]
	switch {
	case r.Bracket != nil && r.Bracket[len(r.Bracket)-1][0].ByLot:
		return top.Name + " wins the final by lot, after a level tie."
	case r.Bracket != nil && r.Over:
		return top.Name + " wins the final."
	case r.Bracket != nil:
		return "Now playing: " + r.Bracket.StageName(r.Bracket.stageInPlay()) + "."
	}
	level := slices.DeleteFunc(slices.Clone(r.Standings), func(s *Standing) bool { return s.Rank > 1 })
	switch {
	case len(level) > 1 && !slices.ContainsFunc(level, func(s *Standing) bool { return s.Rated != top.Rated }):
		return listNames(level) + " tie for first place, and have the same code."
	case len(level) > 1:
		return listNames(level) + " tie for first place."
	}
	for _, rival := range r.Standings[1:] {
		if rival.Matches > 0 && rival.High >= top.Low {
			return fmt.Sprintf("%s leads, but %s may be as strong: their intervals overlap.", top.Name, rival.Name)
		}
	}
	return top.Name + " is clearly the strongest."
}

func listNames(standings []*Standing) string {
	const mostNamed = 4
	var names []string
	for _, s := range standings {
		names = append(names, s.Name)
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed-1], fmt.Sprint(len(names)-mostNamed+1, " others"))
	}
	return wording.List(names, "and")
}

// Figure writes a total, which is nearly always whole.
func Figure(total float64) string { return strconv.FormatFloat(hundredths(total), 'f', -1, 64) }

// Points writes a number of points a match, more finely in a game that gives few.
func (r *Report) Points(points float64) string { return withDecimals(points, decimalsFor(r.Span)) }

// Signed is Points for a rating or a difference.
func (r *Report) Signed(points float64) string { return signed(r.Points(points)) }

func decimalsFor(span float64) int {
	if span < 20 {
		return 2
	}
	return 1
}

func withDecimals(x float64, decimals int) string {
	scale := math.Pow10(decimals)
	return strconv.FormatFloat(math.Round(x*scale)/scale+0, 'f', decimals, 64) // adding turns -0 into 0
}

func signed(number string) string {
	if strings.HasPrefix(number, "-") || strings.Trim(number, "0.") == "" {
		return number
	}
	return "+" + number
}
