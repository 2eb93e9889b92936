package tournamentview

import (
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"grimoire/arena/render"
	"grimoire/arena/tournament"
	"grimoire/arena/tournament/rating"
	"grimoire/editor/ui"
)

var verdictInks = map[rating.Verdict]ui.Ink{
	rating.Undecided: ui.Muted, rating.Better: ui.Good, rating.Worse: ui.Danger, rating.NoDifference: ui.Gold,
}

// newVerdict tells what a comparison has found, and draws how sure it is.
func newVerdict(v *View) fyne.CanvasObject {
	offer := "See why it loses"
	if v.Tournament.Spec.ComparesVersions() {
		offer = "See what changed, and why it loses"
	}
	explainNew := ui.NewButton(ui.Search, offer, ui.Solid, func() { v.Explain(tournament.New) })
	return ui.Pad(16, 10, ui.NewSketch(0, 25, func(d *ui.Drawing, size fyne.Size) {
		r, em := v.report, ui.Em()
		found, width := r.Comparison, min(size.Width, 56*em)
		spare := min(max(size.Height/em-27, 0), 14) // in ems. The gaps, the bar and the rows share it
		area := ui.Box{X: (size.Width - width) / 2, Width: width}
		next := func(height float32) ui.Box {
			area.Y += area.Height
			area.Height = height * em
			return area
		}
		paragraph := func(text string, ink ui.Ink) {
			for _, line := range centred.Wrap(text, width) {
				d.Text(next(1.5), line, ui.Style{Ink: ink, Align: fyne.TextAlignCenter})
			}
		}
		next(0.15 * spare)
		oldName, newName := found.Names("The old version", "The new version")
		headline := ui.Style{
			Ink: verdictInks[found.Verdict], Bold: true, Size: 7 + spare/3, Align: fyne.TextAlignCenter,
		}
		d.Text(next(2.6+0.05*spare), found.Headline(newName), headline)
		if measure := found.Measure("It"); measure != "" {
			d.Text(next(1.9), measure+".", ui.Style{Size: 2, Align: fyne.TextAlignCenter})
			next(0.8 + 0.1*spare)
			drawDifference(d, next(4.6+0.2*spare), r)
		} else if found.Withheld != nil {
			paragraph(r.Summary(), ui.Danger)
		}
		next(0.6 + 0.15*spare)
		drawVersions(d, next(5.4+0.2*spare), r, v.colours)
		next(0.8)
		paragraph(strings.Join(found.Caveats(oldName, newName), " "), ui.Danger)
		paragraph(describeVerdict(r), ui.Muted)
		next(0.8)
		button := explainNew.MinSize()
		d.Place(explainNew, next(button.Height/em).Inset(float32(int(width-button.Width)/2), 0))
	}))
}

func describeVerdict(r *tournament.Report) string {
	switch {
	case r.Comparison.Withheld != nil:
		return r.Players[tournament.New].FirstError
	case r.Comparison.Verdict == rating.Undecided:
		return "The bar is where the true difference probably lies. " +
			"It runs until it is well clear of zero, or well within the shaded band."
	}
	return "The bar is where the true difference probably lies. " +
		"Each match was played twice, with the two changing places, so neither had the luckier start."
}

// drawVersions sets the figures of the new version over those of the old.
func drawVersions(d *ui.Drawing, box ui.Box, r *tournament.Report, colours render.Colours) {
	const figureWidth = 5.2
	row := func(index int) *ui.Cells {
		height := box.Height / 3
		return ui.NewCells(d, ui.Box{X: box.X, Y: box.Y + float32(index)*height, Width: box.Width, Height: height})
	}
	header := row(0)
	for _, title := range []string{"FAULTS", "ERRORS", "KILLS", "WINS", "MEAN", "PLAYED"} {
		header.Text(header.TakeRight(figureWidth), title, headerFigure)
	}
	for i, s := range []*tournament.Standing{r.Players[tournament.New], r.Players[tournament.Old]} {
		cells := row(i + 1)
		d.Fill(ui.Box{X: box.X, Y: float32(int(cells.Y)), Width: box.Width, Height: 1}, ui.Line, 0)
		write := func(text string, ink ui.Ink) {
			cells.Text(cells.TakeRight(figureWidth), text, ui.Style{Ink: ink, Align: fyne.TextAlignTrailing})
		}
		write(s.FaultsText(), troubleInk(s.Faults))
		write(tournament.Figure(s.Errors), troubleInk(s.Errors))
		for _, text := range []string{
			tournament.Figure(s.Kills), tournament.Figure(s.Wins), r.Points(s.Mean()), strconv.Itoa(s.Matches),
		} {
			write(text, ui.Text)
		}
		cells.BotMark(cells.Take(0.7).Square(9), colours, s.Rated)
		cells.Write(s.Name, ui.Style{})
	}
}

func troubleInk(count float64) ui.Ink {
	if count > 0 {
		return ui.Danger
	}
	return ui.Faint
}

func drawDifference(d *ui.Drawing, box ui.Box, r *tournament.Report) {
	v, em := r.Comparison, ui.Em()
	found := v.Difference
	reach := 1.15 * max(2*v.Margin, math.Abs(found.Low), math.Abs(found.High))
	x := func(points float64) float32 { return box.X + box.Width*float32(0.5+points/reach/2) }
	track := box
	track.Height -= 1.8 * em
	middle, ink := track.Y+track.Height/2, verdictInks[v.Verdict]
	d.Fill(track, ui.Panel, 6)
	d.Fill(ui.Box{X: x(-v.Margin), Y: track.Y, Width: x(v.Margin) - x(-v.Margin), Height: track.Height}, ui.Raised, 0)
	d.Fill(ui.Box{X: x(0), Y: track.Y, Width: 1, Height: track.Height}, ui.Muted, 0)
	bar := ui.Box{X: x(found.Low), Y: middle - 6, Width: max(x(found.High)-x(found.Low), 2), Height: 12}
	d.Paint(bar, ui.Faded(ink, 0.6), 6)
	d.Paint(ui.Box{X: x(found.Value) - 2, Y: middle - 13, Width: 4, Height: 26}, theme.Color(ui.Text), 2)
	axis := ui.Box{X: box.X, Y: track.Y + track.Height, Width: box.Width, Height: 1.8 * em}
	label := func(text string, align fyne.TextAlign) {
		d.Text(axis, text, ui.Style{Ink: ui.Muted, Size: -1, Align: align})
	}
	label("fewer points", fyne.TextAlignLeading)
	label("more points", fyne.TextAlignTrailing)
	if v.Margin > 0 {
		label("within "+tournament.Figure(v.Margin), fyne.TextAlignCenter)
	}
}
