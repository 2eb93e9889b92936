package mapeditor

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"grimoire/arena/fairness"
	"grimoire/arena/gamemap"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A fairnessPanel is the side panel's page for measuring the map. The board shows where its matches' deaths fell.
type fairnessPanel struct {
	painter *Painter
	content fyne.CanvasObject

	measuring ui.Task
	// measured is the map that the report is of, or nil.
	measured *gamemap.Map
	report   fairness.Report
	ink      ui.Ink
	// matches is the fewest that the next measurement plays.
	matches int

	button   *ui.Button
	effort   *ui.Button
	progress *ui.Sketch
	verdict  *ui.Label
	failures *ui.Label
	rows     *fyne.Container
	legend   fyne.CanvasObject
}

const aboutFairness = "Plays hundreds of matches with the same bot in every seat, in every turn order, and compares " +
	"the points that each seat gets."

const aboutFigures = "Mean points, with 95% intervals; the band round the average is what counts as fair. " +
	"Spawns that a symmetry exchanges share their figures. On the board, deaths run from violet, few, to white, most."

// verdictInks has green only for what has been shown to be fair.
var verdictInks = map[fairness.Verdict]ui.Ink{
	fairness.Fair: ui.Good, fairness.Unfair: ui.Danger, fairness.Undecided: ui.Caution,
}

var standingInks = map[fairness.Standing]ui.Ink{
	fairness.Favoured: ui.Danger, fairness.Handicapped: ui.Danger, fairness.Unclear: ui.Caution,
}

func newFairnessPanel(p *Painter) *fairnessPanel {
	f := &fairnessPanel{
		painter: p, verdict: ui.NewParagraph(aboutFairness, ui.Style{Ink: ui.Muted, Size: -1}), rows: ui.Column(0),
	}
	f.button = ui.NewButton(ui.Scales, "Measure", ui.Primary, p.MeasureFairness)
	f.effort = ui.NewButton(ui.Dice, "", ui.Solid, f.offerEfforts).
		WithTip("It plays on until it can tell. More matches settle closer cases")
	f.failures = ui.NewParagraph("", ui.Style{Ink: ui.Caution, Size: -1})
	f.chooseEffort(fairness.DefaultMatches)
	f.progress = ui.NewSketch(0, 0.35, func(d *ui.Drawing, size fyne.Size) {
		d.Bar(ui.Whole(size), float32(f.report.Matches)/float32(max(f.report.Planned, 1)), theme.Color(ui.Accent))
	})
	f.legend = ui.NewParagraph(aboutFigures, ui.Style{Ink: ui.Muted, Size: -2})
	page := ui.Column(7, f.button, f.effort, f.progress, f.verdict, f.failures, f.rows, f.legend)
	f.content = container.NewVScroll(ui.Pad(10, 8, page))
	return f
}

func effortName(matches int) string {
	return fmt.Sprintf("%d to %d matches", matches, fairness.DefaultLimit(matches))
}

func (f *fairnessPanel) offerEfforts() {
	var items []*fyne.MenuItem
	for _, factor := range []int{1, 4, 16} {
		matches := factor * fairness.DefaultMatches
		items = append(items,
			ui.CheckedItem(effortName(matches), matches == f.matches, func() { f.chooseEffort(matches) }))
	}
	ui.ShowMenu(f.effort, items...)
}

func (f *fairnessPanel) chooseEffort(matches int) {
	f.matches = matches
	f.effort.SetText(effortName(matches))
}

// MeasureFairness starts measuring the map, or stops if that is under way.
func (p *Painter) MeasureFairness() {
	f := p.fairness
	p.ShowPage(FairnessPage)
	if f.measuring.Busy() {
		f.forget(aboutFairness, ui.Muted)
		return
	}
	measured := p.Hand.Map.Clone()
	f.measured = measured
	config := fairness.Config{Game: p.game, Map: measured, Matches: f.matches}
	ui.Start(&f.measuring, func(ctx context.Context) (fairness.Report, error) {
		return fairness.Measure(ctx, p.host.Pool, config, func(partial fairness.Report) {
			ui.Deliver(ctx, func() { f.show(partial) })
		})
	}, func(report fairness.Report, err error) {
		if err != nil {
			f.forget("It cannot be measured: "+err.Error(), ui.Danger)
		} else {
			f.show(report)
		}
	})
	f.show(fairness.Report{Summary: "Starting…"})
}

// Fairness is the last finished measurement of the map as it is now, if there is one.
func (p *Painter) Fairness() (fairness.Report, bool) {
	return p.fairness.report, p.fairness.current() && !p.fairness.measuring.Busy()
}

