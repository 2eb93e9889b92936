package cli_test

import (
	"path/filepath"
	"strings"
	"testing"
)

const contestReplay = "../../arena/games/ritual/contest/testdata/made-up.json"

func TestAContestReplayIsReadConvertedAndGivesItsMap(t *testing.T) {
	folder := t.TempDir()
	saved, ground := filepath.Join(folder, "round.replay"), filepath.Join(folder, "round.map.json")
	succeed(t, "convert", contestReplay, saved)
	if got := succeed(t, "replay", saved); got != succeed(t, "replay", contestReplay) ||
		!strings.Contains(got, "cedar  20") {
		t.Error(got)
	}
	if got := grimoire(t, "replay", "--verify", contestReplay); got.status != 1 ||
		!strings.Contains(got.stderr, "another engine") {
		t.Errorf("%+v", got)
	}
	succeed(t, "replay", contestReplay, "--tick", "3", "--png", filepath.Join(folder, "a.png"))
	succeed(t, "map", "extract", contestReplay, "--out", ground)
	if got := read(t, ground); !strings.Contains(got, `"..^.....",`) ||
		!strings.Contains(got, `"spawns": [[3, 2], [5, 2], [1, 1]]`) {
		t.Error(got)
	}
	opening, _, _ := strings.Cut(read(t, contestReplay)[1:], "\n]},")
	lone := write(t, folder, "lone.json", opening+"]}")
	succeed(t, "check", contestReplay, saved, ground, lone)
	succeed(t, "map", "extract", lone, "--out", ground, "--force")
	if got := read(t, ground); !strings.Contains(got, `"spawns": [[1, 1], [3, 2], [5, 2]]`) {
		t.Error(got)
	}
}

func TestConvertGoesBothWaysAndReplacesNothingUnasked(t *testing.T) {
	folder := t.TempDir()
	program := write(t, folder, "a.minion",
		"IsNull r0\nJMPNEQ0 fresh\nDoNothing\nfresh: Log \"new\"\nRnd 0, 1, r0\nMoveTo r0, 2")
	bytecode, back := filepath.Join(folder, "a.json"), write(t, folder, "b.minion", "mine")
	succeed(t, "convert", program, bytecode)
	if got := grimoire(t, "convert", bytecode, back); got.status != 1 || !strings.Contains(got.stderr, "--force") ||
		read(t, back) != "mine" {
		t.Errorf("%+v", got)
	}
	succeed(t, "convert", bytecode, back, "--force")
	run := func(file string) string { return succeed(t, "exec", file, "--seed", "1", "--ticks", "2", "--json") }
	if want := run(program); run(bytecode) != want || run(back) != want {
		t.Errorf("%s became %s", want, run(back))
	}
	if got := grimoire(t, "convert", program, filepath.Join(folder, "a.lua")); got.status != 2 {
		t.Errorf("%+v", got)
	}
}
