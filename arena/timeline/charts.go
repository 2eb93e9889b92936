package timeline

import (
	"slices"
	"sort"

	"grimoire/arena/event"
)

// A Chart is one of a bot's own figures, from draw.chart.
type Chart struct {
	Seat int
	Name string
	// Points has one for each tick in which it was given, in order.
	Points []ChartPoint
}

// A ChartPoint is the mean of the numbers that a chart was given in one tick.
type ChartPoint struct {
	Tick, count int32
	Value       float64
}

// At returns the latest figure up to the end of a tick.
func (c *Chart) At(tick int) (value float64, found bool) {
	after := sort.Search(len(c.Points), func(i int) bool { return int(c.Points[i].Tick) > tick })
	if after == 0 {
		return 0, false
	}
	return c.Points[after-1].Value, true
}

func (t *Timeline) noteChart(e *event.Event) {
	const mostCharts, greatest = 16 * event.MaxCharts, 1e30
	number, isFinite := e.ChartedNumber()
	i := slices.IndexFunc(t.Charts, func(c Chart) bool { return c.Seat == e.Seat && c.Name == e.Text })
	if !isFinite || i < 0 && (len(t.Charts) == mostCharts || len(e.Text) > event.MaxChartNameBytes) {
		return
	}
	if i < 0 {
		i = len(t.Charts)
		t.Charts = append(t.Charts, Chart{Seat: e.Seat, Name: e.Text})
	}
	c, tick := &t.Charts[i], int32(max(t.last.Tick, 0))
	if len(c.Points) == 0 || c.Points[len(c.Points)-1].Tick != tick {
		c.Points = append(c.Points, ChartPoint{Tick: tick})
	}
	point := &c.Points[len(c.Points)-1]
	point.count++
	point.Value += (min(max(number, -greatest), greatest) - point.Value) / float64(point.count)
}
