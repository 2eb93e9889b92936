package hosting_test

import (
	"os"
	"path/filepath"
	"testing"

	"grimoire/app/apptest"
	"grimoire/arena/games"
	"grimoire/arena/games/treasure/live/socketio/siotest"
	"grimoire/arena/replay"
)

func TestAHostedGameIsWatchedScrubbedStoppedAndSaved(t *testing.T) {
	u := apptest.FirstStart(t)
	u.Command("Host a live game")
	u.See("Host Treasure War")
	u.Type("127.0.0.1:0")
	u.Click("Classic")
	u.Click("Host the game")
	u.See("0 connected")
	view, address := apptest.Ask(u.Matches.ShownView), apptest.Ask(u.Hosting.Host).Address()
	u.See("http://" + address)

	guest := siotest.Hixie(t, address)
	guest.Emit("set name", `"visitor"`)
	u.See("1 connected")
	u.SeeIn(view.Side, "visitor")
	u.Press("Home")
	u.Await("the time before the guest", func() bool {
		return view.Tick() == 0 && !u.ShowsIn(view.Side, "visitor")
	})
	u.Click("Now")
	u.Await("the present", view.Following)

	u.Click("Stop")
	guest.Await("0::")
	u.See("Its replay holds")
	u.Press("ctrl+w")
	u.Click("Stop and save")
	u.Type("party")
	u.Press("Return")
	u.See("Saved replays/party.replay")
	saved, err := replay.Load(games.All, filepath.Join(u.Project.Root, "replays", "party.replay"))
	if err != nil || saved.Record.Result.Hash != apptest.Ask(u.Hash) || saved.Record.Setup.Settings["vision"] != 3 ||
		saved.Record.Verify(t.Context(), saved.Game) != nil {
		t.Errorf("%v, or the replay is not the game", err)
	}
}

// hostWithAGuest returns once the game has been kept, and says where.
func hostWithAGuest(t *testing.T) (_ *apptest.User, kept string) {
	if testing.Short() {
		t.Skip("waits for a checkpoint")
	}
	u := apptest.FirstStart(t)
	u.Command("Host a live game")
	u.See("Host Treasure War")
	u.Type("127.0.0.1:0")
	u.Click("Host the game")
	u.See("0 connected")
	siotest.Hixie(t, apptest.Ask(u.Hosting.Host).Address()).Emit("set name", `"visitor"`)
	u.See("1 connected")
	kept = filepath.Join(u.Project.Root, "replays", "unsaved-game-1.replay")
	u.Await("a checkpoint", func() bool {
		_, err := replay.Load(games.All, kept)
		return err == nil
	})
	return u, kept
}

func TestAHostedGameOutlivesAWindowThatEndsUnasked(t *testing.T) {
	u, kept := hostWithAGuest(t)
	live := apptest.Ask(u.Hosting.Host)
	u.Leave()
	if saved, err := replay.Load(games.All, kept); err != nil || saved.Record.Result.Hash != live.Result().Hash {
		t.Errorf("%v, or the replay is not the whole game", err)
	}
}

func TestADiscardedHostedGameLeavesNoReplay(t *testing.T) {
	u, kept := hostWithAGuest(t)
	u.Press("ctrl+w")
	u.Click("Discard")
	u.Await("the replay to go", func() bool {
		_, err := os.Stat(kept)
		return os.IsNotExist(err)
	})
}
