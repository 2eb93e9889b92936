package replay_test

import (
	"bytes"
	"testing"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/replay"
)

// openWhole also checks that a stored sample verifies, and that saving it changes nothing.
func openWhole(t *testing.T, path string) *arena.Setup {
	t.Helper()
	r, err := replay.Load(games.All, path)
	if err != nil {
		t.Fatal(err)
	}
	if err := r.Record.Verify(t.Context(), r.Game); err != nil {
		t.Error(err)
	}
	var saved bytes.Buffer
	if err := replay.Write(&saved, r.Game, r.Record); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(decompress(t, saved.Bytes()), decompress(t, readFile(t, path))) {
		t.Error("saving changed it")
	}
	return &r.Record.Setup
}

func TestTheStoredSampleThatPlaysOnKeepsBothBotsOfItsSeat(t *testing.T) {
	setup := openWhole(t, "testdata/format3-played-on.replay")
	earlier, later := setup.BotAt(0, 8), setup.BotAt(0, 9)
	if earlier.Name != "stalker" || earlier.Files["hunter.minion"] == "" || later.Name != "fletcher" {
		t.Errorf("seat 0 goes from %s to %s", earlier.Name, later.Name)
	}
}

func TestTheStoredSampleThatStartsFromASituationKeepsIt(t *testing.T) {
	setup := openWhole(t, "testdata/format3-situation.replay")
	if setup.FirstTick() != 2 || len(setup.Position.Entities) != 3 || !setup.Bots[1].Idle {
		t.Errorf("it starts from %+v", setup.Position)
	}
}

func TestTheStoredSampleWithAMinionInLuaRunsItsStoredInstructions(t *testing.T) {
	const sample = "testdata/format3-minion-lua.replay"
	openWhole(t, sample)
	r, err := replay.Load(games.All, sample)
	if err != nil {
		t.Fatal(err)
	}
	bot := &r.Record.Setup.Bots[0]
	bot.Files["scout.minion.lua"] = "wait()" // as if the compiler now made something else of it
	if err := r.Record.Verify(t.Context(), r.Game); err != nil {
		t.Error(err)
	}
	bot.Files = bot.Sources()
	if r.Record.Verify(t.Context(), r.Game) == nil {
		t.Error("a fresh compile plays the same")
	}
}

func TestTheStoredSampleWithValuesKeepsThem(t *testing.T) {
	setup := openWhole(t, "testdata/format4.replay")
	if before, after := setup.ParamsAt(0)[0], setup.ParamsAt(5)[0]; before["GOAL"] != 30 || after["GOAL"] != 12 ||
		after["SHYNESS"] != 0.5 {
		t.Errorf("its values go from %v to %v", before, after)
	}
}
