package botcode_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/arena/botcode"
)

func TestABotReadsOnlyItsOwnFolderAndKeepsOnlyWhatItRead(t *testing.T) {
	root := t.TempDir()
	for name, text := range map[string]string{
		"secret.lua": "x", "mine/bot.lua": "\ufeffa\r\n", "mine/lib/util.lua": "b", "mine/diary.txt": "c",
	} {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink("../secret.lua", filepath.Join(root, "mine/link.lua")); err != nil {
		t.Fatal(err)
	}
	bot, err := botcode.Open("ritual", filepath.Join(root, "mine"))
	if err != nil || bot.Name != "mine" || bot.Files["bot.lua"] != "a\n" {
		t.Fatalf("%+v, %v", bot, err)
	}
	for _, name := range []string{
		"../secret.lua", filepath.Join(root, "secret.lua"), "link.lua", "lib/../../secret.lua", "lib", "absent.lua",
	} {
		if text, err := bot.Read(name); err == nil {
			t.Errorf("%s gave %q", name, text)
		}
	}
	if text, err := bot.Read("./lib/util.lua"); text != "b" || err != nil {
		t.Errorf("%q, %v", text, err)
	}
	if got := slices.Sorted(maps.Keys(bot.Files)); !slices.Equal(got, []string{"bot.lua", "lib/util.lua"}) {
		t.Errorf("kept %q", got)
	}
}

func TestAMissingBotIsExplained(t *testing.T) {
	for name, want := range map[string]string{
		"stalkre": `did you mean "stalker"?`, t.TempDir(): "the folder has no bot.lua",
		"bot_test.go": "a bot is a .lua file",
	} {
		if _, err := botcode.Open("ritual", name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
