package takeover_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"grimoire/app/apptest"
	"grimoire/arena/games"
	"grimoire/arena/replay"
)

func playTwoTurns(t *testing.T) (u *apptest.User, kept string) {
	u = takeFirstSeat(t, "The Ritual")
	u.Press("Right", "Left")
	awaitTurn(u, 4)
	return u, filepath.Join(u.Project.ReplaysFolder(), "unsaved-by-hand-1.replay")
}

func TestASignalLeavesEveryOrderInAReplay(t *testing.T) {
	u, kept := playTwoTurns(t)
	u.Leave()
	saved, err := replay.Load(games.All, kept)
	if err != nil {
		t.Fatal(err)
	}
	if got := ordersOf(saved.Record, 2, 4); !slices.Equal(got, []string{"move right", "move left"}) {
		t.Errorf("the orders are %q", got)
	}
}

func TestOrdersAreKeptAgainstACrashUntilTheyAreDiscarded(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for the rescue")
	}
	u, kept := playTwoTurns(t)
	isKept := func() bool {
		_, err := os.Stat(kept)
		return err == nil
	}
	u.Await("the replay", isKept)
	u.Press("ctrl+w")
	u.Click("Discard")
	u.Await("the replay to go", func() bool { return !isKept() })
}
