package tournamentview

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"grimoire/arena/tournament"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A runner plays a view's tournament in the background.
type runner struct {
	// running is held for as long as matches are being played or saved.
	running sync.Mutex
	// stop is nil unless the tournament is playing.
	stop     context.CancelFunc
	task     ui.Task
	progress tournament.Progress
	failure  error
}

// Playing reports whether matches are being played.
func (v *View) Playing() bool { return v.stop != nil }

// Toggle pauses or continues.
func (v *View) Toggle() {
	if v.Playing() {
		v.Pause()
	} else {
		v.Play()
	}
}

// Pause frees the processor. Only the matches under way are played again later.
func (v *View) Pause() {
	if v.Playing() {
		v.stop()
		v.stop = nil
		v.changed()
	}
}

// Cancel pauses, and asks what to do with the results.
func (v *View) Cancel() {
	v.Pause()
	v.host.Cancel()
}

func (v *View) stopPlaying() {
	v.task.Cancel()
	if v.Playing() {
		v.stop()
		v.stop = nil
	}
}

func (v *View) changed() {
	v.refresh()
	v.host.Changed()
}

// Play goes on from the last match that was saved.
func (v *View) Play() {
	if v.Playing() || v.report.Over {
		return
	}
	playing, stop := context.WithCancel(context.Background())
	v.stop = stop
	v.failure = nil
	v.progress.Left = 0
	t, options := v.Tournament, tournament.Options{
		Scorer: v.host.Pool, Sources: v.host.Sources, Pace: tournament.DefaultPace,
	}
	ui.Start(&v.task, func(shown context.Context) (*tournament.Report, error) {
		v.running.Lock()
		defer v.running.Unlock()
		var due time.Time
		options.Progress = func(p tournament.Progress) {
			var report *tournament.Report
			if began := time.Now(); began.After(due) {
				// However large the tournament, summing it up takes a small share of the time.
				const rest = 40
				report = t.Report(Moments)
				due = time.Now().Add(rest * time.Since(began))
			}
			ui.Deliver(shown, func() {
				v.progress = p
				if report != nil {
					v.setReport(report)
				}
				v.changed()
			})
		}
		if err := playing.Err(); err != nil { // the file may have been closed
			return nil, err
		}
		err := t.Run(playing, options)
		return t.Report(Moments), err
	}, func(report *tournament.Report, err error) {
		v.stopPlaying()
		if !errors.Is(err, context.Canceled) {
			v.failure = err
		}
		v.progress = t.Progress()
		if report != nil {
			v.setReport(report)
		}
		v.changed()
	})
	v.changed()
}

func (v *View) describeProgress() string {
	r, p := v.report, v.progress
	played, state := wording.Count(p.Matches, "match"), "paused"
	if r.Planned > 0 && !r.Over {
		played = fmt.Sprintf("%d of %d matches", p.Matches, r.Planned)
	}
	switch {
	case r.Over:
		state = "finished"
	case v.Playing() && r.Spec.Live:
		state = fmt.Sprintf("round %d; save a bot, and it enters the next", p.Rounds)
	case v.Playing():
		state = p.TimeLeft()
	}
	return strings.Join(slices.DeleteFunc([]string{
		v.Tournament.Game.Info().Title, fmt.Sprint("seed ", r.Spec.Seed), played, state,
	}, func(part string) bool { return part == "" }), "  ·  ")
}
