package hosting

import (
	"context"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/host"
)

// A rescue keeps a replay of a hosted game that has had guests, in case the window ends with no chance to ask.
type rescue struct {
	file   *workspace.Rescue
	host   *host.Host
	cancel context.CancelFunc
	done   chan struct{}
}

func startRescue(root string, server *host.Host) *rescue {
	ctx, cancel := context.WithCancel(context.Background())
	r := &rescue{
		file: workspace.NewRescue(root, "unsaved-game"), host: server, cancel: cancel, done: make(chan struct{}),
	}
	go func() {
		defer close(r.done)
		server.Checkpoint(ctx, r.save)
	}()
	return r
}

func (r *rescue) save(record *arena.Record) (saved bool) {
	return r.host.Visited() && r.file.Keep(r.host.Game(), record) == nil
}

func (r *rescue) stop() {
	r.cancel()
	<-r.done
}

// keep leaves the whole game in the file.
func (r *rescue) keep() {
	r.stop()
	r.save(r.host.Record())
}

// discard is for a game that the user has saved, or chosen to lose.
func (r *rescue) discard() {
	r.stop()
	r.file.Discard()
}
