package workspace_test

import (
	"os"
	"path/filepath"
	"testing"

	"grimoire/app/workspace"
)

func TestEachKeptVersionIsAWholeBotInTheNextFolder(t *testing.T) {
	root := t.TempDir()
	const code = `summon("wolf", "up", "hunter")`
	entry := put(t, filepath.Join(root, "mine.lua"), code)
	put(t, filepath.Join(root, "rival.lua"), "")
	put(t, filepath.Join(root, "kept", "mine-9", "bot.lua"), "")
	put(t, filepath.Join(root, "kept", "mine-77-1", "bot.lua"), "")
	put(t, filepath.Join(root, "kept", ".mine-10", "left-by-a-kill.minion"), "")
	versions := []struct{ folder, minion string }{{"mine-10", "Log 1"}, {"mine-11", "Log 2"}}
	for _, version := range versions {
		put(t, filepath.Join(root, "hunter.minion"), version.minion)
		if workspace.IsKept(root, entry) {
			t.Error("an edited bot counts as kept")
		}
		folder, err := workspace.Keep(root, entry)
		if err != nil || filepath.Base(folder) != version.folder || workspace.Kept(root, entry) != folder ||
			!workspace.IsKept(root, entry) {
			t.Fatalf("kept in %s (%v), want %s", folder, err, version.folder)
		}
	}
	for _, version := range versions {
		folder := filepath.Join(root, "kept", version.folder)
		wantFile(t, filepath.Join(folder, "bot.lua"), code)
		wantFile(t, filepath.Join(folder, "hunter.minion"), version.minion)
		if files, _ := os.ReadDir(folder); len(files) != 2 {
			t.Errorf("%s holds %v", folder, files)
		}
	}
}
