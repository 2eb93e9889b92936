package botcode

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func workspaceOf(t *testing.T, files map[string]string) string {
	t.Helper()
	root := t.TempDir()
	files[".definitions/x"], files["bots/other.lua"] = "", ""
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

func TestABotReadsTheWorkspacesLibAfterItsOwnFolder(t *testing.T) {
	root := workspaceOf(t, map[string]string{
		"treasure/maps/a.map.json": "", "treasure/bots/a/bot.lua": "", "treasure/bots/a/both.lua": "own",
		"treasure/bots/a/tools/init.lua": "own", "treasure/bots/a/wolf.minion": "own",
		"lib/both.lua": "shared", "lib/only.lua": "shared", "lib/tools.lua": "shared", "lib/wolf.minion.lua": "shared",
		"lib/.hidden.lua": "secret", "lib/notes.txt": "secret notes", "private.lua": "secret",
	})
	for link, target := range map[string]string{"out.lua": "../private.lua", "veiled.lua": ".hidden.lua"} {
		if err := os.Symlink(target, filepath.Join(root, "lib", link)); err != nil {
			t.Skip(err)
		}
	}
	bot, err := Open("", filepath.Join(root, "treasure/bots/a"))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"both.lua": "own", "only.lua": "shared", "lib/only.lua": "shared", "tools.lua": "", "wolf.minion.lua": "",
		".hidden.lua": "", "notes.txt": "", "out.lua": "", "veiled.lua": "", "../private.lua": "",
		"lib/../../private.lua": "",
	} {
		text, err := bot.Read(name)
		if text != want || (err == nil) != (want != "") || err != nil && strings.Contains(err.Error(), root) {
			t.Errorf("%s: %q, %v", name, text, err)
		}
	}
	only := filepath.Join(root, "lib/only.lua")
	if bot.PathOf("only.lua") != only || !Reaches(bot.Folder, only) || Reaches(bot.Folder, root+"/private.lua") {
		t.Errorf("only.lua is at %s", bot.PathOf("only.lua"))
	}
}

func TestALibThatIsALinkIsRefused(t *testing.T) {
	root := workspaceOf(t, map[string]string{"bots/a.lua": `require "x"`, "elsewhere/x.lua": "secret"})
	if err := os.Symlink("elsewhere", filepath.Join(root, "lib")); err != nil {
		t.Skip(err)
	}
	frozen, _ := Freeze("", filepath.Join(root, "bots/a.lua"))
	_, err := new(Nobody(filepath.Join(root, "bots"))).Read("x.lua")
	if len(frozen.Files) != 1 || err == nil || !strings.Contains(err.Error(), "lib is a link") {
		t.Errorf("froze %v; reading gave %v", frozen.Files, err)
	}
}

func TestFreezingTakesFromLibJustWhatIsMentioned(t *testing.T) {
	const code = `package.path = package.path .. ";./vendor/?.lua" require "json" require "lib.heap" require "deep"`
	for entry, own := range map[string]string{"bots/a.lua": "a.lua", "bots/a/bot.lua": "bot.lua"} {
		root := workspaceOf(t, map[string]string{
			entry: code, "lib/json/init.lua": `require "json.util"`, "lib/json/util.lua": "", "lib/heap.lua": "",
			"lib/vendor/deep.lua": "", "lib/unused.lua": "", "lib/json/unused.lua": "",
		})
		bot, err := Freeze("", filepath.Join(root, entry))
		want := []string{own, "json/init.lua", "json/util.lua", "lib/heap.lua", "vendor/deep.lua"}
		if got := slices.Sorted(maps.Keys(bot.Files)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: %v, %v", entry, got, err)
		}
	}
}

func TestALibraryThatBuildsNamesBringsItsOwnFolderAndNoMore(t *testing.T) {
	root := workspaceOf(t, map[string]string{
		"bots/a.lua": `require "lib.big"`, "lib/big/init.lua": `require((...) .. ".part") print("t", "her")`,
		"lib/big/part.lua": "", "lib/theirs.lua": "",
	})
	bot, err := Freeze("", filepath.Join(root, "bots/a.lua"))
	want := []string{"a.lua", "lib/big/init.lua", "lib/big/part.lua"}
	if got := slices.Sorted(maps.Keys(bot.Files)); err != nil || !slices.Equal(got, want) {
		t.Errorf("%v, %v", got, err)
	}
}
