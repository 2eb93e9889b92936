//go:build linux

package documents_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/assets/source"
)

func TestEachSaveByAnotherEditorLoadsAndReruns(t *testing.T) {
	u := apptest.FirstStart(t)
	path := u.Open(apptest.WolfFile)
	for _, version := range []string{"MoveTo 1, 1\r\n", "MoveTo 40, 40\r\n", "DoNothing\r\n"} {
		before := apptest.Ask(u.Hash)
		u.SaveElsewhere(path, version)
		u.AwaitText(strings.TrimSpace(version), false)
		u.Await("a re-run", func() bool { return u.Hash() != before && u.Hash() != "" })
	}
	u.Type(";")
	u.Press("Return", "ctrl+s")
	u.AwaitText(";\n", false)
	if got := u.ReadFile(path); got != ";\r\nDoNothing\r\n" {
		t.Errorf("saved %q", got)
	}
}

func TestAConflictAsksAndLosesNeitherSide(t *testing.T) {
	u := apptest.FirstStart(t)
	path := u.Open(apptest.WolfFile)
	u.Type(";mine")
	u.SaveElsewhere(path, "DoNothing\n")
	u.See("changed on disk")
	u.Press("ctrl+s")
	u.See("Overwrite")
	u.Press("Return") // the default is the harmless choice
	u.AwaitText(";mine", true)
	u.Click("Load theirs")
	u.AwaitText("DoNothing", false)
	u.Press("ctrl+z")
	u.AwaitText(";mine", true)
	if got := u.ReadFile(path); got != "DoNothing\n" {
		t.Errorf("the other editor's file became %q", got)
	}
	u.SaveElsewhere(path, "MoveTo 1, 1\n")
	u.Click("Keep mine")
	u.Press("ctrl+s")
	u.Await("my text on disk", func() bool { return strings.HasPrefix(u.ReadFile(path), ";mine") })
}

func TestAFailedSaveSaysSoAndKeepsBothTexts(t *testing.T) {
	u := apptest.FirstStart(t)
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
	fyne.DoAndWait(func() { u.Files.Open(path) })
	u.Type(";")
	u.Press("ctrl+s")
	u.See("Could not save a.lua")
	u.Click("OK")
	u.AwaitText(";-- old", true)
	if got := u.ReadFile(path); got != "-- old" {
		t.Errorf("the file became %q", got)
	}
}

func TestADraftAndTheOpenTabsReturnAfterAKill(t *testing.T) {
	u := apptest.FirstStart(t)
	u.Open("bots/stalker/tracker.minion")
	path := u.Open(apptest.WolfFile)
	original := u.ReadFile(path)
	u.Type(";draft")
	// What a kill leaves is what is in the store at that moment, so the next start gets a copy of it.
	afterKill := u.Config
	afterKill.Store = workspace.Store(filepath.Join(t.TempDir(), "config"))
	u.Await("the draft and the session on disk", func() bool {
		var saved struct{ Tabs []struct{ Path string } }
		drafts, _ := u.Drafts()
		_ = workspace.Load(u.Project.Store(), "session", &saved)
		return len(drafts) == 1 && strings.HasPrefix(drafts[0].Text, ";draft") && len(saved.Tabs) == 2 &&
			os.CopyFS(string(afterKill.Store), os.DirFS(string(u.Config.Store))) == nil
	})
	u.Leave()

	u = apptest.Start(t, afterKill)
	u.See("Recovered the unsaved changes to 1 file")
	u.See("tracker.minion")
	u.AwaitText(";draft", true)
	u.Press("ctrl+z")
	u.AwaitText(original, false)
}

func TestDraftsOutliveTheirWorkspace(t *testing.T) {
	u := apptest.FirstStart(t)
	texts := u.EditEach()
	u.Leave()
	if err := os.RemoveAll(u.Project.Root); err != nil {
		t.Fatal(err)
	}
	gone, config := u.Project.Root, u.Config
	config.Home = t.TempDir()
	u = apptest.Start(t, config)
	u.See("The last workspace has gone")
	u.Click("OK")
	if err := os.Mkdir(gone, 0o777); err != nil {
		t.Fatal(err)
	}
	fyne.DoAndWait(func() { u.OpenPath(gone) })
	u.SaveAll(texts)
}

func TestASecondWindowLeavesTheFirstOnesDraftAlone(t *testing.T) {
	first := apptest.FirstStart(t)
	path := first.Open(apptest.WolfFile)
	original := first.ReadFile(path)
	first.Type(";draft")
	first.Await("the draft", func() bool {
		drafts, _ := first.Drafts()
		return len(drafts) == 1 && strings.HasPrefix(drafts[0].Text, ";draft")
	})
	second := apptest.Start(t, first.Config)
	second.Open(apptest.WolfFile)
	second.AwaitText(original, false)
	second.Press("ctrl+w")
	second.Leave()
	if drafts, err := first.Drafts(); len(drafts) != 1 {
		t.Errorf("%+v, %v", drafts, err)
	}
}

func TestLuaThatIsNotUTF8IsShownAndNeverAltered(t *testing.T) {
	const code = "function tick() print(#'caf\xe9') end -- \x93\xe9\xa9\x94\n"
	u := apptest.FirstStart(t)
	u.SaveElsewhere(filepath.Join(u.Project.Root, "bots/latin.lua"), code)
	fyne.DoAndWait(u.Project.Rescan)
	path := u.Open("bots/latin.lua")
	u.Read("cannot be changed here")
	u.Press("End", "Left", "Left", "x", "ctrl+s")
	if u.ReadFile(path) != code {
		t.Errorf("the file holds %q", u.ReadFile(path))
	}
	fyne.DoAndWait(func() {
		played := u.Files.OpenPlayed(u.Plans.Game(), "latin", source.Place{File: "latin.lua"}, code)
		if u.Files.CodeOf(botcode.Bot{Name: "latin", Files: map[string]string{"latin.lua": code}},
			"latin.lua") != played {
			t.Error("the debugger would not find the code that was played")
		}
	})
}
