package replay_test

import (
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/replay"
)

func TestAStoredPowerNodesReplayOpens(t *testing.T) {
	r, err := replay.Load(games.All, "testdata/format1-nodes.replay")
	if err != nil {
		t.Fatal(err)
	}
	if winner := r.Timeline.Last().Seats[0]; r.Game.Info().Name != "nodes" || winner.Place != 1 ||
		winner.Tallies[2].Value != 3 {
		t.Errorf("the winner of %s is %+v", r.Game.Info().Name, winner)
	}
	if r.Record.Rules == r.Game.Info().Rules {
		if err := r.Record.Verify(t.Context(), r.Game); err != nil {
			t.Error(err)
		}
	}
}
