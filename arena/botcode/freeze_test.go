package botcode_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/arena/botcode"
)

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	root := t.TempDir()
	for name, text := range files {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func TestFreezingTakesWhatABotCanLoadAndNoNeighbours(t *testing.T) {
	for _, c := range []struct{ entry, code, want string }{
		{"me.lua", `move("up") summon("wolf", "up", "hunter")`, "hunter.minion"},
		{"me.lua", `require "util" print("up" .. 1)`, "deep.lua util.lua"},
		{"me.lua", `local m = require("m")`, "m.lua"},
		{"me.lua", `print("x" .. "y", 'it"s') require [[lib.path]]`, "lib/path.lua"},
		{"me.lua", `-- don't require "backup"` + "\nrequire 'm'", "m.lua"},
		{"me.lua", `require("lib." .. name)`, "lib/path.lua"},
		{"me.lua", `summon(kind, dir, ("w%d"):format(2))`, "w2.minion wolfpack.minion"},
		{"me.lua", `summon(kind, dir, "contest.txt") print("notes")`, "contest.txt"},
		{"bot.lua", `summon(kind, dir, name)`, "hunter.minion w2.minion wolfpack.minion"},
		{"bot.lua", `require(name)`,
			"backup.lua deep.lua hunter.minion lib/path.lua m.lua util.lua w2.minion wolfpack.minion"},
	} {
		root := folderOf(t, map[string]string{
			c.entry: c.code, "util.lua": `require "deep"`, "deep.lua": "", "m.lua": "", "backup.lua": "",
			"lib/path.lua": "", ".git/hook.lua": "",
			"hunter.minion": "", "w2.minion": "", "wolfpack.minion": "", "contest.txt": "Log 1",
			"notes.txt": "my private notes",
		})
		bot, err := botcode.Freeze("ritual", filepath.Join(root, c.entry))
		delete(bot.Files, c.entry)
		if got := strings.Join(slices.Sorted(maps.Keys(bot.Files)), " "); err != nil || got != c.want ||
			bot.Folder != "" {
			t.Errorf("%s took %q (%v), want %q", c.code, got, err, c.want)
		}
	}
}

func TestABotWithTooManyFilesIsNotFrozen(t *testing.T) {
	files := map[string]string{"bot.lua": ""}
	for i := range botcode.MaxFiles {
		files[fmt.Sprint(i, ".minion")] = ""
	}
	if _, err := botcode.Freeze("ritual", folderOf(t, files)); err == nil ||
		!strings.Contains(err.Error(), "at most 256 files") {
		t.Errorf("got %v", err)
	}
}
