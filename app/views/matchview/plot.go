package matchview

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/arena/event"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
	"grimoire/editor/ui"
)

const (
	// mostLanes is how many seats have a row of their own.
	mostLanes = 8
	// plotDensity is the pixels of a plot's picture in a point.
	plotDensity = 2
	// leadHeight is that of the strip which shows who leads, in points.
	leadHeight = 3
)

// A plot is a chart of one match, laid out in a box. It is made again only when what it shows changes.
type plot struct {
	plotKey
	chart chart
	// lines is nil in a chart of lanes. Their values run from least to most.
	lines       []line
	least, most float64
	// rows lists the seats that are named beside it, from the top.
	rows    []int
	picture *image.RGBA
	marks   []mark
	// zoneFrom is the tick in which the zone takes its first ring, or -1.
	zoneFrom int
}

type plotKey struct {
	timeline     *timeline.Timeline
	ticks, turns int
	track        ui.Box
	colours      render.Colours
	isLight      bool
}

func newPlot(key plotKey, shown chart) *plot {
	p := &plot{plotKey: key, chart: shown, zoneFrom: -1}
	p.picture = image.NewRGBA(image.Rect(0, 0, plotDensity*int(key.track.Width), plotDensity*int(key.track.Height)))
	c := &paint.Canvas{Image: p.picture, Scale: plotDensity, Density: plotDensity}
	if shown.lines == nil {
		for seat, life := range p.timeline.Life {
			if slices.Max(life[p.timeline.First():]) > 0 { // a situation may start with a seat already out
				p.rows = append(p.rows, seat)
			}
		}
		p.paintLanes(c)
	} else {
		p.lines = shown.lines()
		p.findRange()
		p.chooseRows()
		p.paintKills(c)
		p.paintLead(c)
		p.paintLines(c)
	}
	p.findMarks()
	return p
}

// length is how many ticks the track stands for. A situation's match starts at its own.
func (p *plot) length() int { return max(p.ticks-p.timeline.First(), 1) }

func (p *plot) xOf(position float64) float32 {
	return p.track.X + p.track.Width*float32(position-float64(p.timeline.First()))/float32(p.length())
}

// tickAt keeps within the match.
func (p *plot) tickAt(x float32) int {
	along := math.Round(float64((x - p.track.X) / p.track.Width * float32(p.length())))
	return min(p.timeline.First()+max(int(along), 0), p.ticks)
}

// eachColumn visits the columns of the picture's pixels. Their places are in points from its left.
func (p *plot) eachColumn(visit func(left, right float64, tick int)) {
	for x := range p.picture.Rect.Dx() {
		left, right := float64(x)/plotDensity, float64(x+1)/plotDensity
		visit(left, right, p.tickAt(p.track.X+float32(left)))
	}
}

// row is the band across the track that a seat's name, and any lane, lies in.
func (p *plot) row(index int) ui.Box {
	box := p.track
	box.Height = min(p.track.Height/float32(len(p.rows)), 2.4*ui.Em())
	if p.lines != nil {
		box.Height = min(box.Height, 1.25*ui.Em())
	}
	box.Y += (p.track.Height-box.Height*float32(len(p.rows)))/2 + box.Height*float32(index)
	return box
}

// laneOf is the row of a seat that has one.
func (p *plot) laneOf(seat int) ui.Box { return p.row(slices.Index(p.rows, seat)) }

// rowAt returns the seat whose row a position is in.
func (p *plot) rowAt(at fyne.Position) (seat int, found bool) {
	for i, seat := range p.rows {
		if row := p.row(i); at.Y >= row.Y && at.Y < row.Bottom() {
			return seat, true
		}
	}
	return 0, false
}

func (p *plot) inkOf(seat int) color.NRGBA { return ui.Legible(p.colours.Of(seat)) }

func area(left, top, right, bottom float64) paint.Rect {
	return paint.Rect{Min: paint.Vec{X: left, Y: top}, Max: paint.Vec{X: right, Y: bottom}}
}

