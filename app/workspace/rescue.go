package workspace

import (
	"io"
	"os"
	"path/filepath"
	"sync"

	"grimoire/arena"
	"grimoire/arena/replay"
)

// A Rescue is a replay of a match that people played and have not saved, in case the window ends with no chance to ask.
// It is not safe for concurrent use.
type Rescue struct {
	root, name string
	// path is empty while there is no file.
	path string
}

// naming keeps two rescues from choosing one number.
var naming sync.Mutex

// NewRescue writes nothing yet. Its file will be among a workspace's replays, with a name and the next free number.
func NewRescue(root, name string) *Rescue { return &Rescue{root: root, name: name} }

// Keep writes a match in place of the last.
func (r *Rescue) Keep(game arena.Game, record *arena.Record) error {
	folder := filepath.Join(r.root, ReplaysFolder)
	if err := CreateFolderInside(r.root, folder); err != nil {
		return err
	}
	path := r.path
	if path == "" {
		naming.Lock()
		defer naming.Unlock()
		_, path = Numbered(folder, r.name, replay.Extension)
	}
	if err := Write(path, func(w io.Writer) error { return replay.Write(w, game, record) }); err != nil {
		return err
	}
	r.path = path
	return nil
}

// Discard is for a match that the user has saved, or chosen to lose.
func (r *Rescue) Discard() {
	if r.path != "" {
		_ = os.Remove(r.path) // at worst, a spare replay stays
		r.path = ""
	}
}
