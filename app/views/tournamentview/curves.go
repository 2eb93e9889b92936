package tournamentview

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"grimoire/arena/render/paint"
	"grimoire/arena/tournament"
	"grimoire/assets/tunable"
	"grimoire/editor/ui"
)

// curves is a tuning's page: a chart of points against each parameter, all on one scale.
type curves struct {
	view  *View
	sheet *ui.Sheet
	// pictures are drawn again only for other findings, or another size or theme.
	pictures map[string]image.Image
	drawnFor pictureKey
}

type pictureKey struct {
	findings *tournament.Findings
	width    float32
	ink      color.Color
}

func newCurves(v *View) *curves {
	c := &curves{view: v}
	c.sheet = ui.NewSheet(c.draw)
	c.sheet.Scroll = container.NewVScroll(c.sheet)
	return c
}

// byEffect puts those that matter first, and otherwise keeps their order, so that the charts seldom move.
func byEffect(params []tournament.Finding) []tournament.Finding {
	rank := map[bool]int{true: 0, false: 1}
	return slices.SortedStableFunc(slices.Values(params), func(a, b tournament.Finding) int {
		return cmp.Compare(rank[a.Matters], rank[b.Matters])
	})
}

func (c *curves) draw(d *ui.Drawing, width float32) (height float32) {
	const gap, leastWidth = 8, 16.5
	found, em := c.view.report.Findings, ui.Em()
	if key := (pictureKey{found, width, theme.Color(ui.Accent)}); key != c.drawnFor {
		c.pictures = map[string]image.Image{}
		c.drawnFor = key
	}
	columns := max(min(int(width/(leastWidth*em)), len(found.Params)), 1)
	if len(found.Params) == 4 && columns == 3 {
		columns = 2
	}
	cardWidth := (width - gap*float32(columns+1)) / float32(columns)
	card := ui.Box{Width: cardWidth, Height: max(min(cardWidth*0.5, 24*em), 9.6*em)}
	for i, p := range byEffect(found.Params) {
		card.X = gap + float32(i%columns)*(card.Width+gap)
		card.Y = gap + float32(i/columns)*(card.Height+gap)
		c.drawCard(d, card, p)
	}
	height = card.Bottom() + gap/2
	note := ui.Style{Ink: ui.Muted, Size: -2}
	for _, line := range note.Wrap("Each line is the points a match, with the other parameters at their best. "+
		"The truth probably lies in its band. "+
		"The grey mark is the usual value, and the gold dot the best.", width-2*gap) {
		d.Text(ui.NewBox(gap, height, width-2*gap, 1.4*em), line, note)
		height += 1.4 * em
	}
	return height + gap
}

func (c *curves) drawCard(d *ui.Drawing, card ui.Box, p tournament.Finding) {
	em, ink := ui.Em(), ui.Muted
	if p.Matters {
		ink = ui.Accent
	}
	d.Fill(card, ui.Panel, 6)
	inside := card.Inset(10, 5)
	head := ui.NewCells(d, ui.NewBox(inside.X, inside.Y, inside.Width, 1.7*em))
	if p.Best != p.Usual {
		head.WriteRight(tunable.Format(p.Best), ui.Style{Bold: true, Ink: ui.Gold})
		head.Icon(head.TakeRight(0.6), ui.Right, ui.Faint)
	}
	head.WriteRight(tunable.Format(p.Usual), ui.Style{Ink: ui.Muted})
	head.Write(p.Name, ui.Style{Bold: true})
	if len(p.Spots) == 0 {
		d.Text(inside, "No matches yet", ui.Style{Ink: ui.Faint, Size: -1, Align: fyne.TextAlignCenter})
		return
	}
	axis := ui.NewBox(inside.X+2*em, inside.Bottom()-1.4*em, inside.Width-2*em, 1.4*em)
	plot := curvePlot{Box: ui.NewBox(axis.X, inside.Y+2.1*em, axis.Width, axis.Y-inside.Y-2.1*em), Finding: p}
	plot.low, plot.high = c.scale()
	plot.drawGrid(d)
	if c.pictures[p.Name] == nil {
		c.pictures[p.Name] = plot.picture(ink)
	}
	d.Image(plot.Box, c.pictures[p.Name])
	plot.drawMarks(d)
	small := ui.Style{Ink: ui.Faint, Size: -2}
	d.Text(axis, tunable.Format(p.Least), small)
	small.Align = fyne.TextAlignTrailing
	d.Text(axis, tunable.Format(p.Most), small)
	d.Text(axis, p.Effect(), ui.Style{Ink: ink, Size: -2, Bold: p.Matters, Align: fyne.TextAlignCenter})
	c.addTips(plot)
}

