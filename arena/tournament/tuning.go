package tournament

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"grimoire/arena/botcode"
	"grimoire/arena/param"
	"grimoire/arena/tournament/search"
	"grimoire/assets/tunable"
	"grimoire/assets/wording"
)

// A tuning is a comparison of a bot with itself. A search comes first, and chooses the new version's values.

// The matches of a tuning's search.
const (
	DefaultSearch = 3000
	LeastSearch   = search.GroupSize
	MaxSearch     = 100_000
)

// A SearchPlan is the search that a user asks for.
type SearchPlan struct {
	// Matches is 0 for the default.
	Matches int
	// Only names the parameters to search. With none, all are.
	Only []string
}

// Tuning returns the plan with a bot to tune among some rivals, or with none among the bundled bots.
func (p Plan) Tuning(bot string, rivals []string, asked SearchPlan) Plan {
	p.Format = Comparison
	p.Bots = slices.Concat([]string{bot, bot}, rivals)
	p.Search = &asked
	return p
}

// A SearchSpec is a SearchPlan with the defaults filled in.
type SearchSpec struct {
	Matches int        `json:"matches"`
	Params  []Searched `json:"params"`
}

// Searched is one of the parameters that a tuning may change.
type Searched struct {
	Name string `json:"name"`
	search.Range
}

// spec finds the parameters of the bot that is to be tuned.
func (p SearchPlan) spec(bot botcode.Bot) (*SearchSpec, error) {
	declared, err := param.Declared(bot)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", bot.Name, err)
	}
	for _, name := range p.Only {
		if _, err := param.Find(declared, name); err != nil {
			return nil, fmt.Errorf("%s: %w", bot.Name, err)
		}
	}
	spec := &SearchSpec{Matches: cmp.Or(p.Matches, DefaultSearch)}
	for _, d := range declared {
		if d.Least < d.Most && (len(p.Only) == 0 || slices.Contains(p.Only, d.Name)) {
			r := search.Range{Usual: d.Usual, Least: d.Least, Most: d.Most, Whole: d.Whole}
			spec.Params = append(spec.Params, Searched{d.Name, r})
		}
	}
	if len(spec.Params) == 0 {
		return nil, fmt.Errorf(`%s has nothing to tune; declare a number and its range, as in param("REACH", 7, 1, 10)`,
			bot.Name)
	}
	return spec, spec.check()
}

// check also guards against a file from a stranger.
func (s *SearchSpec) check() error {
	if s.Matches < LeastSearch || s.Matches > MaxSearch {
		return fmt.Errorf("a search takes %d to %d matches, not %d", LeastSearch, MaxSearch, s.Matches)
	}
	if len(s.Params) < 1 || len(s.Params) > search.MostParameters {
		return fmt.Errorf("a search takes 1 to %d parameters, not %d; choose only some", search.MostParameters,
			len(s.Params))
	}
	for _, p := range s.Params {
		if err := tunable.CheckName(p.Name); err != nil {
			return err
		}
		if !p.Holds(p.Usual) || p.Least == p.Most || max(math.Abs(p.Least), math.Abs(p.Most)) > tunable.MaxSize {
			return fmt.Errorf("%s has a range that cannot be searched", p.Name)
		}
	}
	return nil
}

// describe is the same for two searches of one bot that would play the same matches.
func (s *SearchSpec) describe() string {
	if s == nil {
		return "none"
	}
	var names []string
	for _, p := range s.Params {
		names = append(names, p.Name)
	}
	return fmt.Sprintf("%s for %s", wording.Count(s.Matches, "match"), wording.List(names, "and"))
}

func (s *SearchSpec) start(seed int64) *search.Search {
	var ranges []search.Range
	for _, p := range s.Params {
		ranges = append(ranges, p.Range)
	}
	return search.New(ranges, s.Matches, uint64(seed))
}

// unusual gives by name those of some values that are not the usual ones.
func (s *SearchSpec) unusual(values []float64) map[string]float64 {
	named := map[string]float64{}
	for i, p := range s.Params {
		if values[i] != p.Usual {
			named[p.Name] = values[i]
		}
	}
	return named
}

// leastPairs is how long the comparison goes on though it knows its verdict, so as to measure the gain as well.
func (s *SearchSpec) leastPairs() int {
	const share, most = 8, 1000
	return min(s.Matches/share, most)
}

// leastMatches is how many the whole tuning takes, if its verdict comes in time.
func (s *SearchSpec) leastMatches() int { return s.Matches + 2*s.leastPairs() }

// confirmSearch says how a plan's search differs from the tournament's.
func (t *Tournament) confirmSearch(plan Plan) (err error) {
	var asked *SearchSpec
	if plan.Search != nil {
		if asked, err = plan.Search.spec(t.Players()[Old].bot); err != nil {
			return err
		}
	}
	return differ("search", t.Spec.Search.describe(), asked.describe())
}
