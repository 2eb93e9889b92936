package workspace

import (
	"os"
	"testing"
)

// OnSync runs a function in place of each sync, until the test ends.
func OnSync(t *testing.T, sync func(*os.File) error) {
	syncFile = sync
	t.Cleanup(func() { syncFile = (*os.File).Sync })
}

// Kill leaves of the drafts what the end of the process would.
func (d *Drafts) Kill() {
	d.Flush()
	_ = d.lock.Close()
}

// WatchWithoutPolling has only the system's word of changes.
func WatchWithoutPolling(tree *Tree, changed func(Change)) (*Watcher, error) {
	notices, err := newNotices()
	if err != nil {
		return nil, err
	}
	return watchWith(notices, never, tree, changed)
}
