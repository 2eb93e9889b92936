package replay_test

import (
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/replay"
)

func TestAStoredTreasureWarAlwaysOpens(t *testing.T) {
	stored, err := replay.Load(games.All, "testdata/format1-treasure.replay")
	if err != nil {
		t.Fatal(err)
	}
	if result := stored.Record.Result; result.Ticks != 300 || result.Hash != "e1e648c00a9011d44b186d26c39d5059" {
		t.Errorf("the result is %+v", result)
	}
}
