package whyview

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"grimoire/arena/explain"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

var centredTiny = ui.Style{Ink: ui.Muted, Size: -2, Align: fyne.TextAlignCenter}

// drawTimes draws a histogram of the ticks in which the bot died.
func (p *Page) drawTimes(pen *pen, table explain.Table) {
	header := pen.row(2)
	header.WriteRight("by tick", ui.Style{Ink: ui.Faint, Size: -2})
	pen.title(header, table.Title)
	labels, plot, axis := pen.next(1.3), pen.next(4.6), pen.next(1.4)
	most := slices.MaxFunc(table.Figures, func(a, b explain.Figure) int { return a.Count - b.Count }).Count
	width := plot.Width / float32(len(table.Figures))
	for i, f := range table.Figures {
		x, height := plot.X+float32(i)*width, plot.Height*float32(f.Count)/float32(most)
		if f.Count > 0 {
			bar := ui.NewBox(x+2, plot.Bottom()-max(height, 2), width-4, max(height, 2))
			pen.Paint(bar, ui.Faded(ui.Danger, 0.5+0.5*float32(f.Count)/float32(most)), 2)
			pen.Text(ui.NewBox(x-3, bar.Y-labels.Height, width+6, labels.Height), strconv.Itoa(f.Count), centredTiny)
		}
		from, _, _ := strings.Cut(strings.TrimPrefix(f.Name, "ticks "), "-")
		if i%2 == 0 || width > 3*ui.Em() {
			pen.Text(ui.NewBox(x+2, axis.Y+2, 2*width, axis.Height), from, ui.Style{Ink: ui.Faint, Size: -2})
		}
		pen.link(ui.NewBox(x, labels.Y, width, plot.Bottom()-labels.Y+2), p.leadOf(p.report, f),
			wording.Count(f.Count, "death")+" in "+f.Name)
	}
	pen.Fill(ui.NewBox(plot.X, plot.Bottom(), plot.Width, 1), ui.Line, 0)
}

// A curve is the course of a bot's own figure in some of its matches.
type curve struct {
	explain.Course
	name string
	ink  ui.Ink
	lead Lead
}

func (p *Page) curvesOf(chart explain.Chart) (curves []curve) {
	add := func(name string, course explain.Course, ink ui.Ink, isLost bool) {
		f := chart.Figure
		f.Moments = slices.DeleteFunc(slices.Clone(f.Moments), func(m explain.Moment) bool {
			return m.Lost != isLost
		})
		if len(course.Points) > 0 {
			about := fmt.Sprintf("%s: “%s” in %s matches.", p.report.Bot, chart.Name, name)
			curves = append(curves, curve{course, name, ink, p.lead(about, f)})
		}
	}
	add("lost", chart.Lost, ui.Danger, true)
	add("other", chart.Other, ui.Info, false)
	return curves
}

// drawChart draws one of the bot's own figures over time, in the matches that it lost and in the others.
func (p *Page) drawChart(pen *pen, chart explain.Chart) {
	header, curves := pen.row(2), p.curvesOf(chart)
	header.WriteRight("its own figure, by tick", ui.Style{Ink: ui.Faint, Size: -2})
	pen.title(header, chart.Name)
	pen.next(0.4)
	area, axis := ui.NewCells(pen.Drawing, pen.next(6)), pen.next(1.5)
	low, high, lastTick := 0.0, math.Inf(-1), 1
	for _, c := range curves {
		for _, point := range c.Points {
			low = min(low, point.Value)
			high = max(high, point.Value)
			lastTick = max(lastTick, point.Tick)
		}
	}
	if high <= low {
		high = low + 1
	}
	labels, plot := area.Take(2.8), area.Inset(3, 0)
	y := func(value float64) float32 { return plot.Bottom() - plot.Height*float32((value-low)/(high-low)) }
	faint := ui.Style{Ink: ui.Faint, Size: -2, Align: fyne.TextAlignTrailing}
	for _, value := range []float64{low, (low + high) / 2, high} {
		pen.Fill(ui.NewBox(plot.X, float32(int(y(value))), plot.Width, 1), ui.Line, 0)
		pen.Text(ui.NewBox(labels.X, y(value)-8, labels.Width, 16), explain.Number(value), faint)
	}
	axis.X, axis.Width = plot.X, plot.Width
	pen.Text(axis, "0", ui.Style{Ink: ui.Faint, Size: -2})
	pen.Text(axis, strconv.Itoa(lastTick), faint)
	legend := pen.row(1.6)
	for _, c := range curves {
		p.drawCurve(pen, c, func(point explain.Point) fyne.Position {
			return fyne.NewPos(plot.X+plot.Width*float32(point.Tick)/float32(lastTick), y(point.Value))
		})
		box := legend.Box
		pen.Fill(legend.Take(0.6).Square(8), c.ink, 4)
		legend.Write(fmt.Sprintf("%s in %s", explain.Number(c.Mean), wording.Count(c.Matches, c.name+" match")), small)
		box.Width = legend.X - box.X - 6
		pen.link(box.Inset(-4, 0), c.lead, "Its mean. Click for the matches, where it was greatest.")
		legend.Skip(8)
	}
}

func (p *Page) drawCurve(pen *pen, c curve, place func(explain.Point) fyne.Position) {
	for i, point := range c.Points {
		at := place(point)
		pen.Line(place(c.Points[max(i-1, 0)]), at, 1.5, theme.Color(c.ink))
		dot := ui.NewBox(at.X, at.Y, 0, 0)
		pen.Fill(dot.Square(4), c.ink, 2)
		lead := c.lead
		lead.About = fmt.Sprintf("%s, at tick %d.", strings.TrimSuffix(lead.About, "."), point.Tick)
		lead.atTick = &point.Tick
		pen.link(dot.Square(12), lead, fmt.Sprintf("%s about tick %d, in %s", explain.Number(point.Value), point.Tick,
			wording.Count(point.Matches, c.name+" match")))
	}
}
