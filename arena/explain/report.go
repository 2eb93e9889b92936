package explain

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"grimoire/arena/event"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// A Report tells why one bot loses. A match is lost if the bot finished in any place but the first.
type Report struct {
	Bot           string
	Matches, Lost int
	// Missing counts the bot's matches that are left out, since they have no facts.
	Missing int
	// Points is the mean of a match, and Behind how far that is from the most that anyone took in it.
	Points, Behind float64
	// Findings has the worst first.
	Findings []Finding
	// Tables holds those that have any figures, in the order in which to show them.
	Tables []Table
	// Heat has one for each map on which it died.
	Heat   []Heat
	Charts []Chart
	// Other names the other version in a comparison, and Changes tell what differs from the old to the new.
	Other   string
	Changes []Change
}

// A Topic is a kind of figure. Packed facts hold the numbers of the first few.
type Topic int

// The topics.
const (
	// Deaths go by cause and killer together. They are those of the bot's bodies, and never of its helpers.
	Deaths Topic = iota
	// Losses are the helpers that were killed, by cause.
	Losses
	// Taken and Dealt are damage to bodies, by source.
	Taken
	Dealt
	// Faults and Errors go by line, and are named by their first message. Impossible orders go by reason.
	Faults
	Errors
	Impossible
	// Endings are the ways in which rivals won, in a game that has several.
	Endings
	storedTopics

	// Causes, Killers and Times are the deaths again: by cause alone, by killer alone, and by spans of ticks.
	Causes
	Killers
	Times
	// Unspent and Measures are the game's own.
	Unspent
	Measures
	// Maps and Rivals hold points a match. Their Count is of the matches lost there, or behind that rival.
	Maps
	Rivals
	// Charts is the topic of the figure of a Chart. It has no table.
	Charts
)

// A Table is the figures of one topic. The greatest come first, but for times and the game's own measures.
type Table struct {
	Topic Topic
	Title string
	// Counts says what a figure's Count is of, and Unit what its Value is. Either is empty if it is not worth showing.
	Counts, Unit string
	// Compares says that the figures' Rivals is known.
	Compares bool
	Figures  []Figure
}

// A Figure is one number of a report, and the matches behind it.
type Figure struct {
	Topic Topic
	// Name is the cause, source, message, reason, measure, map or rival.
	Name string
	// Killer is set in Deaths, unless nobody is to blame.
	Killer string
	// Place is in the bot's own files, as the tournament holds them.
	Place source.Place
	// Count is the total of all the matches.
	Count int
	// Value is the bot's, for a match, and Rivals the same for its average rival in the same matches.
	Value, Rivals float64
	// IsShare says that those run from 0 to 1, and are shown as percentages.
	IsShare bool
	// Moments has one for each match in which it arose, in order.
	Moments []Moment

	moreIsWorse bool
}

// A Moment is where to look to see a figure.
type Moment struct {
	// Match counts from 0. Tick is the one during which it happened, or first did.
	Match, Tick int
	Seat        int
	// Entity is the one concerned, or 0.
	Entity event.ID
	Place  source.Place
	// Value is the figure in this match alone.
	Value float64
	// Behind is how many points fewer the bot took than the best at the table.
	Behind int
	Lost   bool
}

// stake is what a match counts for in ranking the findings. A loss on a tiebreak counts a little.
func (m Moment) stake() float64 {
	if !m.Lost {
		return 0
	}
	return max(float64(m.Behind), 0.25)
}

// A Finding is a weakness. It tells what goes with losing, which need not be its cause.
type Finding struct {
	// Text is one sentence, and Detail a few more, or none.
	Text, Detail string
	// Weight, from 0 to 1, is how far the bot stands out from its rivals in this,
	// with each match counting for as many points as the bot was behind in it.
	Weight float64
	// Figure holds only the moments that show the weakness, and Example is the one that shows it best.
	Figure  Figure
	Example Moment
}

// Heat is where a bot died on one map, or on all the generated ones together.
type Heat struct {
	Name string
	// Map is nil for generated maps.
	Map           *gamemap.Map
	Width, Height int
	// Tiles has the deadliest first.
	Tiles []HotTile
}

// A HotTile has a moment for each death on it.
type HotTile struct {
	At      grid.Point
	Moments []Moment
}

// Table returns that of a topic, which has no figures if the report lacks it.
func (r *Report) Table(topic Topic) Table {
	for _, table := range r.Tables {
		if table.Topic == topic {
			return table
		}
	}
	return Table{Topic: topic}
}

// Summary is a sentence or two to head the report.
func (r *Report) Summary() string {
	var summary string
	switch {
	case r.Matches == 0:
		summary = r.Bot + " has no match to explain yet."
	case r.Lost == 0:
		summary = fmt.Sprintf("%s lost none of its %s.", r.Bot, wording.Count(r.Matches, "match"))
	case r.Behind == 0:
		summary = fmt.Sprintf("%s lost %d of %s, though it took as many points as the best at its table.",
			r.Bot, r.Lost, wording.Count(r.Matches, "match"))
	default:
		summary = fmt.Sprintf("%s lost %d of %s. It took %s points a match, %s fewer than the best at its table.",
			r.Bot, r.Lost, wording.Count(r.Matches, "match"), Number(r.Points), Number(r.Behind))
	}
	if r.Missing > 0 && r.Matches > 0 {
		summary += fmt.Sprintf(" That leaves out %s.", wording.Count(r.Missing, "match"))
	}
	return summary
}

// Label names a figure among the others of its table.
func (f *Figure) Label() string {
	switch {
	case f.Killer != "":
		return f.Name + ", by " + f.Killer
	case f.Place.File != "":
		return f.Place.String() + ": " + f.Name
	}
	return f.Name
}

// Format writes the figure's Value or Rivals, or that of one of its moments.
func (f *Figure) Format(value float64) string {
	if f.IsShare {
		return percent(value)
	}
	return Number(value)
}

// Number writes a mean to two or three figures.
func Number(x float64) string {
	switch size := math.Abs(x); {
	case size >= 1e9:
		return strconv.FormatFloat(x, 'g', 3, 64)
	case size >= 100:
		return strconv.FormatFloat(x, 'f', 0, 64)
	case size >= 0.995 && size < 1.05: // so that a plural can follow
		return strconv.FormatFloat(x, 'f', 1, 64)
	case size >= 1:
		return strings.TrimSuffix(strconv.FormatFloat(x, 'f', 1, 64), ".0")
	}
	return strconv.FormatFloat(x+0, 'g', 2, 64) // adding turns -0 into 0
}

func percent(share float64) string {
	if share > 0 && share < 0.1 {
		return Number(max(math.Round(1000*share), 1)/10) + "%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}
