//go:build linux && cgo

package shell

import (
	"os"
	"path/filepath"
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/games/treasure/live/socketio/siotest"
	"grimoire/arena/replay"
)

// hostWithAGuest returns once the game has been kept, and says where.
func hostWithAGuest(t *testing.T) (_ *user, kept string) {
	u := firstStart(t)
	u.command("Host a live game")
	u.see("Host Treasure War")
	u.typeText("127.0.0.1:0")
	u.click("Start")
	u.see("0 connected")
	siotest.Hixie(t, ask(u.hosting).host.Address()).Emit("set name", `"visitor"`)
	u.see("1 connected")
	kept = filepath.Join(u.root, "replays", "unsaved-game-1.replay")
	u.await("a checkpoint", func() bool {
		_, err := replay.Load(games.All, kept)
		return err == nil
	})
	return u, kept
}

func TestAHostedGameOutlivesAWindowThatEndsUnasked(t *testing.T) {
	u, kept := hostWithAGuest(t)
	live := ask(u.hosting).host
	u.leave()
	if saved, err := replay.Load(games.All, kept); err != nil || saved.Record.Result.Hash != live.Result().Hash {
		t.Errorf("%v, or the replay is not the whole game", err)
	}
}

func TestADiscardedHostedGameLeavesNoReplay(t *testing.T) {
	u, kept := hostWithAGuest(t)
	u.press("ctrl+w")
	u.click("Discard")
	u.await("the replay to go", func() bool {
		_, err := os.Stat(kept)
		return os.IsNotExist(err)
	})
}
