package workspace_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"grimoire/app/workspace"
)

// newFolder stands in for t.TempDir, which Debian 12's Wine cannot empty. It goes with the tests' home.
func newFolder(t *testing.T) string {
	folder, err := os.MkdirTemp("", "Folder")
	must(t, err)
	return workspace.AsOnDisk(folder)
}

func TestOnWindowsASaveWaitsForAReaderAndOtherwiseLosesNothing(t *testing.T) {
	folder := newFolder(t)
	path := filepath.Join(folder, "bot.lua")
	must(t, workspace.WriteBytes(path, []byte("old")))
	reader, err := os.Open(path)
	must(t, err)
	err = workspace.WriteBytes(path, []byte("new"))
	text, _ := os.ReadFile(path)
	if err == nil || !strings.Contains(err.Error(), "in another program") || string(text) != "old" {
		t.Errorf("%v, and it holds %q", err, text)
	}
	wantNames(t, folder, "bot.lua")

	time.AfterFunc(10*time.Millisecond, func() { _ = reader.Close() })
	must(t, workspace.WriteBytes(path, []byte("new")))
}

func TestOnWindowsANameMustBeAFilesOwn(t *testing.T) {
	folder := newFolder(t)
	for _, name := range []string{"a:b.lua", "what?.lua", "nul", "CON", "bot."} {
		if _, err := workspace.NewPath(folder, name); err == nil {
			t.Errorf("%s is taken", name)
		}
	}
	if got := workspace.AsOnDisk(strings.ToLower(folder)); got != folder {
		t.Errorf("%s is %s on the disk", folder, got)
	}
}

func TestOnWindowsOneWatchTellsOfAWholeTree(t *testing.T) {
	root := newFolder(t)
	tree, err := workspace.Scan(root)
	must(t, err)
	changes := make(chan workspace.Change, 100)
	watcher, err := workspace.WatchWithoutPolling(tree, func(change workspace.Change) { changes <- change })
	must(t, err)
	defer watcher.Close()
	await := func(path string) {
		for !slices.Contains((<-changes).Paths, path) {
		}
	}

	// Wine tells only of folders that are made while it watches.
	for _, name := range []string{"bots", `bots\old`, `bots\old\lib`} {
		must(t, workspace.CreateFolder(filepath.Join(root, name)))
		await(filepath.Join(root, name))
	}
	saved := filepath.Join(root, `bots\old\lib\é.lua`)
	must(t, workspace.WriteBytes(saved, []byte("-- saved")))
	await(saved)
	renamed, err := workspace.Rename(filepath.Join(root, `bots\old`), "new")
	must(t, err)
	await(filepath.Join(renamed, `lib\é.lua`))
}
