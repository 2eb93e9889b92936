//go:build linux && cgo

package shell

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/tournament"
)

func TestAnOutsideBotIsListedPlayedDebuggedAndEnteredInATournament(t *testing.T) {
	u := firstStart(t)
	lure := filepath.Join(u.root, "exec:touch lured.lua")
	if err := os.WriteFile(lure, []byte("function tick() end"), 0o666); err != nil {
		t.Fatal(err)
	}
	settings := []string{"max_ticks=8", "move_timeout_ms=20000"}
	ask(func() bool {
		u.rescan()
		u.plan.Bots, u.plan.Set = []string{lure}, settings
		return true
	})
	u.press("ctrl+m")
	u.click("Outside bots…")
	u.see("There are none yet")
	command := "exec:python3 " + filepath.Join(u.root, "outside/starter.py")
	u.typeText(command)
	u.press("Return")
	u.await("the list", func() bool { return slices.Equal(u.outsideBots, []string{command}) })
	u.click("starter")
	u.press("F5")
	u.await("the match", func() bool {
		r := u.stage.view.Record()
		return r != nil && r.Result.Ticks == 8
	})
	record := ask(func() *arena.Record { return u.stage.view.Record() })
	if bots := record.Setup.Bots; bots[0].Outside || !bots[1].Outside || record.Result.Seats[1].Errors > 0 {
		t.Fatalf("%+v", record.Result)
	}

	const summoner, wolf = 2, 3
	debug := func(id event.ID) {
		ask(func() bool {
			u.stage.view.Pause()
			u.stage.view.Seek(2)
			u.stage.view.Select(id)
			return true
		})
		u.press("F6")
	}
	debug(summoner)
	u.see("has no Lua to debug")
	debug(wolf)
	u.awaitLine(2)
	u.press("F10")
	u.awaitLine(3)
	u.press("shift+F6")

	ask(func() bool {
		u.contest = tournament.Plan{Bots: []string{lure, command}, Set: settings, Rounds: 1}
		return true
	})
	u.press("ctrl+t")
	u.see("2 matches.")
	u.click("Start")
	u.await("the end", func() bool { return u.report().Over })

	u.leave()
	// start would wait for a first match.
	if err := ask(func() (err error) {
		u.Shell, err = Open(fyne.CurrentApp().NewWindow(""), u.config)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	if !ask(func() bool { return slices.Contains(u.plan.Bots, command) && u.liveMatch() == nil }) {
		t.Error("the next start forgot the bot, or ran it unasked")
	}
}
