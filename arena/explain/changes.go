package explain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// A Change is a figure that clearly differs between two versions of a bot.
type Change struct {
	Text string
	// Old and New lead to each version's matches. One has no moments if it never arose there.
	Old, New Figure
	// Better and Worse are both false for a chart, whose meaning only its author knows.
	Better, Worse bool

	// sureness is in standard errors.
	sureness float64
}

const maxChanges = 12

// changeWords put a figure's name into a sentence. Topics that only split another's figures have none.
var changeWords = map[Topic]string{
	Errors: "Errors a match (%s)", Faults: "Faults a match (%s)", Impossible: "Impossible orders a match (%s)",
	Causes: "Deaths a match (%s)", Endings: "The share of matches that a rival won %s",
	Taken: "Damage taken a match (%s)", Dealt: "Damage dealt a match (%s)",
	Unspent: "%s", Measures: "%s", Maps: "Points a match on %s", Charts: "Its own figure “%s”",
}

// Compare tells both reports what changed from the old version to the new, the surest first.
func Compare(old, newer *Report) {
	var changes []Change
	before, after := old.comparable(), newer.comparable()
	for key, f := range after {
		if _, found := before[key]; !found {
			before[key] = f.absent()
		}
	}
	for key, was := range before {
		now, found := after[key]
		if !found {
			now = was.absent()
		}
		c := Change{Old: was, New: now, sureness: math.Abs(now.spread(newer).above(was.spread(old)))}
		if c.sureness >= clearGap && now.Format(now.Value) != was.Format(was.Value) {
			c.word()
			changes = append(changes, c)
		}
	}
	isBug := func(c Change) int {
		if c.New.Topic == Faults || c.New.Topic == Errors {
			return 1
		}
		return 0
	}
	slices.SortFunc(changes, func(a, b Change) int {
		return cmp.Or(isBug(b)-isBug(a), cmp.Compare(b.sureness, a.sureness), cmp.Compare(a.Text, b.Text))
	})
	changes = changes[:min(len(changes), maxChanges)]
	old.Other, old.Changes = newer.Bot, changes
	newer.Other, newer.Changes = old.Bot, changes
}

// comparable knows a fault or an error by its file and message, since an edit moves lines.
func (r *Report) comparable() map[tallyKey]Figure {
	figures := map[tallyKey]Figure{}
	add := func(f Figure) {
		key := tallyKey{topic: f.Topic, label: label{name: f.Name}}
		if f.Topic == Faults || f.Topic == Errors {
			key.name = generalise(f.Name)
			key.place.File = f.Place.File
		}
		if same, found := figures[key]; found {
			f = same.joined(f)
		}
		figures[key] = f
	}
	for _, table := range r.Tables {
		// With one map, its points are the verdict's business.
		if changeWords[table.Topic] != "" && (table.Topic != Maps || len(table.Figures) > 1) {
			for _, f := range table.Figures {
				add(f)
			}
		}
	}
	for _, chart := range r.Charts {
		add(chart.Figure)
	}
	return figures
}

func (f Figure) joined(other Figure) Figure {
	all := slices.Concat(f.Moments, other.Moments)
	slices.SortStableFunc(all, func(a, b Moment) int { return a.Match - b.Match })
	f.Count += other.Count
	f.Value += other.Value
	f.Moments = nil
	for _, m := range all {
		f.Moments = addMoment(f.Moments, m)
	}
	return f
}

// absent is a figure as a bot has it that never gave rise to it.
func (f Figure) absent() Figure {
	return Figure{Topic: f.Topic, Name: f.Name, Place: f.Place, IsShare: f.IsShare, moreIsWorse: f.moreIsWorse}
}

func (f Figure) spread(r *Report) (s spread) {
	for _, m := range f.Moments {
		s.add(m.Value)
	}
	if f.Topic < storedTopics || f.Topic == Causes { // a match without it had none
		s.count = float64(r.Matches)
	}
	return s
}

func (c *Change) word() {
	f := c.New
	subject, verb := fmt.Sprintf(changeWords[f.Topic], f.Label()), "rose"
	if f.Value < c.Old.Value {
		verb = "fell"
	}
	f.IsShare = f.IsShare || f.Topic == Endings
	c.Text = fmt.Sprintf("%s %s from %s to %s.", capital(subject), verb, f.Format(c.Old.Value), f.Format(f.Value))
	if f.Topic != Charts {
		c.Worse = f.worseBy(f.Value, c.Old.Value) > 0
		c.Better = !c.Worse
	}
}
