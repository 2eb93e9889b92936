package tournament

import (
	"fmt"
	"math"
	"strings"

	"grimoire/arena/tournament/rating"
	"grimoire/arena/tournament/search"
	"grimoire/assets/tunable"
	"grimoire/assets/wording"
)

// Findings are what a tuning's search has found so far. They never change.
type Findings struct {
	Played, Planned int
	// Over says that the best values are the ones chosen.
	Over   bool
	Params []Finding
}

// A Finding is what is known of one parameter. Its curve has no spots until some matches have been played.
type Finding struct {
	Searched
	search.Curve
	Best float64
}

func findingsOf(spec *SearchSpec, s *search.Search, chosen []float64) *Findings {
	f := &Findings{Played: s.Played(), Planned: spec.Matches, Over: chosen != nil}
	if chosen == nil {
		chosen = s.Best()
	}
	for i, p := range spec.Params {
		f.Params = append(f.Params, Finding{Searched: p, Best: chosen[i]})
	}
	for i, curve := range s.Curves(chosen) {
		f.Params[i].Curve = curve
	}
	return f
}

// Best has the best value of each parameter.
func (f *Findings) Best() map[string]float64 {
	best := map[string]float64{}
	for _, p := range f.Params {
		best[p.Name] = p.Best
	}
	return best
}

// Span gives the fewest and the most points on any curve, so that all can be drawn to one scale.
func (f *Findings) Span() (low, high float64) {
	low = math.Inf(1)
	high = math.Inf(-1)
	for _, p := range f.Params {
		for _, spot := range p.Spots {
			low = min(low, spot.Points)
			high = max(high, spot.Points)
		}
	}
	return low, high
}

// Changes has the best values that are not the usual ones.
func (f *Findings) Changes() map[string]float64 {
	changes := map[string]float64{}
	for _, p := range f.Params {
		if p.Best != p.Usual {
			changes[p.Name] = p.Best
		}
	}
	return changes
}

// keepsUsual reports whether the search has ended with nothing to compare.
func (f *Findings) keepsUsual() bool { return f != nil && f.Over && len(f.Changes()) == 0 }

// Effect says in a word or two whether the parameter matters.
func (f Finding) Effect() string {
	switch {
	case f.Matters:
		return "matters"
	case f.Best != f.Usual:
		return "may matter"
	}
	return "no effect seen"
}

// TunedName is that of a tuning's bot.
func (r *Report) TunedName() string { return strings.TrimSuffix(r.Players[Old].Name, usualSuffix) }

// IsProved reports whether a tuning has shown its values to be better. Only those are worth writing.
func (r *Report) IsProved() bool {
	return r.Findings != nil && r.Over && r.Comparison.Verdict == rating.Better
}

// tuningSentences tell how far a tuning has come, or how it ended.
func (r *Report) tuningSentences() []string {
	const tuned = "The tuned bot"
	f, v := r.Findings, r.Comparison
	switch {
	case !f.Over:
		return []string{fmt.Sprintf("The search has played %d of %s, so nothing is proved yet.", f.Played,
			wording.Count(f.Planned, "match"))}
	case f.keepsUsual():
		return []string{v.Headline(tuned) + "."}
	case !r.Over:
		return []string{"The search chose " + tunable.Describe(f.Changes()) + ".", "Fresh seeds will tell if it gains."}
	}
	before, after := r.Players[Old].Mean(), r.Players[New].Mean()
	gain := fmt.Sprintf("On fresh seeds, points a match went from %s to %s", r.Points(before), r.Points(after))
	if r.IsProved() && before > 0 {
		gain += fmt.Sprintf(", or %.2f times as many", after/before)
	}
	sentences := []string{v.Headline(tuned) + ".", gain + ".", v.Measure("It") + "."}
	return append(sentences, v.Caveats("The usual bot", tuned)...)
}

type exportedTuning struct {
	Best map[string]float64 `json:"best"`
	// Matches are the search's. Comparison has the rest.
	Matches    int               `json:"matches"`
	Verdict    string            `json:"verdict"`
	Seed       int64             `json:"seed"`
	Finished   bool              `json:"finished"`
	Summary    string            `json:"summary"`
	Params     []exportedFinding `json:"params"`
	Comparison *Exported         `json:"comparison,omitempty"`
}

type exportedFinding struct {
	Searched
	Best    float64        `json:"best"`
	Matters bool           `json:"matters"`
	Curve   []exportedSpot `json:"curve"`
}

type exportedSpot struct {
	Value   float64 `json:"value"`
	Points  float64 `json:"points"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
	Matches int     `json:"matches"`
}

func (r *Report) exportTuning() exportedTuning {
	comparison := r.Export()
	e := exportedTuning{
		Best: r.Findings.Best(), Matches: r.Findings.Played, Verdict: comparison.Verdict, Seed: r.Spec.Seed,
		Finished: r.Over, Summary: r.Summary(),
	}
	if r.Matches > 0 {
		e.Comparison = &comparison
	}
	for _, p := range r.Findings.Params {
		curve := []exportedSpot{}
		for _, s := range p.Spots {
			curve = append(curve, exportedSpot{
				s.Value, hundredths(s.Points), hundredths(s.Points - s.Reach), hundredths(s.Points + s.Reach),
				s.Matches,
			})
		}
		e.Params = append(e.Params, exportedFinding{p.Searched, p.Best, p.Matters, curve})
	}
	return e
}
