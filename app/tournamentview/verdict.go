package tournamentview

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"grimoire/arena/tournament"
	"grimoire/arena/tournament/rating"
	"grimoire/assets/look"
	"grimoire/scripting/source"
)

var verdictInks = map[rating.Verdict]look.Ink{rating.Undecided: look.Muted, rating.Better: look.Good, rating.Worse: look.Danger, rating.NoDifference: look.Gold}

// newVerdict tells what a comparison has found, and draws how sure it is.
func newVerdict(v *View) fyne.CanvasObject {
	return look.Pad(16, 20, look.NewSketch(0, 20, func(d *look.Drawing, size fyne.Size) {
		r, em := v.report, look.Em()
		line := look.Box{Width: size.Width, Height: 2.6 * em}
		headline := look.Style{Ink: verdictInks[r.Comparison.Verdict], Bold: true, Size: 7, Align: fyne.TextAlignCenter}
		d.Text(line, r.Comparison.Sentence("The new version"), headline)
		drawDifference(d, look.Box{X: 2 * em, Y: 4.5 * em, Width: size.Width - 4*em, Height: 7.5 * em}, r.Comparison)
		line.Y, line.Height = 13.5*em, 1.6*em
		for _, text := range centred.Wrap(explain(r), min(size.Width, 48*em)) {
			d.Text(line, text, look.Style{Ink: look.Muted, Align: fyne.TextAlignCenter})
			line.Y += line.Height
		}
	}))
}

func explain(r *tournament.Report) string {
	newer, older := r.Players[tournament.New], r.Players[tournament.Old]
	met := newer.Against[tournament.Old]
	text := fmt.Sprintf("The new version finished ahead of the old %s, level %d and behind %d. It took %.1f points a match, to the old one's %.1f.\n\n",
		source.Count(met.Ahead, "time"), met.Level, met.Behind, newer.Mean(), older.Mean())
	if r.Comparison.Verdict == rating.Undecided {
		return text + "The bar is where the true difference probably lies. Play goes on until it is clear of zero, or fits within the shaded band."
	}
	return text + "The bar is where the true difference probably lies. Each match was played twice, with the two versions swapping seats, so neither had the luckier start."
}

func drawDifference(d *look.Drawing, box look.Box, v *tournament.Verdict) {
	found, margin, em := v.Difference, float64(v.Margin), look.Em()
	reach := min(1.15*max(2*margin, -found.Low, found.High), max(300, 2*math.Abs(found.Value)))
	x := func(points float64) float32 { return box.X + box.Width*float32(0.5+min(max(points/reach, -1), 1)/2) }
	track := box.Inset(0, 1.8*em)
	middle, ink := track.Y+track.Height/2, verdictInks[v.Verdict]
	d.Fill(track, look.Panel, 6)
	d.Fill(look.Box{X: x(-margin), Y: track.Y, Width: x(margin) - x(-margin), Height: track.Height}, look.Raised, 0)
	d.Fill(look.Box{X: x(0), Y: track.Y, Width: 1, Height: track.Height}, look.Muted, 0)
	d.Paint(look.Box{X: x(found.Low), Y: middle - 6, Width: max(x(found.High)-x(found.Low), 2), Height: 12}, look.Faded(ink, 0.6), 6)
	d.Paint(look.Box{X: x(found.Value) - 2, Y: middle - 13, Width: 4, Height: 26}, theme.Color(look.Text), 2)
	figures := fmt.Sprintf("%s  (%s)", tournament.Signed(found.Value), v.Interval())
	d.Text(look.Box{X: x(found.Value) - 10*em, Y: box.Y, Width: 20 * em, Height: 1.6 * em}, figures, centred)
	axis := look.Box{X: box.X, Y: track.Y + track.Height, Width: box.Width, Height: 1.8 * em}
	for align, text := range map[fyne.TextAlign]string{fyne.TextAlignLeading: "worse", fyne.TextAlignCenter: fmt.Sprintf("within %d", v.Margin), fyne.TextAlignTrailing: "better"} {
		d.Text(axis, text, look.Style{Ink: look.Muted, Size: -1, Align: align})
	}
}
