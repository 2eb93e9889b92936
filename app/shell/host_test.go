//go:build linux && cgo

package shell

import (
	"path/filepath"
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/games/treasure/live/socketio/siotest"
	"grimoire/arena/replay"
)

func TestAHostedGameIsWatchedScrubbedStoppedAndSaved(t *testing.T) {
	u := firstStart(t)
	u.command("Host a live game")
	u.see("Host Treasure War")
	u.typeText("127.0.0.1:0")
	u.click("Classic")
	u.click("Start")
	u.see("0 connected")
	view, address := ask(u.shownMatch), ask(u.hosting).host.Address()
	u.see("http://" + address)

	guest := siotest.Hixie(t, address)
	guest.Emit("set name", `"visitor"`)
	u.see("1 connected")
	u.seeIn(view.Side, "visitor")
	u.press("Home")
	u.await("the time before the guest", func() bool {
		return view.Tick() == 0 && find(labelsOf(view.Side), "visitor") == nil
	})
	u.click("Now")
	u.await("the present", view.Following)

	u.click("Stop")
	guest.Await("0::")
	u.see("Its replay holds")
	u.press("ctrl+w")
	u.click("Stop and save")
	u.typeText("party")
	u.press("Return")
	u.see("Saved replays/party.replay")
	saved, err := replay.Load(games.All, filepath.Join(u.root, "replays", "party.replay"))
	if err != nil || saved.Record.Result.Hash != ask(u.hash) || saved.Record.Setup.Settings["vision"] != 3 ||
		saved.Record.Verify(t.Context(), saved.Game) != nil {
		t.Errorf("%v, or the replay is not the game", err)
	}
}
