//go:build linux && cgo

package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/lessons"
	"grimoire/arena/tournament"
	"grimoire/assets/source"
)

// read waits for a text that may be wrapped over lines.
func (u *user) read(text string) {
	u.t.Helper()
	u.await(text, func() bool { return strings.Contains(strings.Join(u.allText(), " "), text) })
}

func TestTheWindowWritesThroughNoLinkOutOfTheWorkspace(t *testing.T) {
	u := firstStart(t)
	outside := t.TempDir()
	for _, name := range []string{"replays", "tournaments", "kept", "lessons", ".trash"} {
		link := filepath.Join(u.root, name)
		_ = os.Remove(link) // only replays is there
		if err := os.Symlink(outside, link); err != nil {
			t.Fatal(err)
		}
	}
	refused := func(name string) {
		t.Helper()
		u.read(name + ": it is a link out")
		u.press("Escape")
	}
	u.command("Save the replay")
	u.press("Return")
	refused("replays")
	fyne.DoAndWait(func() { u.begin("cup", tournament.Plan{}, func() {}) })
	refused("tournaments")
	bot := u.open("bots/stalker/bot.lua")
	u.command(commandKeep)
	refused("kept")
	fyne.DoAndWait(func() { u.trash(bot) })
	refused(".trash")
	if err := lessons.All[0].Lay(u.root, true); err == nil {
		t.Error("a lesson was laid")
	}
	if written, _ := os.ReadDir(outside); len(written) > 0 {
		t.Errorf("it wrote %v", written)
	}
}

func TestTheTournamentsSetUpTellsOfBorrowedCode(t *testing.T) {
	u := firstStart(t)
	u.saveElsewhere(filepath.Join(u.root, "class/alice.lua"), "function tick() end")
	u.saveElsewhere(filepath.Join(u.root, "class/bob.lua"), `require("alice")`)
	fyne.DoAndWait(u.rescan)
	u.press("ctrl+t")
	u.read("bob loads code that belongs to alice.")
}

func TestASecondWindowLeavesTheFirstOnesDraftAlone(t *testing.T) {
	first := firstStart(t)
	path := first.open(wolfFile)
	original := first.readFile(path)
	first.typeText(";draft")
	first.await("the draft", func() bool {
		drafts, _ := first.drafts.All()
		return len(drafts) == 1 && strings.HasPrefix(drafts[0].Text, ";draft")
	})
	second := start(t, first.config)
	second.open(wolfFile)
	second.awaitText(original, false)
	second.press("ctrl+w")
	second.leave()
	if drafts, err := first.drafts.All(); len(drafts) != 1 {
		t.Errorf("%+v, %v", drafts, err)
	}
}

func TestLuaThatIsNotUTF8IsShownAndNeverAltered(t *testing.T) {
	const code = "function tick() print(#'caf\xe9') end -- \x93\xe9\xa9\x94\n"
	u := firstStart(t)
	u.saveElsewhere(filepath.Join(u.root, "bots/latin.lua"), code)
	fyne.DoAndWait(u.rescan)
	path := u.open("bots/latin.lua")
	u.read("cannot be changed here")
	u.press("End", "Left", "Left", "x", "ctrl+s")
	if u.readFile(path) != code {
		t.Errorf("the file holds %q", u.readFile(path))
	}
	fyne.DoAndWait(func() {
		played := u.openPlayed(u.game(), "latin", source.Place{File: "latin.lua"}, code)
		if u.findPlayed("latin", "latin.lua", code) != played {
			t.Error("the debugger would not find the code that was played")
		}
	})
}
