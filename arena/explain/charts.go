package explain

import (
	"cmp"
	"math"
	"slices"

	"grimoire/arena/event"
)

// maxFigure is the greatest size of a charted figure, so that no sum overflows. Greater ones count as this.
const maxFigure = 1e30

// A mean is a sum on its way to an average.
type mean struct{ sum, count float64 }

func (m *mean) add(sum, count float64) {
	m.sum += sum
	m.count += count
}

// value is 0 if nothing was counted.
func (m mean) value() float64 {
	if m.count == 0 {
		return 0
	}
	return m.sum / m.count
}

type chartWatch struct {
	charted
	all   mean
	spans [maxSamples]mean
}

func (s *seatWatch) chart(e *event.Event, seen sighting) {
	number, isFinite := e.ChartedNumber()
	number = min(max(number, -maxFigure), maxFigure)
	i := slices.IndexFunc(s.charts, func(c chartWatch) bool { return c.name == e.Text })
	if !isFinite || i < 0 && (len(s.charts) == event.MaxCharts || len(e.Text) > event.MaxChartNameBytes) {
		return
	}
	if i < 0 {
		i = len(s.charts)
		first := charted{sighting: seen, name: e.Text, least: number, most: number, stride: 1}
		s.charts = append(s.charts, chartWatch{charted: first})
	}
	c := &s.charts[i]
	if number > c.most {
		c.most, c.sighting = number, seen
	}
	c.least = min(c.least, number)
	c.last = number
	c.all.add(number, 1)
	for seen.tick >= c.stride*maxSamples {
		var merged [maxSamples]mean
		for i, span := range c.spans {
			merged[i/2].add(span.sum, span.count)
		}
		c.spans, c.stride = merged, 2*c.stride
	}
	c.spans[seen.tick/c.stride].add(number, 1)
}

func (c *chartWatch) finish() charted {
	c.mean = min(max(c.all.value(), c.least), c.most)
	for i, span := range c.spans {
		for span.count > 0 && len(c.samples) <= i {
			c.samples = append(c.samples, math.NaN())
		}
		if span.count > 0 {
			c.samples[i] = span.value()
		}
	}
	return c.charted
}

// A Chart is one of the bot's own figures, from draw.chart. Its Value is the mean of the matches' means,
// and each of its moments is where it was greatest.
type Chart struct {
	Figure
	Least, Most float64
	// Last is the mean of each match's last figure.
	Last float64
	// Lost is its course in the matches that the bot lost, and Other in the rest. Either may be empty.
	Lost, Other Course
}

// A Course is a chart's mean over the ticks of some matches.
type Course struct {
	Matches int
	Mean    float64
	Points  []Point
}

// A Point is the mean, about a tick, of the matches that had a figure then.
type Point struct {
	Tick    int     `json:"tick"`
	Value   float64 `json:"value"`
	Matches int     `json:"matches"`
}

// A chartTally gathers one chart from every match.
type chartTally struct {
	Chart
	last    mean
	courses []charted // follows Moments
}

func (t *chartTally) add(c charted, moment Moment) {
	if len(t.Moments) == 0 {
		t.Least, t.Most = c.least, c.most
	}
	t.Least = min(t.Least, c.least)
	t.Most = max(t.Most, c.most)
	t.last.add(c.last, 1)
	c.samples = slices.Clone(c.samples)
	t.courses = append(t.courses, c)
	t.Moments = append(t.Moments, moment)
}

func (t *chartTally) finish() Chart {
	t.Count = len(t.Moments)
	t.Last = t.last.value()
	t.Lost = t.course(true)
	t.Other = t.course(false)
	t.Value = (t.Lost.Mean*float64(t.Lost.Matches) + t.Other.Mean*float64(t.Other.Matches)) / float64(t.Count)
	return t.Chart
}

// course uses the stride of the longest match, so that both courses have the same ticks.
func (t *chartTally) course(lost bool) Course {
	stride := slices.MaxFunc(t.courses, func(a, b charted) int { return cmp.Compare(a.stride, b.stride) }).stride
	var all mean
	var spans [maxSamples]mean
	for i, c := range t.courses {
		if t.Moments[i].Lost != lost {
			continue
		}
		all.add(c.mean, 1)
		var own [maxSamples]mean
		for i, sample := range c.samples {
			if !math.IsNaN(sample) {
				own[i*c.stride/stride].add(sample, 1)
			}
		}
		for i, span := range own {
			spans[i].add(span.value(), min(span.count, 1))
		}
	}
	course := Course{Matches: int(all.count), Mean: all.value()}
	for i, span := range spans {
		if span.count > 0 {
			course.Points = append(course.Points, Point{i*stride + stride/2, span.value(), int(span.count)})
		}
	}
	return course
}
