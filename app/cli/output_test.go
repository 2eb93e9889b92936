package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestNoCommandLosesTheFileThatItWritesOver(t *testing.T) {
	t.Chdir(t.TempDir())
	const short = " --seed 1 --set max_ticks=2 "
	run := func(line string) outcome { return grimoire(t, strings.Fields(line)...) }
	succeed(t, "new", ".")
	run("map generate --size 8 --players 2 --out small.map.json")
	run("match --map small.map.json --replay a.replay" + short)
	run("tournament --rounds 1 --out a.tournament stalker wyvern" + short)
	write(t, ".", "a.minion", "DoNothing")
	for _, line := range []string{
		"map generate --out", "map extract a.replay --force --out", "convert --force a.minion",
		"match --map small.map.json" + short + "--replay", "replay a.replay --png", "replay a.replay --gif",
		"results a.tournament --csv", "results a.tournament --matches-csv", "results a.tournament --match 1 --replay",
		"map fairness small.map.json --matches 2" + short + "--png",
	} {
		mine := write(t, "maps", "mine.json", line)
		got := run(line + " " + mine)
		_, kept, _ := strings.Cut(got.stdout+got.stderr, "is kept as ")
		kept, _, _ = strings.Cut(kept, "\n")
		if trash, _ := filepath.Abs(".trash"); got.status != 0 || filepath.Dir(kept) != trash ||
			read(t, kept) != line || read(t, mine) == line {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestNothingIsKeptOfAnExportOrOfTheSameText(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "new", ".")
	for _, seed := range []string{"1", "2"} {
		succeed(t, "map", "generate", "--seed", "1", "--out", "same.map.json")
		succeed(t, "match", "--seed", seed, "--set", "max_ticks=2", "--replay", "no-ending")
	}
	if _, err := os.Stat(".trash"); err == nil {
		t.Error("something was kept")
	}
}

func TestAFileThatCannotBeKeptIsNotReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "new", ".")
	write(t, ".", ".trash", "a file in the folder's way")
	mine := write(t, ".", "mine.map.json", "painted")
	if got := grimoire(t, "map", "generate", "--out", mine); got.status != 1 ||
		!strings.Contains(got.stderr, "not replaced") || read(t, mine) != "painted" {
		t.Errorf("%+v", got)
	}
}