// paintLanes fills each seat's lane as high as its life, for as long as it lives.
func (p *plot) paintLanes(c *paint.Canvas) {
	most := int32(1)
	for _, life := range p.timeline.Life {
		most = max(most, slices.Max(life))
	}
	for i, seat := range p.rows {
		life, lane, ink := p.timeline.Life[seat], p.row(i), p.inkOf(seat)
		lane = lane.Inset(0, float32(int(lane.Height/10+0.5)))
		top, bottom := float64(lane.Y-p.track.Y), float64(lane.Bottom()-p.track.Y)
		p.eachColumn(func(left, right float64, tick int) {
			if life[tick] > 0 {
				height := max((bottom-top)*float64(life[tick])/float64(most), 1)
				c.Fill(area(left, top, right, bottom), paint.Fade(ink, 0.2))
				c.Fill(area(left, bottom-height, right, bottom), ink)
			}
		})
	}
}

func (p *plot) findRange() {
	for _, l := range p.lines {
		p.eachColumn(func(_, _ float64, tick int) {
			value, _ := l.at(tick)
			p.least = min(p.least, value)
			p.most = max(p.most, value)
		})
	}
}

// chooseRows names every line if there is room, and otherwise the user's own and those that end highest.
func (p *plot) chooseRows() {
	rank := func(l line) float64 {
		if p.colours.IsMine(l.seat) {
			return math.Inf(1)
		}
		value, _ := l.at(p.ticks)
		return value
	}
	best := slices.Clone(p.lines)
	slices.SortStableFunc(best, func(a, b line) int { return cmp.Compare(rank(b), rank(a)) })
	for _, l := range best[:min(len(best), mostLanes)] {
		p.rows = append(p.rows, l.seat)
	}
	slices.Sort(p.rows)
}

// heightOf is how far below the top of the track a value lies.
func (p *plot) heightOf(value float64) float64 {
	const above, below = leadHeight + 6, 4
	share := (value - p.least) / cmp.Or(p.most-p.least, 1)
	return above + (1-share)*(float64(p.track.Height)-above-below)
}

// valueOf is that of a seat's line in a tick.
func (p *plot) valueOf(seat, tick int) (value float64, found bool) {
	if i := slices.IndexFunc(p.lines, func(l line) bool { return l.seat == seat }); i >= 0 {
		return p.lines[i].at(tick)
	}
	return 0, false
}

// paintLines draws the user's own last, and boldest.
func (p *plot) paintLines(c *paint.Canvas) {
	draw := func(l line, width float64) {
		ink := p.inkOf(l.seat)
		var last *paint.Vec
		for x := range int(p.track.Width) + 1 {
			value, found := l.at(p.tickAt(p.track.X + float32(x)))
			if !found {
				last = nil
				continue
			}
			at := paint.Vec{X: float64(x), Y: p.heightOf(value)}
			c.Line(*cmp.Or(last, &at), at, width, ink)
			last = &at
		}
	}
	for _, l := range slices.Backward(p.lines) {
		draw(l, 1.8)
	}
	for _, l := range p.lines {
		if p.colours.IsMine(l.seat) {
			draw(l, 2.6)
		}
	}
}

// leaderIn returns the seat whose line is highest in a tick, if only one's is.
func (p *plot) leaderIn(tick int) (seat int, found bool) {
	best := math.Inf(-1)
	for _, l := range p.lines {
		if value, _ := l.at(tick); value >= best {
			seat = l.seat
			found = value > best
			best = value
		}
	}
	return seat, found && p.chart.isScore
}

// paintLead washes the chart in the colour of whoever leads, under a strip of it.
func (p *plot) paintLead(c *paint.Canvas) {
	p.eachColumn(func(left, right float64, tick int) {
		if seat, found := p.leaderIn(tick); found {
			value, _ := p.valueOf(seat, tick)
			c.Fill(area(left, 0, right, leadHeight), p.inkOf(seat))
			c.Fill(area(left, p.heightOf(value), right, float64(p.track.Height)), paint.Fade(p.inkOf(seat), 0.13))
		}
	})
}

// paintKills stands bars behind the lines where the fighting is.
func (p *plot) paintKills(c *paint.Canvas) {
	const barWidth, fewest = 5, 3
	kills := make([]int, int(p.track.Width)/barWidth+1)
	for _, entry := range p.timeline.StoryFrom(p.timeline.First()) {
		if entry.Type == event.Killed {
			kills[min(int(p.xOf(float64(entry.Tick))-p.track.X)/barWidth, len(kills)-1)]++
		}
	}
	floor, most := float64(p.track.Height), float64(max(slices.Max(kills), fewest))
	for i, count := range kills {
		left := float64(i * barWidth)
		c.Fill(area(left, floor*(1-0.6*float64(count)/most), left+barWidth-1, floor), ui.Faded(ui.Muted, 0.3))
	}
}