// refresh follows an edit. A finished measurement stays, to paint against, while it can still be laid over the map.
func (f *fairnessPanel) refresh() {
	now, then := f.painter.Hand.Map, f.measured
	switch {
	case then == nil:
	case f.current():
		f.verdict.Set(f.report.Summary, f.ink)
	case f.measuring.Busy() || then.Seats(f.painter.game.Info()) != now.Seats(f.painter.game.Info()) ||
		then.Terrain.Width != now.Terrain.Width || then.Terrain.Height != now.Terrain.Height:
		f.forget("The map has changed since it was measured.", ui.Muted)
	default:
		f.verdict.Set("The map has changed. These figures are from before.", ui.Caution)
	}
	ui.SetVisible(f.progress, f.measuring.Busy())
	ui.SetVisible(f.failures, f.report.Errors+f.report.Faults > 0)
	ui.SetVisible(f.legend, len(f.rows.Objects) > 0)
}

func (f *fairnessPanel) current() bool {
	now := f.painter.Hand.Map
	return f.measured != nil && slices.Equal(f.measured.Spawns, now.Spawns) &&
		slices.EqualFunc(f.measured.Others, now.Others, slices.Equal) &&
		reflect.DeepEqual(f.measured.Terrain, now.Terrain)
}

func (f *fairnessPanel) forget(why string, ink ui.Ink) {
	f.measuring.Cancel()
	f.measured = nil
	f.show(fairness.Report{})
	f.verdict.Set(why, ink)
}

func (f *fairnessPanel) show(report fairness.Report) {
	f.report = report
	action := "Measure"
	if f.measuring.Busy() {
		action = "Cancel"
	}
	f.button.SetText(action)
	f.effort.SetEnabled(!f.measuring.Busy())
	f.ink = cmp.Or(verdictInks[report.Verdict], ui.Muted)
	f.failures.SetText(fmt.Sprintf("The bots had %s and %s.",
		wording.Count(report.Errors, "error"), wording.Count(report.Faults, "fault")))
	if len(f.rows.Objects) != len(report.Spawns) {
		rows := make([]fyne.CanvasObject, len(report.Spawns))
		for i := range rows {
			rows[i] = ui.NewSketch(0, 1.6, func(d *ui.Drawing, size fyne.Size) {
				f.drawSpawn(i, ui.NewCells(d, ui.Whole(size)))
			})
		}
		ui.Fill(f.rows, rows...)
	}
	f.refresh()
	f.rows.Refresh()
	f.progress.Refresh()
	f.painter.Board.Refresh()
}

func (f *fairnessPanel) drawSpawn(i int, cells *ui.Cells) {
	if i >= len(f.report.Spawns) {
		return
	}
	spawn := f.report.Spawns[i]
	ink := standingInks[spawn.Standing]
	cells.AddChip(strconv.Itoa(i+1), render.SeatColor(i))
	if f.measuring.Busy() && spawn.High == spawn.Low { // too few rounds to say anything
		cells.WriteRight("…", ui.Style{Ink: ui.Muted})
		return
	}
	figures := f.report.Points(spawn.Mean) + " ± " + f.report.Points(spawn.High-spawn.Mean)
	cells.Text(cells.TakeRight(5.8), figures, ui.Style{Ink: ink, Size: -1, Align: fyne.TextAlignTrailing})
	// The scale is never so fine that chance differences look large.
	reach := cmp.Or(6*f.report.Tolerance, 1)
	for _, other := range f.report.Spawns {
		reach = max(reach, other.High-f.report.Average, f.report.Average-other.Low)
	}
	plot := cells.Inset(4, 0)
	x := func(points float64) float32 { return plot.X + plot.Width*float32(1+(points-f.report.Average)/reach)/2 }
	middle := plot.Y + plot.Height/2
	left, right := x(f.report.Average-f.report.Tolerance), x(f.report.Average+f.report.Tolerance)
	cells.Fill(ui.Box{X: left, Y: plot.Y, Width: right - left, Height: plot.Height}, ui.Hover, 0)
	cells.Fill(ui.Box{X: x(f.report.Average), Y: plot.Y, Width: 1, Height: plot.Height}, ui.Faint, 0)
	cells.Fill(ui.Box{X: x(spawn.Low), Y: middle - 1.5, Width: x(spawn.High) - x(spawn.Low), Height: 3},
		cmp.Or(ink, ui.Accent), 1.5)
	cells.Fill(ui.Box{X: x(spawn.Mean) - 4, Y: middle - 4, Width: 8, Height: 8}, cmp.Or(ink, ui.Accent), 4)
}

func (f *fairnessPanel) drawDeaths(c *paint.Canvas) {
	if len(f.report.Deaths) > 0 {
		f.report.DrawDeaths(c, f.measured.Terrain)
	}
}