// scale leaves room round the lines for their bands, and is never so fine that noise looks like a slope.
func (c *curves) scale() (low, high float64) {
	found := c.view.report.Findings
	low, high = found.Span()
	first := found.Params[0]
	room := max((high-low)/8, 2*first.Near(first.Best).Reach, 0.01)
	return low - room, high + room
}

// addTips gives each value the strip of the chart that is nearest to it.
func (c *curves) addTips(plot curvePlot) {
	r, left := c.view.report, plot.X
	for i, spot := range plot.Spots {
		right := plot.Right()
		if i+1 < len(plot.Spots) {
			right = (plot.x(spot.Value) + plot.x(plot.Spots[i+1].Value)) / 2
		}
		c.sheet.AddLink(ui.Link{
			Box: ui.NewBox(left, plot.Y, right-left, plot.Height),
			Tip: fmt.Sprintf("%s = %s\n%s points a match, give or take %s\nPlayed %d times", plot.Name,
				tunable.Format(spot.Value), r.Points(spot.Points), r.Points(spot.Reach), spot.Matches),
		})
		left = right
	}
}

// A curvePlot is where one parameter's curve lies.
type curvePlot struct {
	ui.Box
	tournament.Finding
	low, high float64
}

func (p curvePlot) x(value float64) float32 {
	return p.X + p.Width*float32((value-p.Least)/(p.Most-p.Least))
}

func (p curvePlot) y(points float64) float32 {
	return p.Y + p.Height*float32(max(min((p.high-points)/(p.high-p.low), 1), 0))
}

func (p curvePlot) drawGrid(d *ui.Drawing) {
	step := ui.RoundStep((p.high - p.low) * float64(1.6*ui.Em()/p.Height))
	for n := math.Ceil(p.low / step); n*step <= p.high; n++ {
		y := float32(int(p.y(n * step)))
		d.Fill(ui.NewBox(p.X, y, p.Width, 1), ui.Line, 0)
		d.Text(ui.NewBox(p.X-2.7*ui.Em(), y-10, 2.7*ui.Em()-5, 20), tournament.Figure(n*step),
			ui.Style{Ink: ui.Faint, Size: -2, Align: fyne.TextAlignTrailing})
	}
}

func (p curvePlot) drawMarks(d *ui.Drawing) {
	d.Fill(ui.NewBox(float32(int(p.x(p.Usual))), p.Y, 1, p.Height), ui.Faint, 0)
	dot := ui.NewBox(p.x(p.Best), p.y(p.Near(p.Best).Points), 0, 0)
	d.Fill(dot.Inset(-6, -6), ui.Panel, 6)
	d.Fill(dot.Inset(-4, -4), ui.Gold, 4)
}

// picture has the band and the line.
func (p curvePlot) picture(ink ui.Ink) image.Image {
	const density = 2
	picture := image.NewRGBA(image.Rect(0, 0, density*max(int(p.Width), 1), density*max(int(p.Height), 1)))
	canvas := paint.Flat(picture)
	at := func(value, points float64) paint.Vec {
		return paint.Vec{X: float64(density * (p.x(value) - p.X)), Y: float64(density * (p.y(points) - p.Y))}
	}
	for i, to := range p.Spots[1:] {
		from := p.Spots[i]
		topLeft, topRight := at(from.Value, from.Points+from.Reach), at(to.Value, to.Points+to.Reach)
		lowLeft, lowRight := at(from.Value, from.Points-from.Reach), at(to.Value, to.Points-to.Reach)
		for x := math.Ceil(topLeft.X); x < topRight.X; x++ {
			share := (x - topLeft.X) / (topRight.X - topLeft.X)
			top, low := topLeft.Y+share*(topRight.Y-topLeft.Y), lowLeft.Y+share*(lowRight.Y-lowLeft.Y)
			canvas.Fill(paint.Rect{Min: paint.Vec{X: x, Y: top}, Max: paint.Vec{X: x + 1, Y: low}}, ui.Faded(ink, 0.22))
		}
	}
	for i, to := range p.Spots[1:] {
		canvas.Line(at(p.Spots[i].Value, p.Spots[i].Points), at(to.Value, to.Points), 2*density, ui.Faded(ink, 1))
	}
	return picture
}
