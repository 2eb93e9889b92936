//go:build linux

package workspace_test

import (
	"os"
	"path/filepath"
	"testing"

	"grimoire/app/workspace"
)

func TestATournamentsJournalsGoWithIt(t *testing.T) {
	root := t.TempDir()
	endings := []string{"", "-journal", "-shm", "-wal"}
	wantWhole := func(path string, err error) string {
		t.Helper()
		must(t, err)
		for _, ending := range endings {
			wantFile(t, path+ending, "cup"+ending)
		}
		return path
	}
	cup := filepath.Join(root, "a.tournament")
	for _, ending := range endings {
		put(t, cup+ending, "cup"+ending)
	}
	if tree, _ := workspace.Scan(root); len(tree.Root.Children) != 1 {
		t.Errorf("the tree shows %d files", len(tree.Root.Children))
	}
	stray := put(t, filepath.Join(root, "c.tournament-journal"), "another's")
	if _, err := workspace.Rename(cup, "c.tournament"); err == nil {
		t.Error("it took another tournament's journal")
	}
	must(t, os.Remove(stray))
	renamed := wantWhole(workspace.Rename(cup, "b.tournament"))
	duplicate := wantWhole(workspace.Duplicate(renamed, "d.tournament"))
	stray = put(t, filepath.Join(root, ".trash", "b.tournament-wal"), "another's")
	wantWhole(workspace.Trash(root, renamed))
	wantWhole(workspace.Trash(root, duplicate))
	wantFile(t, stray, "another's")
	wantNames(t, root, ".trash")
}
