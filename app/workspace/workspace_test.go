package workspace_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
)

func put(t *testing.T, path, text string) string {
	t.Helper()
	if err := workspace.CreateFile(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func open(t *testing.T, path string) (*workspace.TextFile, workspace.Reading) {
	t.Helper()
	reading, err := workspace.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	file := &workspace.TextFile{Path: path}
	file.Accept(reading)
	return file, reading
}

func TestEverySampleSavesUnchanged(t *testing.T) {
	root := t.TempDir()
	if err := workspace.Create(root); err != nil {
		t.Fatal(err)
	}
	tree, _ := workspace.Scan(root)
	for _, path := range tree.Paths(workspace.Lua, workspace.Minion, workspace.Map) {
		file, reading := open(t, path)
		if err := file.Save(reading.Text); err != nil || file.Version != reading.Version || reading.Lossy {
			t.Errorf("%s changed (%v)", path, err)
		}
	}
	bots := tree.BotsFor(games.All.Default())
	if found, _ := workspace.RootOf(bots[0]); len(bots) != 8 || found != root {
		t.Errorf("bots: %q", bots)
	}
}

func TestSavingKeepsLineEndingsAndEncoding(t *testing.T) {
	for before, after := range map[string]string{
		"é\n":                          "é\nb\n",
		"é\r\n":                        "é\r\nb\r\n",
		"é\r":                          "é\rb\r",
		"\ufeffé\r\n":                  "\ufeffé\r\nb\r\n",
		"\xff\xfe\xe9\x00\r\x00\n\x00": "\xff\xfe\xe9\x00\r\x00\n\x00b\x00\r\x00\n\x00",
		"\xfe\xff\x00\xe9\x00\n":       "\xfe\xff\x00\xe9\x00\n\x00b\x00\n",
	} {
		file, reading := open(t, put(t, filepath.Join(t.TempDir(), "a.lua"), before))
		if err := file.Save(reading.Text + "b\n"); err != nil || reading.Text != "é\n" || reading.Lossy {
			t.Errorf("%q read as %+v (%v)", before, reading, err)
		}
		wantFile(t, file.Path, after)
	}
	if _, reading := open(t, put(t, filepath.Join(t.TempDir(), "a.lua"), "caf\xe9")); !reading.Lossy {
		t.Error("Latin-1 would be saved with its letters lost")
	}
}

func TestAFailedWriteLeavesTheOldFileAndNoLitter(t *testing.T) {
	path := put(t, filepath.Join(t.TempDir(), "a.lua"), "old")
	full := errors.New("no space left on device")
	err := workspace.Write(path, func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<16))
		return full
	})
	if entries, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, full) || len(entries) != 1 {
		t.Errorf("%v, leaving %v", err, entries)
	}
	wantFile(t, path, "old")
}

