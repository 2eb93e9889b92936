package cli_test

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestMatchesAreListedNarrowedAndSorted(t *testing.T) {
	folder := t.TempDir()
	file, broken := filepath.Join(folder, "cup.tournament"), write(t, folder, "mine.lua", "function tick() error() end")
	grimoire(t, "tournament", broken, "cinder", "--rounds", "2", "--seed", "1", "--out", file)
	type row struct {
		Match, Place, Errors int
		Winner               string
	}
	last := 5
	for line := range strings.Lines(
		succeed(t, "results", file, "--bot", "MINE", "--only", "lost", "--reverse", "--json")) {
		got := decode[row](t, line)
		if got.Match != last-1 || got.Place != 2 || got.Winner != "cinder" || got.Errors == 0 {
			t.Errorf("after match %d comes %s", last, line)
		}
		last = got.Match
	}
	if got := succeed(t, "results", file, "--bot", "mine", "--only", "won"); last != 1 ||
		!strings.Contains(got, "0 of 4 matches") {
		t.Errorf("the last loss is %d, and the wins are %s", last, got)
	}
	for flags, want := range map[string]string{
		"--only lost": "needs --bot", "--bot x": "it has mine and cinder", "--sort luck": "--sort takes match",
		"--bot mine --only behind": "needs --rival", "--list --match 1": "match",
	} {
		got := grimoire(t, append([]string{"results", file}, strings.Fields(flags)...)...)
		if got.status != 2 || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: %+v", flags, got)
		}
	}
}
