package workspace_test

import (
	"path/filepath"
	"strings"
	"testing"

	"grimoire/app/workspace"
)

func TestOnlyARealWorkspaceIsAFilesRoot(t *testing.T) {
	for _, c := range []struct {
		name, others, file string
		found              bool
	}{
		{"a stray bots folder", "bots/a.lua", "work/mine.lua", false},
		{"a file in a stray bots folder", "", "bots/a/bot.lua", false},
		{"bots beside other maps", "bots/a.lua maps/europe.png", "work/mine.lua", false},
		{"definitions alone", ".definitions/ritual.lua", "work/mine.lua", false},
		{"a new workspace", ".definitions/ritual.lua", "bots/a/bot.lua", true},
		{"an old one", "maps/notes.txt replays/a.replay", "bots/a/bot.lua", true},
		{"an old one from Git", "maps/a.map.json", "bots/a/bot.lua", true},
		{"a game's folder", ".definitions/a.lua bots/a.lua nodes/maps/a.map.json", "nodes/bots/a/bot.lua", true},
		{"a game's folder with no maps", ".definitions/a.lua bots/a.lua", "nodes/bots/a/bot.lua", true},
	} {
		top := filepath.Join(t.TempDir(), "top")
		for other := range strings.FieldsSeq(c.others) {
			put(t, filepath.Join(top, other), "")
		}
		file := put(t, filepath.Join(top, c.file), "")
		want := filepath.Dir(file)
		if c.found {
			want = top
		}
		if root, found := workspace.RootOf(file); root != want || found != c.found {
			t.Errorf("%s: got %s, %v", c.name, root, found)
		}
	}
}
