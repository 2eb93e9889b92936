package explain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"grimoire/arena/gameinfo"
	"grimoire/assets/wording"
)

// How much each kind of finding says of why a bot loses. A mistake in its code comes before what follows from it.
const (
	bugWeight        = 1.0
	impossibleWeight = 0.95
	selfHarmWeight   = 0.9
	soleDeathWeight  = 0.8
	mapWeight        = 0.7
	deathsWeight     = 0.45
	endingWeight     = 0.4
	rivalWeight      = 0.1
	chartWeight      = 0.08
)

const (
	// ruinous is the share of a bot's play that, if spoilt, is as bad as all of it.
	ruinous = 0.3
	// leastWeight is that of a finding worth telling. Every fault and error is.
	leastWeight = 0.04
	maxFindings = 10
	// clearGap is how many standard errors apart two means must be to be told as different.
	clearGap = 3
)

// A finder words the findings of one report.
type finder struct {
	*Explainer
	report *Report
}

func (x *Explainer) find(r *Report, tallies []*tally) (findings []Finding) {
	f := finder{x, r}
	for _, t := range tallies {
		found := f.about(t)
		if isBug := t.Topic == Faults || t.Topic == Errors; found.Weight >= leastWeight || isBug {
			found.Example = t.example
			moments := found.Figure.Moments
			found.Figure = t.Figure
			if moments != nil {
				found.Figure.Moments = moments
			}
			findings = append(findings, found)
		}
	}
	for _, chart := range r.Charts {
		if found := f.chart(chart); found.Weight > 0 {
			findings = append(findings, found)
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(b.Weight, a.Weight) })
	return findings[:min(len(findings), maxFindings)]
}

func (f finder) about(t *tally) Finding {
	switch t.Topic {
	case Faults, Errors:
		return f.bug(t)
	case Impossible:
		return f.impossible(t)
	case Causes:
		return f.cause(t)
	case Endings:
		return f.ending(t)
	case Unspent, Measures:
		return f.measure(t, f.info.Measures[slices.Index(f.measures, t)])
	case Maps:
		return f.weakMap(t)
	case Rivals:
		return f.rival(t)
	default:
		return Finding{}
	}
}

// harm is how much of the bot's losing goes with a mistake, from 0 to 1. One that only won matches had counts a little.
func (f finder) harm(t *tally) float64 {
	spoilt := t.spoilt.weighted.value() - t.rivalsSpoilt.weighted.value()
	return 0.99*min(max(spoilt, 0)/ruinous, f.shareOfLosing(t)) + 0.01*t.spoilt.all.value()
}

func (f finder) bug(t *tally) Finding {
	what := "Its code failed"
	if t.Topic == Faults {
		what = "A minion vanished after a fault"
	}
	if t.Place.File != "" {
		what += " at " + t.Place.String()
	}
	return Finding{
		Text:   fmt.Sprintf("%s, %s in %s.", what, times(t.Count), f.ofAll(t)),
		Detail: sentences(quote(t.Name), f.cost(t)),
		Weight: bugWeight * f.harm(t),
	}
}

func (f finder) impossible(t *tally) Finding {
	where := ""
	if t.Place.File != "" {
		where = fmt.Sprintf("The order was given at %s.", t.Place)
	}
	return Finding{
		Text: fmt.Sprintf("It gave the same impossible order %s times a match: “%s”.", Number(t.Value), t.Name),
		Detail: sentences(where,
			fmt.Sprintf("That was in %s; its rivals did so %s times a match.", f.ofAll(t), Number(t.Rivals)),
			f.cost(t)),
		Weight: impossibleWeight * f.harm(t),
	}
}

// gap is how far the bot stands out from its rivals in the matches that it lost, from 0 to 1.
func (t *tally) gap(scale float64) float64 {
	own, rivals := t.own.weighted, t.rivals.weighted
	if own.count == 0 || rivals.count == 0 || t.worseBy(t.own.lost.value(), t.rivals.lost.value()) <= 0 {
		return 0
	}
	return max(t.worseBy(own.value(), rivals.value()), 0) / max(own.value(), rivals.value(), scale)
}

func (f finder) cause(t *tally) Finding {
	var all float64
	for _, cause := range f.report.Table(Causes).Figures {
		all += cause.Value
	}
	switch {
	case t.Name == Resignation:
		return Finding{
			Text:   fmt.Sprintf("It was broken, and so resigned, in %s.", f.ofAll(t)),
			Detail: f.cost(t), Weight: deathsWeight * f.shareOfLosing(t),
		}
	case f.info.OneLife:
		return f.soleDeath(t)
	}
	const fewDeaths = 3
	subject, isHarm := f.subject(t.Name)
	own, weight := Number(t.own.lost.value()), deathsWeight
	if !isHarm || strings.HasPrefix(t.Name, ownPrefix) {
		weight = selfHarmWeight
	}
	what := fmt.Sprintf("%s killed it %s times", subject, own)
	if f.info.Crew != "" && isHarm {
		what = fmt.Sprintf("%s killed %s of its %s", subject, own, f.info.Crew)
	} else if f.info.Crew != "" {
		what = fmt.Sprintf("%s of its %s %s", own, f.info.Crew, t.Name)
	}
	return Finding{
		Text: fmt.Sprintf("In an average lost match %s, against %s for its rivals.", what,
			Number(t.rivals.lost.value())),
		Detail: sentences(f.killers(t), f.cost(t)), Weight: weight * t.gap(max(all, fewDeaths)),
	}
}

