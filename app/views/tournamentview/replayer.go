package tournamentview

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"grimoire/arena/tournament"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A replayer plays again the matches that were stored without what explains them, and shows how far it has come.
type replayer struct {
	view    *View
	content fyne.CanvasObject
	status  *ui.Label
	bar     *ui.Sketch
	toggle  *ui.Button
	// learnt is called when more is known of the matches.
	learnt func()

	// running is held for as long as matches are being played or saved.
	running sync.Mutex
	task    ui.Task
	// hasBegun keeps it from starting again unasked.
	hasBegun bool
	missing  int
	progress tournament.Progress
	failure  error
}

func newReplayer(v *View, learnt func()) *replayer {
	r := &replayer{view: v, learnt: learnt, status: ui.NewParagraph("", ui.Style{Size: -1})}
	r.bar = ui.NewSketch(0, 0.4, func(d *ui.Drawing, size fyne.Size) {
		d.Bar(ui.Whole(size), float32(r.progress.Share), theme.Color(ui.Accent))
	})
	r.toggle = ui.NewButton(ui.Stop, "", ui.Solid, r.startOrStop)
	row := ui.Row(12, ui.Grow(ui.Column(6, ui.Grow(), r.status, r.bar, ui.Grow())), r.toggle)
	r.content = ui.Column(8, ui.Pad(6, 0, ui.Card(ui.Panel, ui.Pad(14, 6, row))), ui.Row(0))
	r.refresh()
	return r
}

// setMissing starts playing, the first time that any match is left out of an explanation.
func (r *replayer) setMissing(matches int) {
	r.missing = matches
	if matches > 0 && !r.hasBegun {
		r.startOrStop()
	}
	r.refresh()
}

func (r *replayer) startOrStop() {
	defer r.refresh()
	if r.task.Busy() {
		r.task.Cancel()
		r.learnt()
		return
	}
	r.hasBegun = true
	r.failure = nil
	r.progress = tournament.Progress{}
	v := r.view
	ui.Start(&r.task, func(ctx context.Context) (*tournament.Report, error) {
		r.running.Lock()
		defer r.running.Unlock()
		if err := ctx.Err(); err != nil { // the file may have been closed
			return nil, err
		}
		unkept, err := v.Tournament.GatherFacts(ctx, tournament.Options{
			Scorer: v.host.Pool, Progress: func(p tournament.Progress) {
				ui.Deliver(ctx, func() {
					r.progress = p
					r.refresh()
					r.learnt()
				})
			},
		})
		if unkept != nil {
			err = errors.Join(err, fmt.Errorf("they must be played again next time: %w", unkept))
		}
		return v.Tournament.Report(Moments), err
	}, func(report *tournament.Report, err error) {
		r.failure, r.missing = err, 0
		r.refresh()
		if !v.Playing() && report.Matches >= v.report.Matches { // the oldest files gain their counts of faults
			v.setReport(report)
		}
		r.learnt()
	})
}

func (r *replayer) refresh() {
	icon, text := ui.Bolt, "Run them again"
	switch {
	case r.task.Busy():
		icon, text = ui.Stop, "Stop"
		status := "These matches were stored without what explains them, so they are being played again, once."
		if left := r.progress.TimeLeft(); left != "" {
			status += "  ·  " + left
		}
		r.status.Set(status, ui.Text)
	case r.failure != nil:
		r.status.Set(r.failure.Error(), ui.Danger)
	default:
		r.status.Set(wording.Count(r.missing, "match")+" must be played again to be explained.", ui.Text)
	}
	r.toggle.SetIcon(icon)
	r.toggle.SetText(text)
	ui.SetVisible(r.toggle, r.task.Busy() || r.missing > 0)
	ui.SetVisible(r.bar, r.task.Busy())
	ui.SetVisible(r.content, r.task.Busy() || r.missing > 0 || r.failure != nil)
	r.bar.Refresh()
}

func (r *replayer) close() {
	r.task.Cancel()
	r.running.Lock() // its last facts are being saved
	defer r.running.Unlock()
}
