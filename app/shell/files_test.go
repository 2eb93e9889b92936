//go:build linux && cgo

package shell

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
)

const wolfFile = "bots/apprentice/wolf.minion"

func (u *user) awaitText(prefix string, modified bool) {
	u.t.Helper()
	u.await(fmt.Sprintf("text that starts %q, with modified %v", prefix, modified), func() bool {
		code := u.activeCode()
		return code != nil && strings.HasPrefix(code.editor.Text(), prefix) && code.tab().Modified == modified
	})
}

func TestEachSaveByAnotherEditorLoadsAndReruns(t *testing.T) {
	u := firstStart(t)
	path := u.open(wolfFile)
	for _, version := range []string{"MoveTo 1, 1\r\n", "MoveTo 40, 40\r\n", "DoNothing\r\n"} {
		before := ask(u.hash)
		u.saveElsewhere(path, version)
		u.awaitText(strings.TrimSpace(version), false)
		u.await("a re-run", func() bool { return u.hash() != before && u.hash() != "" })
	}
	u.typeText(";")
	u.press("Return", "ctrl+s")
	u.awaitText(";\n", false)
	if got := u.readFile(path); got != ";\r\nDoNothing\r\n" {
		t.Errorf("saved %q", got)
	}
}

func TestAConflictAsksAndLosesNeitherSide(t *testing.T) {
	u := firstStart(t)
	path := u.open(wolfFile)
	u.typeText(";mine")
	u.saveElsewhere(path, "DoNothing\n")
	u.see("changed on disk")
	u.press("ctrl+s")
	u.see("Overwrite")
	u.press("Return") // the default is the harmless choice
	u.awaitText(";mine", true)
	u.click("Load theirs")
	u.awaitText("DoNothing", false)
	u.press("ctrl+z")
	u.awaitText(";mine", true)
	if got := u.readFile(path); got != "DoNothing\n" {
		t.Errorf("the other editor's file became %q", got)
	}
	u.saveElsewhere(path, "MoveTo 1, 1\n")
	u.click("Keep mine")
	u.press("ctrl+s")
	u.await("my text on disk", func() bool { return strings.HasPrefix(u.readFile(path), ";mine") })
}

func TestAFailedSaveSaysSoAndKeepsBothTexts(t *testing.T) {
	u := firstStart(t)
	// The temporary file's path will not fit where this one's just does. That stops root too, as permissions would not.
	folder := t.TempDir()
	for len(folder) < syscall.PathMax-220 {
		folder = filepath.Join(folder, strings.Repeat("d", 200))
	}
	path := filepath.Join(folder, strings.Repeat("d", syscall.PathMax-len(folder)-10), "a.lua")
	if err := errors.Join(workspace.CreateFolder(filepath.Dir(path)),
		os.WriteFile(path, []byte("-- old"), 0o666)); err != nil {
		t.Fatal(err)
	}
	fyne.DoAndWait(func() { u.openFile(path) })
	u.settle()
	u.typeText(";")
	u.press("ctrl+s")
	u.see("Could not save a.lua")
	u.click("OK")
	u.awaitText(";-- old", true)
	if got := u.readFile(path); got != "-- old" {
		t.Errorf("the file became %q", got)
	}
}

func TestClosingAsksAboutUnsavedText(t *testing.T) {
	u := firstStart(t)
	path := u.open(wolfFile)
	original := u.readFile(path)
	u.typeText(";one")
	u.press("ctrl+w")
	u.see("Save the changes to wolf.minion?")
	u.press("Escape")
	u.awaitText(";one", true)
	u.press("ctrl+w")
	u.click("Discard")
	u.open(wolfFile)
	u.awaitText(original, false)
	u.typeText(";two")
	u.press("ctrl+q")
	u.click("Save")
	u.await("the window to close", func() bool { return u.closed })
	if drafts, _ := u.drafts.All(); u.readFile(path) != ";two"+original || len(drafts) > 0 {
		t.Errorf("the file starts %.10q, and %d drafts are left", u.readFile(path), len(drafts))
	}
}

func TestADraftAndTheOpenTabsReturnAfterAKill(t *testing.T) {
	u := firstStart(t)
	u.open("bots/stalker/tracker.minion")
	path := u.open(wolfFile)
	original := u.readFile(path)
	u.typeText(";draft")
	// What a kill leaves is what is in the store at that moment, so the next start gets a copy of it.
	afterKill := u.config
	afterKill.Store = workspace.Store(filepath.Join(t.TempDir(), "config"))
	u.await("the draft and the session on disk", func() bool {
		var saved session
		drafts, _ := u.drafts.All()
		_ = workspace.Load(u.drafts.Store, sessionName, &saved)
		return len(drafts) == 1 && strings.HasPrefix(drafts[0].Text, ";draft") && len(saved.Tabs) == 2 &&
			os.CopyFS(string(afterKill.Store), os.DirFS(string(u.config.Store))) == nil
	})
	u.leave()

	u = start(t, afterKill)
	u.see("Recovered the unsaved changes to 1 file")
	u.see("tracker.minion")
	u.awaitText(";draft", true)
	u.press("ctrl+z")
	u.awaitText(original, false)
}

func TestFilesAreCreatedRenamedAndDeletedInTheTree(t *testing.T) {
	u := firstStart(t)
	var samples int
	u.await("the sample bots", func() bool {
		samples = len(u.tree.Bots())
		return samples > 0
	})
	u.press("ctrl+n")
	u.typeText("stalker")
	u.press("Return")
	u.see("exists")
	u.press("ctrl+a")
	u.typeText("zed")
	u.press("Return")
	seated := func(name string) func() bool {
		return func() bool { return u.hash() != "" && u.stage.view.Record().Result.Seats[0].Bot == name }
	}
	u.await("zed in the first seat", seated("zed"))
	u.typeText("--")

	u.clickAt(u.seeIn(u.explorer.List, "zed"), "3")
	u.click("Rename…")
	u.typeText("zorro")
	u.press("Return")
	u.await("zorro in the first seat", seated("zorro"))
	u.press("ctrl+s")
	u.await("the edit under the new name", func() bool {
		return strings.HasPrefix(u.readFile(filepath.Join(u.root, "bots/zorro/bot.lua")), "----")
	})

	u.clickAt(u.seeIn(u.explorer.List, "zorro"), "3")
	u.click("Delete…")
	u.click("Delete")
	u.await("the bot to go", func() bool { return u.activeCode() == nil && len(u.tree.Bots()) == samples })
	if !strings.HasPrefix(u.readFile(filepath.Join(u.root, workspace.TrashFolder, "zorro/bot.lua")), "----") {
		t.Error("the trash does not have it")
	}
}