func TestSavingKeepsPermissionsAndLinks(t *testing.T) {
	target := put(t, filepath.Join(t.TempDir(), "a.lua"), "old")
	link := target + ".link"
	if err := errors.Join(os.Chmod(target, 0o640), os.Symlink(target, link),
		workspace.WriteBytes(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	wantFile(t, target, "new")
	if stat, _ := os.Stat(target); stat.Mode().Perm() != 0o640 {
		t.Errorf("mode %v", stat.Mode())
	}
}

func TestSavingOverSomeoneElsesChangeIsAConflict(t *testing.T) {
	file, _ := open(t, put(t, filepath.Join(t.TempDir(), "bot", "a.lua"), "old"))
	put(t, file.Path, "theirs")
	if err := file.Save("mine"); !errors.Is(err, workspace.ErrConflict) {
		t.Errorf("got %v", err)
	}
	wantFile(t, file.Path, "theirs")
	if err := errors.Join(os.RemoveAll(filepath.Dir(file.Path)), file.Save("mine")); err != nil {
		t.Errorf("saving after the folder was deleted: %v", err)
	}
	wantFile(t, file.Path, "mine")
}

func TestRenamingAndDeletingLoseNothing(t *testing.T) {
	root := t.TempDir()
	a, b := put(t, filepath.Join(root, "a.lua"), "a"), put(t, filepath.Join(root, "b.lua"), "b")
	for _, name := range []string{"b.lua", "", "../c.lua", ".c"} {
		if _, err := workspace.Rename(a, name); err == nil {
			t.Errorf("renamed to %q", name)
		}
	}
	first, err := workspace.Trash(root, b)
	if _, renameErr := workspace.Rename(a, "b.lua"); err != nil || renameErr != nil {
		t.Fatal(err, renameErr)
	}
	second, _ := workspace.Trash(root, b)
	wantFile(t, first, "b")
	wantFile(t, second, "a")
}

func TestDuplicatingCopiesAFolderOrAFileAndReplacesNothing(t *testing.T) {
	bot := put(t, filepath.Join(t.TempDir(), "a", "bot.lua"), "a")
	folder, folderErr := workspace.Duplicate(filepath.Dir(bot), "b")
	file, fileErr := workspace.Duplicate(bot, workspace.KeepKind("old", bot))
	if _, err := workspace.Duplicate(bot, "old.lua"); err == nil || folderErr != nil || fileErr != nil {
		t.Fatal(err, folderErr, fileErr)
	}
	wantFile(t, filepath.Join(folder, "bot.lua"), "a")
	wantFile(t, file, "a")
}

func TestOnlyTheLatestDraftIsKept(t *testing.T) {
	store := workspace.Store(t.TempDir()).For("/some/workspace")
	drafts := workspace.Drafts{Store: store, OnError: func(err error) { t.Error(err) }}
	for _, text := range []string{"a", "ab", "abc"} {
		drafts.Keep(workspace.Draft{Path: "/kept", Text: text, Base: "v"})
		drafts.Keep(workspace.Draft{Path: "/saved", Text: text})
	}
	drafts.Discard("/saved")
	drafts.Flush()
	got, err := (&workspace.Drafts{Store: store}).All()
	if want := []workspace.Draft{{Path: "/kept", Text: "abc", Base: "v"}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("%+v, %v", got, err)
	}
}

func watch(t *testing.T, root string) <-chan workspace.Change {
	tree, _ := workspace.Scan(root)
	changes := make(chan workspace.Change, 100)
	watcher, err := workspace.Watch(tree, func(change workspace.Change) { changes <- change })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(watcher.Close)
	return changes
}

func awaitChange(t *testing.T, changes <-chan workspace.Change, bot string) {
	t.Helper()
	for {
		select {
		case change := <-changes:
			if slices.Contains(change.Paths, bot) && slices.Contains(change.Tree.Bots(), bot) {
				return
			}
		case <-time.After(time.Minute):
			t.Fatal("no change to", bot)
		}
	}
}

func TestSavesByRenameAndNewFoldersAreSeen(t *testing.T) {
	root := t.TempDir()
	path := put(t, filepath.Join(root, "bots", "a", "bot.lua"), "0")
	changes := watch(t, root)
	for _, version := range []string{"1", "2", "3"} {
		put(t, path, version)
		awaitChange(t, changes, path)
	}
	deep := filepath.Join(root, "new", "deeper", "bot.lua")
	for _, version := range []string{"1", "2"} {
		awaitChange(t, changes, put(t, deep, version))
	}
}

func TestAWorkspaceThatGoesAndReturnsIsWatchedAgain(t *testing.T) {
	root := filepath.Join(t.TempDir(), "w")
	path := put(t, filepath.Join(root, "bots", "bot.lua"), "0")
	changes := watch(t, root)
	if err := os.Rename(root, root+"-away"); err != nil {
		t.Fatal(err)
	}
	if change := <-changes; change.Err == nil {
		t.Errorf("its going was reported as %+v", change)
	}
	for _, version := range []string{"1", "2"} {
		awaitChange(t, changes, put(t, path, version))
	}
}

func TestAPlanKnowsItsFiles(t *testing.T) {
	plan := workspace.Plan{Map: "/w/maps/a.map.json", Bots: []string{"/w/bots/a/bot.lua", "stalker"}}
	plan.Moved("/w/bots/a", "/w/bots/b")
	for path, want := range map[string]bool{
		"/w/bots/b/lib/x.lua": true, "/w/bots/b/x.minion": true, "/w/maps/a.map.json": true, "/w/bots/b": true,
		"/w/bots/bb/bot.lua": false, "/w/bots/b/notes.md": false, "/w/maps/b.map.json": false,
		"/w/bots/a/bot.lua": false,
	} {
		if plan.Uses(path) != want {
			t.Errorf("%s: want %v", path, want)
		}
	}
}

func TestAMapThatChangesItsGameIsListedForTheNewOne(t *testing.T) {
	root := t.TempDir()
	for _, game := range games.All {
		m, _ := arena.Generate(game, arena.UsualBlueprint(game, 1))
		put(t, filepath.Join(root, "maps", "own.map.json"), mapfile.Text(game, m))
		tree, err := workspace.Scan(root)
		if err != nil {
			t.Fatal(err)
		}
		for _, asked := range games.All {
			if listed := len(tree.MapsFor(asked)) == 1; listed != (asked == game) {
				t.Errorf("a map of %s is listed for %s: %v", game.Info().Name, asked.Info().Name, listed)
			}
		}
	}
}
