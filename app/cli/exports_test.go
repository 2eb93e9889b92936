//go:build linux

package cli_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestAnExportToAnOpenStreamIsAppended(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, briefly("tournament --rounds 1 --out a.tournament stalker wyvern")...)
	table := succeed(t, "results", "a.tournament", "--csv", "a.csv")
	csv := read(t, "a.csv")
	for redirection, want := range map[string]string{
		"/dev/stdout >> log.txt":  "earlier\n" + table + csv,
		"/dev/stdout > log.txt":   table + csv,
		"/dev/stderr 2>> log.txt": "earlier\n" + csv,
		"/dev/fd/7 7>> log.txt":   "earlier\n" + csv,
	} {
		write(t, ".", "log.txt", "earlier\n")
		command := exec.CommandContext(t.Context(), "sh", "-c",
			`"$0" results a.tournament --csv `+redirection, os.Args[0])
		command.Env = append(os.Environ(), asCommand+"=1")
		if said, err := command.CombinedOutput(); err != nil || read(t, "log.txt") != want {
			t.Errorf("%s: %v: %s; the log holds %q", redirection, err, said, read(t, "log.txt"))
		}
	}
}

func TestAnUnwritableExportIsFoundBeforeAnyPlay(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "new", ".")
	succeed(t, briefly("match --replay a.replay stalker wyvern")...)
	write(t, ".", ".trash", "a file in the folder's way")
	write(t, ".", "notes.md", "mine")
	before := len(filesIn(t, "."))
	for _, line := range []string{
		"match --replay", "tournament --out a.tournament --csv", "tournament --matches-csv",
		"compare stalker wyvern --replay", "map fairness maps/caldera.map.json --png",
		"replay a.replay --png a.png --gif", "serve --replay",
	} {
		for _, path := range []string{"absent/a", "maps", "a.replay/a", "notes.md", "/dev/fd/999"} {
			got := grimoire(t, append(strings.Fields(line), path)...)
			if got.status != 1 || got.stdout != "" || !strings.HasPrefix(got.stderr, path+": ") {
				t.Fatalf("%s %s: %+v", line, path, got)
			}
		}
	}
	if after := filesIn(t, "."); len(after) != before {
		t.Errorf("%d files became %d", before, len(after))
	}
}
