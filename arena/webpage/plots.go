package webpage

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats/scalar"

	"grimoire/arena/tournament"
	"grimoire/assets/tunable"
)

// An axis is the range of numbers along a side of a chart.
type axis struct{ low, high float64 }

func (a axis) holding(value float64) axis { return axis{min(a.low, value), max(a.high, value)} }

func (a axis) padded() axis {
	room := cmp.Or((a.high-a.low)/20, 1)
	return axis{a.low - room, a.high + room}
}

func (a axis) place(value float64) percent {
	if a.high <= a.low {
		return 50
	}
	return percent(100 * (value - a.low) / (a.high - a.low))
}

type notch struct {
	At    percent
	Label string
}

// notches are a few round numbers, no nearer together than some step.
func (a axis) notches(least float64) (notches []notch) {
	const most = 6
	step := math.Pow10(int(math.Floor(math.Log10(max((a.high-a.low)/most, least)))))
	for _, factor := range []float64{2, 2.5, 2} {
		if (a.high-a.low)/step > most {
			step *= factor
		}
	}
	for i := range most + 1 {
		if value := scalar.Round((math.Ceil(a.low/step)+float64(i))*step, 9); value <= a.high {
			notches = append(notches, notch{a.place(value), strconv.FormatFloat(value, 'f', -1, 64)})
		}
	}
	return notches
}

// A plot is a chart of lines. Its places count from the bottom left.
type plot struct {
	Title, Note, Across string
	Xs, Ys              []notch
	Lines               []plotLine
	// Band, unless it is empty, has the corners of an area of doubt.
	Band string
}

type plotLine struct {
	livery
	// Name is empty if the line needs none. LabelAt is the height at which it is written.
	Name    string
	LabelAt percent
	Points  string
}

type point struct{ x, y float64 }

func pointsText(points []point, across, up axis) string {
	var text strings.Builder
	for _, p := range points {
		fmt.Fprintf(&text, "%s,%s ", across.place(p.x), 100-up.place(p.y))
	}
	return text.String()
}

const finestNotch = 1e-6

// historyPlots has the ratings of the leaders over time, unless too few matches have been played.
func historyPlots(r *results) []plot {
	const mostLines = 12
	moments := r.History[len(r.History)/12:] // the first wild guesses would flatten the rest
	if len(moments) < 2 {
		return nil
	}
	across, up := axis{float64(moments[0].Matches), float64(moments[len(moments)-1].Matches)}, axis{}
	var followed []entrant
	var courses [][]point
	for _, e := range r.Entrants {
		var course []point
		for _, moment := range moments {
			if e.Rated == e.Player && e.Rated < len(moment.Values) && !math.IsNaN(moment.Values[e.Rated]) {
				course = append(course, point{float64(moment.Matches), moment.Values[e.Rated]})
			}
		}
		if len(course) > 0 && len(followed) < mostLines {
			followed = append(followed, e)
			courses = append(courses, course)
		}
	}
	for _, p := range slices.Concat(courses...) {
		up = up.holding(p.y)
	}
	up = up.padded()
	p := plot{
		Title: "Ratings over time", Note: "Points a match above the average.", Across: "matches played",
		Xs: across.notches(1), Ys: up.notches(finestNotch),
	}
	for i, course := range courses {
		p.Lines = append(p.Lines, plotLine{
			followed[i].livery, followed[i].Name, up.place(course[len(course)-1].y), pointsText(course, across, up),
		})
	}
	spreadLabels(p.Lines)
	return []plot{p}
}

// spreadLabels moves labels apart, and keeps them beside the plot.
func spreadLabels(lines []plotLine) {
	const gap = 6
	slices.SortStableFunc(lines, func(a, b plotLine) int { return cmp.Compare(a.LabelAt, b.LabelAt) })
	for i := 1; i < len(lines); i++ {
		lines[i].LabelAt = max(lines[i].LabelAt, lines[i-1].LabelAt+gap)
	}
	ceiling := percent(100)
	for i := range slices.Backward(lines) {
		lines[i].LabelAt = min(lines[i].LabelAt, ceiling)
		ceiling = lines[i].LabelAt - gap
	}
}

// tuningPlots has the curve of each parameter of a tuning.
func tuningPlots(r *tournament.Report) (plots []plot) {
	if r.Findings == nil {
		return nil
	}
	for _, f := range r.Findings.Params {
		var middle, upper, lower []point
		low, high := r.Findings.Span()
		across, up := axis{f.Least, f.Most}, axis{low, high}.padded()
		for _, spot := range f.Spots {
			middle = append(middle, point{spot.Value, spot.Points})
			upper = append(upper, point{spot.Value, min(spot.Points+spot.Reach, up.high)})
			lower = append(lower, point{spot.Value, max(spot.Points-spot.Reach, up.low)})
		}
		if len(middle) == 0 {
			continue
		}
		slices.Reverse(lower)
		plots = append(plots, plot{
			Title: f.Name, Across: f.Name, Xs: across.notches(finestNotch), Ys: up.notches(finestNotch),
			Note: fmt.Sprintf("Points a match. The usual value is %s and the best is %s. Effect: %s.",
				tunable.Format(f.Usual), tunable.Format(f.Best), f.Effect()),
			Lines: []plotLine{{livery: liveryOf(1), Points: pointsText(middle, across, up)}},
			Band:  pointsText(append(upper, lower...), across, up),
		})
	}
	return plots
}
