package cli_test

import (
	"os"
	"strings"
	"testing"
)

type climb struct {
	Beaten int
	Rungs  []struct{ Rival, Result string }
}

func TestTheLadderStopsAtTheFirstRungThatIsNotBeaten(t *testing.T) {
	skipIfShort(t)
	inNewWorkspace(t)
	t.Chdir("nodes/bots")
	write(t, "dynamo", "bot.lua", "error('a rung is never the copy that lies here')")
	climbOnce := func() climb {
		return decode[climb](t,
			succeed(t, "ladder", "--game", "nodes", "--seed", "1", "--out", "climb", "--json", "conductor"))
	}
	if got := climbOnce(); got.Beaten != 2 || got.Rungs[2].Result != "level" || got.Rungs[3].Result != "unplayed" {
		t.Errorf("conductor: %+v", got)
	}
	before := read(t, "climb/dynamo.tournament")
	climbOnce()
	if read(t, "climb/dynamo.tournament") != before {
		t.Error("a rung was played again with the same code")
	}

	write(t, "conductor", "bot.lua", "function tick() end")
	if got := climbOnce(); got.Beaten != 0 || got.Rungs[0].Result != "lost" || got.Rungs[1].Result != "unplayed" {
		t.Errorf("after the edit: %+v", got)
	}
	wantInOrder(t, succeed(t, "ladder", "--game", "nodes", "--seed", "1", "--out", "climb", "conductor"),
		"dynamo", "lost", "has beaten 0 of 4 rungs, and loses to dynamo.")

	got := grimoire(t, "ladder", "--game", "nodes", "--out", "climb", "nobody.lua")
	if _, err := os.Stat("climb/dynamo.tournament"); err != nil || got.status != 1 ||
		!strings.Contains(got.stderr, "nobody.lua") {
		t.Errorf("with no such bot: %+v, %v", got, err)
	}
}
