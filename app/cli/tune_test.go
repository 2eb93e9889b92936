package cli_test

import (
	"path/filepath"
	"strings"
	"testing"
)

// A sleeper stands still unless WALK is high, and the fog then takes it before its rival.
const sleeper = "\ufeff-- 2 is too low\r\nlocal WALK = param(\"WALK\", 2, 0, 9) -- 2\r\n" +
	"local IDLE = param('IDLE', 0.5, 0, 1)\r\n" +
	"function tick(world) if WALK > 5 then return move(world.step_to(world.width / 2, world.height / 2)) end end\r\n"

func tune(line string) []string {
	return strings.Fields("tune --seed 1 --matches 96 --against idle.lua --margin 1 " + line)
}

func TestTuningWritesOnlyProvedValuesAndKeepsTheOldVersion(t *testing.T) {
	skipIfShort(t)
	lay(t, map[string]string{"mine/bot.lua": sleeper, "idle.lua": "function tick() end"})
	type tuned struct {
		Best    map[string]float64
		Matches int
		Verdict string
	}
	printed := succeed(t, tune("--json --out a.tournament mine")...)
	found := decode[tuned](t, printed)
	if found.Verdict != "better" || found.Matches != 96 || found.Best["WALK"] <= 5 ||
		read(t, "mine/bot.lua") != sleeper {
		t.Fatalf("%+v", found)
	}
	if again := succeed(t, "results", "--json", "a.tournament"); again != printed {
		t.Errorf("the file holds %s", again)
	}

	wantInOrder(t, succeed(t, tune("--write --only WALK mine")...), "WALK", "matters", "95% INTERVAL",
		"The tuned bot is better", "kept as")
	written := read(t, "mine/bot.lua")
	at := strings.Index(sleeper, "2, 0, 9")
	if written[at] <= '5' || written[:at]+"2"+written[at+1:] != sleeper {
		t.Errorf("it wrote %q", written)
	}
	wantInOrder(t, read(t, filepath.Join("kept", "mine-1", "bot.lua")), `"WALK", 2,`)

	wantInOrder(t, succeed(t, tune("--write mine")...), "left as it was")
	if read(t, "mine/bot.lua") != written {
		t.Error("values that gain nothing were written")
	}
}

func TestATuningThatCannotEndWellIsRefusedBeforeItPlays(t *testing.T) {
	lay(t, map[string]string{"idle.lua": "function tick() end"})
	for line, want := range map[string]string{
		"--write stalker":           "stalker is not a file or folder",
		"idle.lua":                  "idle has nothing to tune",
		"--only WOLF_PAWS stalker":  "WOLF_PAUSE",
		"--matches 0 stalker":       "--matches must be from 8",
		"--matches 1000000 stalker": "to 100000",
	} {
		if got := grimoire(t, tune(line)...); got.status == 0 || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: %+v", line, got)
		}
	}
}