// soleDeath is for a bot that has one life. A cause that kills its rivals as often is told only if it is the commonest.
func (f finder) soleDeath(t *tally) Finding {
	subject, _ := f.subject(t.Name)
	found := Finding{
		Text: fmt.Sprintf("%s killed it in %s (%s), against %s for its rivals.",
			capital(subject), f.ofAll(t), percent(t.Value), percent(t.Rivals)),
		Detail: sentences(f.killers(t), halfBy("of those deaths came", t.Moments), f.cost(t)),
	}
	if t.Value > t.Rivals {
		const decisive = 0.6 // the share of its matches at which one cause of death is as bad as can be
		found.Weight = soleDeathWeight * t.gap(decisive)
	}
	if f.report.Table(Causes).Figures[0].Name == t.Name && found.Weight < leastWeight {
		found.Text = fmt.Sprintf("Nothing killed it more often than %s: in %s (%s), against %s for its rivals.",
			subject, f.ofAll(t), percent(t.Value), percent(t.Rivals))
		found.Weight = leastWeight
	}
	return found
}

// subject names a cause of death so that a verb can follow.
func (f finder) subject(cause string) (subject string, isHarm bool) {
	name, isOwn := strings.CutPrefix(cause, ownPrefix)
	for _, harm := range f.info.Harms {
		if harm.Name == name && isOwn {
			return "its own " + harm.Subject, true
		} else if harm.Name == name {
			return harm.Subject, true
		}
	}
	return "“" + cause + "”", false
}

// killers names the bot most to blame for a cause of death.
func (f finder) killers(t *tally) string {
	for _, death := range f.report.Table(Deaths).Figures {
		switch {
		case death.Name != t.Name || death.Killer == "" || death.Killer == f.bot:
		case t.Count == 1:
			return fmt.Sprintf("That was %s doing.", wording.Possessive(death.Killer))
		case death.Count == t.Count:
			return fmt.Sprintf("Every one was %s doing.", wording.Possessive(death.Killer))
		default:
			return fmt.Sprintf("Of those %d deaths, %s caused the most: %d.", t.Count, death.Killer, death.Count)
		}
	}
	return ""
}

// shareOfLosing is how much of the points by which the bot was behind came in a figure's matches.
func (f finder) shareOfLosing(t *tally) float64 {
	return mean{stakes(t.Moments), stakes(f.played)}.value()
}

func stakes(moments []Moment) (sum float64) {
	for _, m := range moments {
		sum += m.stake()
	}
	return sum
}

func (f finder) ending(t *tally) Finding {
	return Finding{
		Text:   fmt.Sprintf("In %s, its rival won %s.", f.ofLost(t.Count), t.Name),
		Detail: halfBy("of those were over", t.Moments),
		Weight: endingWeight * f.shareOfLosing(t),
	}
}

func (f finder) measure(t *tally, m gameinfo.Measure) Finding {
	const leastGap = 0.15
	gap := t.gap(m.Scale)
	if gap < leastGap || len(t.shown) == 0 {
		return Finding{}
	}
	found := Finding{
		Text: fmt.Sprintf("In lost matches %s, against %s for its rivals.",
			fmt.Sprintf(m.Sentence, t.Format(t.own.lost.value())), t.Format(t.rivals.lost.value())),
		Detail: fmt.Sprintf("It did worse than they did in %s.", f.ofLost(len(t.shown))),
		Weight: m.Weight * gap * steadiness(t), Figure: Figure{Moments: t.shown},
	}
	if rest := (mean{t.own.all.sum - t.own.lost.sum, t.own.all.count - t.own.lost.count}); rest.count > 0 {
		found.Detail += fmt.Sprintf(" In the others its figure was %s.", t.Format(rest.value()))
		found.Weight *= 1 - f.excuse(t, rest.value())
	}
	return found
}

// steadiness is the share of the lost matches that have a measure in which the bot did worse in it.
// A gap that a few matches make is more likely chance.
func steadiness(t *tally) float64 { return float64(len(t.shown)) / float64(len(lostOf(t.Moments))) }

// excuse is how far, up to nearly 1, a gap is only the bot's style: it often wins, and with much the same figure.
func (f finder) excuse(t *tally, whenWon float64) float64 {
	rivals := t.rivals.lost.value()
	sameness := t.worseBy(whenWon, rivals) / t.worseBy(t.own.lost.value(), rivals)
	wins := float64(f.report.Matches - f.report.Lost)
	return 0.85 * min(max(sameness, 0), 1) * min(wins/(2*f.fairWins), 1)
}

