package project_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/app/lessons"
	"grimoire/arena/tournament"
)

func TestTheWindowWritesThroughNoLinkOutOfTheWorkspace(t *testing.T) {
	u := apptest.FirstStart(t)
	outside := t.TempDir()
	for _, name := range []string{"replays", "tournaments", "kept", "lessons", ".trash"} {
		link := filepath.Join(u.Project.Root, name)
		_ = os.Remove(link) // only replays is there
		if err := os.Symlink(outside, link); err != nil {
			t.Fatal(err)
		}
	}
	refused := func(name string) {
		t.Helper()
		u.Read(name + ": it is a link out")
		u.Press("Escape")
	}
	u.Command("Save the replay")
	u.Press("Return")
	refused("replays")
	fyne.DoAndWait(func() { u.Tournaments.Begin("cup", tournament.Plan{}, nil) })
	refused("tournaments")
	bot := u.Open("bots/stalker/bot.lua")
	u.Command("Keep this version")
	refused("kept")
	fyne.DoAndWait(func() { u.Project.Trash(bot) })
	refused(".trash")
	if err := lessons.All[0].WriteFiles(u.Project.Root, true); err == nil {
		t.Error("a lesson was laid")
	}
	if written, _ := os.ReadDir(outside); len(written) > 0 {
		t.Errorf("it wrote %v", written)
	}
}
