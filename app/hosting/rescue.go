package hosting

import (
	"context"
	"io"
	"os"
	"path/filepath"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/host"
	"grimoire/arena/replay"
)

// A rescue keeps a replay of a hosted game that has had guests, in case the window ends with no chance to ask.
type rescue struct {
	root   string
	host   *host.Host
	cancel context.CancelFunc
	done   chan struct{}
	// path is empty until the first save.
	path string
}

func startRescue(root string, server *host.Host) *rescue {
	ctx, cancel := context.WithCancel(context.Background())
	r := &rescue{root: root, host: server, cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(r.done)
		server.Checkpoint(ctx, r.save)
	}()
	return r
}

func (r *rescue) save(record *arena.Record) (saved bool) {
	folder := filepath.Join(r.root, workspace.ReplaysFolder)
	if !r.host.Visited() || workspace.CreateFolderInside(r.root, folder) != nil {
		return false
	}
	path := r.path
	if path == "" {
		_, path = workspace.Numbered(folder, "unsaved-game", replay.Extension)
	}
	if workspace.Write(path, func(w io.Writer) error { return replay.Write(w, r.host.Game(), record) }) != nil {
		return false
	}
	r.path = path
	return true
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
	if r.path != "" {
		_ = os.Remove(r.path) // at worst, a spare replay stays
		r.path = ""
	}
}
