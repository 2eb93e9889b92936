package takeover

import (
	"context"
	"time"

	"grimoire/app/project"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/editor/ui"
)

const (
	// rescueDelay is how much play a crash can lose.
	rescueDelay = 3 * time.Second
	// rescuePatience is how long a window that is ending waits for the bots to finish the match.
	rescuePatience = 10 * time.Second
)

// A rescue keeps what has been played by hand as a replay, which the bots finish, until that is saved or thrown away.
type rescue struct {
	project *project.Project
	game    arena.Game
	file    *workspace.Rescue
	timer   ui.Timer
	playing ui.Task
}

func newRescue(p *project.Project, game arena.Game) *rescue {
	return &rescue{project: p, game: game, file: workspace.NewRescue(p.Root, "unsaved-by-hand")}
}

// keepSoon keeps the match of whatever the setup is by then.
func (r *rescue) keepSoon(setup func() arena.Setup) {
	r.timer.After(rescueDelay, func() {
		if r.playing.Busy() {
			r.keepSoon(setup)
			return
		}
		played := setup()
		ui.Start(&r.playing, func(ctx context.Context) (*arena.Record, error) {
			return r.project.Pool.Play(ctx, r.game, played, nil)
		}, func(record *arena.Record, err error) {
			if err == nil {
				err = r.file.Keep(r.game, record)
			}
			if err != nil {
				r.project.Status.ShowIfIdle("Your orders would not survive a crash: "+err.Error(), ui.Caution)
			}
		})
	})
}

func (r *rescue) keepNow(setup arena.Setup) {
	r.stop()
	ctx, cancel := context.WithTimeout(context.Background(), rescuePatience)
	defer cancel()
	if record, err := r.project.Pool.Play(ctx, r.game, setup, nil); err == nil {
		_ = r.file.Keep(r.game, record) // there is nobody left to tell, and the last one stays
	}
}

func (r *rescue) discard() {
	r.stop()
	r.file.Discard()
}

func (r *rescue) stop() {
	r.timer.Stop()
	r.playing.Cancel()
}
