package tournamentview

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/tournament"
	"grimoire/arena/tournament/rating"
	"grimoire/editor/ui"
)

// mostLines is how many of the leaders the chart follows.
const mostLines = 16

// A history charts the ratings over time.
type history struct {
	view  *View
	chart *ui.Chart
	// The lines are drawn again only for another report, size or set of colours.
	colours   render.Colours
	report    *tournament.Report
	size      fyne.Size
	lines     image.Image
	low, high float64
}

func newHistory(v *View) fyne.CanvasObject {
	h := &history{view: v}
	h.chart = ui.NewChart(0, 6, h.draw)
	h.chart.Tip = h.tip
	h.chart.OnPick = func(at fyne.Position) {
		if i := h.momentAt(at); i >= 0 {
			filter := tournament.All
			if i > 0 {
				filter.From = h.moments()[i-1].Matches
			}
			v.matches.show(filter)
		}
	}
	return ui.Column(0, ui.Pad(7, 6, ui.NewLabel("POINTS A MATCH ABOVE THE AVERAGE, OVER TIME", ui.Caption)),
		ui.Grow(h.chart))
}

func (h *history) plot() ui.Box {
	size := h.chart.Size()
	return ui.Box{X: 3.6 * ui.Em(), Y: 6, Width: size.Width - 12*ui.Em(), Height: size.Height - 6 - 1.9*ui.Em()}
}

func (h *history) followed() []*tournament.Standing {
	played := slices.DeleteFunc(slices.Clone(h.view.report.Standings), func(s *tournament.Standing) bool {
		return s.Matches == 0 || s.Rated != s.Player
	})
	return played[:min(len(played), mostLines)]
}

func valueAt(moment rating.Moment, s *tournament.Standing) (_ float64, known bool) {
	if s.Rated >= len(moment.Values) {
		return 0, false
	}
	return moment.Values[s.Rated], !math.IsNaN(moment.Values[s.Rated])
}

func (h *history) x(matches int) float32 {
	moments := h.moments()
	return float32(matches-moments[0].Matches) / float32(
		max(moments[len(moments)-1].Matches-moments[0].Matches, 1)) * h.plot().Width
}

func (h *history) y(value float64) float32 {
	return float32((h.high-value)/(h.high-h.low)) * h.plot().Height
}

// laterMoments leaves out the first few moments, whose wild guesses would flatten the rest.
func laterMoments(history []rating.Moment) []rating.Moment { return history[len(history)/12:] }

// chartRange holds every value of some standings' lines, with a little room above and below.
func chartRange(r *tournament.Report, followed []*tournament.Standing) (low, high float64) {
	low, high = -r.Span/100, r.Span/100
	for _, moment := range laterMoments(r.History) {
		for _, s := range followed {
			if value, known := valueAt(moment, s); known {
				low = min(low, value)
				high = max(high, value)
			}
		}
	}
	room := (high - low) / 20
	return low - room, high + room
}

func (h *history) moments() []rating.Moment { return laterMoments(h.view.report.History) }

func (h *history) drawLines() image.Image {
	const density = 2
	plot := h.plot()
	picture := image.NewRGBA(image.Rect(0, 0, density*int(plot.Width), density*int(plot.Height)))
	canvas := paint.Flat(picture)
	for _, s := range slices.Backward(h.followed()) {
		var last *paint.Vec
		for _, moment := range h.moments() {
			if value, known := valueAt(moment, s); known {
				at := paint.Vec{X: float64(density * h.x(moment.Matches)), Y: float64(density * h.y(value))}
				canvas.Line(*cmp.Or(last, &at), at, 2*density, ui.Legible(h.view.colourOf(s)))
				last = &at
			}
		}
	}
	return picture
}

func (h *history) draw(d *ui.Drawing, size fyne.Size) {
	r, plot, small := h.view.report, h.plot(), ui.Style{Ink: ui.Muted, Size: -2}
	if len(r.History) < 2 || plot.Width < 10 || plot.Height < 10 {
		d.Text(ui.Whole(size), "The chart begins after the second round.",
			ui.Style{Ink: ui.Faint, Align: fyne.TextAlignCenter})
		return
	}
	if r != h.report || size != h.size || h.view.colours != h.colours {
		h.low, h.high = chartRange(r, h.followed())
		h.lines = h.drawLines()
		h.size = size
		h.report = r
		h.colours = h.view.colours
	}
	step := ui.RoundStep((h.high - h.low) * float64(1.7*ui.Em()/plot.Height))
	for value := math.Ceil(h.low/step) * step; value <= h.high; value += step {
		y := plot.Y + h.y(value)
		d.Fill(ui.Box{X: plot.X, Y: float32(int(y)), Width: plot.Width, Height: 1}, ui.Line, 0)
		d.Text(ui.Box{Y: y - 10, Width: plot.X - 6, Height: 20}, r.Signed(value),
			ui.Style{Ink: ui.Muted, Size: -2, Align: fyne.TextAlignTrailing})
	}
	d.Image(plot, h.lines)
	axis := ui.Box{X: plot.X, Y: plot.Y + plot.Height, Width: plot.Width, Height: 1.7 * ui.Em()}
	d.Text(axis, "match "+strconv.Itoa(h.moments()[0].Matches), small)
	small.Align = fyne.TextAlignTrailing
	d.Text(axis, strconv.Itoa(r.History[len(r.History)-1].Matches), small)
	h.drawNames(d, plot)
}

// drawNames puts each by the end of its line, as far as they fit without touching.
func (h *history) drawNames(d *ui.Drawing, plot ui.Box) {
	height := ui.Em() + 1
	named := h.followed()
	named = named[:min(len(named), int(plot.Height/height)+1)]
	slices.SortStableFunc(named, func(a, b *tournament.Standing) int { return cmp.Compare(b.Value, a.Value) })
	above := plot.Y - height
	for i, s := range named {
		above = min(max(plot.Y+h.y(s.Value), above+height), plot.Y+plot.Height-float32(len(named)-1-i)*height)
		cells := ui.NewCells(d,
			ui.Box{X: plot.X + plot.Width + 6, Y: above - height/2, Width: 7.8 * ui.Em(), Height: height})
		cells.BotMark(cells.Take(0.6).Square(9), h.view.colours, s.Rated)
		cells.Write(s.Name, ui.Style{Size: -2})
	}
}

func (h *history) momentAt(at fyne.Position) int {
	if len(h.moments()) < 2 {
		return -1
	}
	return slices.IndexFunc(h.moments(), func(m rating.Moment) bool { return h.plot().X+h.x(m.Matches) >= at.X })
}

func (h *history) tip(at fyne.Position) string {
	i := h.momentAt(at)
	if i < 0 {
		return ""
	}
	moment := h.moments()[i]
	lines := []string{fmt.Sprintf("After %d matches", moment.Matches)}
	for _, s := range h.followed() {
		if value, known := valueAt(moment, s); known {
			lines = append(lines, s.Name+" "+h.view.report.Signed(value))
		}
	}
	return strings.Join(lines, "\n")
}
