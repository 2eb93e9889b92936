package tournament

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"grimoire/arena/tournament/rating"
	"grimoire/assets/wording"
)

// A Verdict is what a comparison has found.
type Verdict struct {
	rating.Verdict
	// Withheld says why there can be no verdict, or is nil.
	Withheld error
	// Difference is the new version's points a match less the old one's.
	Difference rating.Rating
	// Margin is 0 until the first pairs have set it.
	Margin float64
	// Losses has the worst first.
	Losses []Loss

	report *Report
	// judged counts the pairs that Difference comes from, and late those set aside.
	judged, late int
}

func (c *comparison) verdict(r *Report) *Verdict {
	v := &Verdict{
		Verdict: c.decision(), Difference: c.test.Estimate(), Margin: c.test.Margin, Losses: slices.Clone(c.losses),
		report: r, judged: c.test.Pairs(), late: c.late,
	}
	switch {
	case r.Findings.keepsUsual():
		v.Verdict = rating.NoDifference
	case c.neitherPlays():
		v.Verdict = rating.Undecided
		v.Withheld = errors.New("both versions failed before they gave an order")
	case c.isUpToTheClock():
		v.Verdict = rating.Undecided
		v.Withheld = r.lateness()
	}
	return v
}

// Headline is the verdict in a few words, given what to call the new version.
func (v *Verdict) Headline(name string) string {
	switch {
	case v.Withheld != nil:
		return "There is no verdict"
	case v.report.Findings.keepsUsual():
		return "The search found no values that beat the usual ones"
	case v.Verdict == rating.Better:
		return name + " is better"
	case v.Verdict == rating.Worse:
		return name + " is worse"
	case v.Verdict == rating.NoDifference && v.Margin == 1:
		return "There is no difference larger than 1 point a match"
	case v.Verdict == rating.NoDifference:
		return fmt.Sprintf("There is no difference larger than %s points a match", Figure(v.Margin))
	}
	return "It is too early to tell"
}

// Measure words the difference and its interval, or is empty while there is none to speak of.
func (v *Verdict) Measure(name string) string {
	if v.judged < 2 || v.Withheld != nil {
		return ""
	}
	found, comparative := v.Difference, "more"
	if found.Value < 0 {
		found, comparative = rating.Rating{Value: -found.Value, Low: -found.High, High: -found.Low}, "fewer"
	}
	// An end that is clear of zero must not be rounded to it.
	decimals := decimalsFor(v.report.Span)
	if found.Low > 0 {
		decimals = max(decimals, min(int(math.Ceil(-math.Log10(found.Low))), 4))
	}
	value, low, high := withDecimals(found.Value, decimals), withDecimals(found.Low,
		decimals), withDecimals(found.High, decimals)
	switch {
	case value == withDecimals(0, decimals):
		return fmt.Sprintf("%s takes the same points a match, give or take %s", name,
			withDecimals(found.Reach(), decimals))
	case found.Low < 0:
		other := map[string]string{"more": "fewer", "fewer": "more"}[comparative]
		return fmt.Sprintf("%s takes %s %s points a match, between %s %s and %s %s",
			name, value, comparative, withDecimals(-found.Low, decimals), other, high, comparative)
	}
	return fmt.Sprintf("%s takes %s %s points a match, between %s and %s", name, value, comparative, low, high)
}

// Caveats tell what else a reader must know, given what to call the two versions.
func (v *Verdict) Caveats(oldName, newName string) (sentences []string) {
	for _, version := range []struct {
		name string
		*Standing
	}{{newName, v.report.Players[New]}, {oldName, v.report.Players[Old]}} {
		if version.Errors > 0 {
			sentences = append(sentences,
				fmt.Sprintf("%s had %s.", version.name, wording.Count(int(version.Errors), "error")))
		}
	}
	if v.late > 0 && v.Withheld == nil {
		sentences = append(sentences,
			fmt.Sprintf("It leaves out %s of matches in which a bot answered late.", wording.Count(v.late, "pair")))
	}
	return sentences
}

// Names gives what to call the two sides: their own names if they are rivals, or else some words for versions.
func (v *Verdict) Names(oldWords, newWords string) (oldName, newName string) {
	if v.report.Spec.Rivals {
		return v.report.Players[Old].Name, v.report.Players[New].Name
	}
	return oldWords, newWords
}

// Sentences tell the whole verdict, with the points first.
func (v *Verdict) Sentences() (sentences []string) {
	oldName, newName := v.Names("OLD", "NEW")
	if measure := v.Measure(newName); measure != "" {
		sentences = append(sentences, measure+".")
	}
	sentences = append(sentences, v.Headline(newName)+".")
	return append(sentences, v.Caveats(oldName, newName)...)
}