func (f finder) weakMap(t *tally) Finding {
	here, elsewhere := f.split(t.Moments)
	if here.above(elsewhere) > -clearGap || t.Count == 0 {
		return Finding{}
	}
	usual := float64(len(t.Moments)) / float64(f.report.Matches)
	return Finding{
		Text: fmt.Sprintf("On %s it took %s points a match, against %s on the other maps.",
			t.Name, Number(here.value()), Number(elsewhere.value())),
		Detail: fmt.Sprintf("It lost %d of its %s there.", t.Count, wording.Count(len(t.Moments), "match")),
		Weight: mapWeight * (f.shareOfLosing(t) - usual), Figure: Figure{Moments: lostOf(t.Moments)},
	}
}

// rival tells only of the one that is most often ahead, and only if there are others.
func (f finder) rival(t *tally) Finding {
	rivals := f.report.Table(Rivals).Figures
	share := float64(t.Count) / float64(len(t.Moments))
	if len(rivals) < 2 || rivals[0].Name != t.Name || share <= 0.5 {
		return Finding{}
	}
	return Finding{
		Text: fmt.Sprintf("It took fewer points than %s in %d of their %s.", t.Name, t.Count,
			wording.Count(len(t.Moments), "match")),
		Detail: fmt.Sprintf("It took %s points a match to %s %s.", Number(t.Value), wording.Possessive(t.Name),
			Number(t.Rivals)),
		Weight: rivalWeight * share, Figure: Figure{Moments: lostOf(t.Moments)},
	}
}

func (f finder) chart(c Chart) Finding {
	var lost, other spread
	for _, m := range c.Moments {
		if m.Lost {
			lost.add(m.Value)
		} else {
			other.add(m.Value)
		}
	}
	if math.Abs(lost.above(other)) < clearGap {
		return Finding{}
	}
	c.Moments = lostOf(c.Moments)
	return Finding{
		Text: fmt.Sprintf("Its own figure “%s” averaged %s in lost matches, and %s in the others.",
			c.Name, Number(lost.value()), Number(other.value())),
		Weight: chartWeight, Figure: c.Figure,
		Example: slices.MaxFunc(c.Moments, func(a, b Moment) int { return a.Behind - b.Behind }),
	}
}

// split returns the points of the matches of some moments, and of the rest.
func (f finder) split(moments []Moment) (with, without spread) {
	for _, played := range f.played {
		if len(moments) > 0 && moments[0].Match == played.Match {
			with.add(played.Value)
			moments = moments[1:]
		} else {
			without.add(played.Value)
		}
	}
	return with, without
}

// cost sets the points of a figure's matches beside those of the rest, if they are lower by more than chance.
func (f finder) cost(t *tally) string {
	with, without := f.split(t.Moments)
	const likelyGap = 2
	if min(with.count, without.count) < 2*fewest || with.above(without) > -likelyGap {
		return ""
	}
	return fmt.Sprintf("It took %s points a match when that happened, and %s when it did not.",
		Number(with.value()), Number(without.value()))
}

func (f finder) ofAll(t *tally) string {
	return fmt.Sprintf("%d of %s", len(t.Moments), wording.Count(f.report.Matches, "match"))
}

func (f finder) ofLost(count int) string {
	switch lost := f.report.Lost; {
	case lost == 1:
		return "the one match that it lost"
	case count == lost:
		return fmt.Sprintf("each of the %d matches that it lost", lost)
	default:
		return fmt.Sprintf("%d of the %d matches that it lost", count, lost)
	}
}

func lostOf(moments []Moment) []Moment {
	return slices.DeleteFunc(slices.Clone(moments), func(m Moment) bool { return !m.Lost })
}

// halfBy tells the median tick of some moments, if there are enough.
func halfBy(what string, moments []Moment) string {
	if len(moments) < fewest {
		return ""
	}
	ticks := each(moments, func(m Moment) int { return m.Tick })
	slices.Sort(ticks)
	return fmt.Sprintf("Half %s by tick %d.", what, ticks[(len(ticks)-1)/2])
}

func times(count int) string {
	if count == 1 {
		return "once"
	}
	return wording.Count(count, "time")
}

func quote(message string) string { return "The message was “" + message + "”." }

func capital(text string) string {
	if text[0] >= 'a' && text[0] <= 'z' {
		return strings.ToUpper(text[:1]) + text[1:]
	}
	return text
}

func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// fewest is how many matches make a mean worth comparing.
const fewest = 4

// A spread is a mean that knows how sure it is.
type spread struct {
	mean
	squares float64
}

func (s *spread) add(x float64) {
	s.mean.add(x, 1)
	s.squares += x * x
}

// above is how many standard errors one mean lies above another, or 0 if there are too few matches to tell.
func (s spread) above(other spread) float64 {
	if min(s.count, other.count) < fewest {
		return 0
	}
	variance := func(s spread) float64 { return max(s.squares/s.count-s.value()*s.value(), 0) / (s.count - 1) }
	rounding := 1e-6 * max(math.Abs(s.value()), math.Abs(other.value()), 1e-100)
	return (s.value() - other.value()) / max(math.Sqrt(variance(s)+variance(other)), rounding)
}
