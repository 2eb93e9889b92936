//go:build linux

package cli_test

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"grimoire/app/cli"
)

// stored is the absolute path of a sample in another package.
func stored(t *testing.T, path string) string {
	t.Helper()
	absolute, err := filepath.Abs(filepath.Join("../..", path))
	if err != nil {
		t.Fatal(err)
	}
	return absolute
}

// filesIn gives the content of every file under a folder, hidden ones too.
func filesIn(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = read(t, path)
		}
		return nil
	})
	return files
}

func TestEveryStoredReplayIsListedAtAnyTick(t *testing.T) {
	samples, _ := filepath.Glob(stored(t, "arena/replay/testdata/*.replay"))
	for _, path := range samples {
		if got := succeed(t, "replay", path, "--tick", "3"); !strings.HasPrefix(got, "after 3 ticks\n") {
			t.Errorf("%s: %.80q", path, got)
		}
	}
	if len(samples) < 5 {
		t.Errorf("only %q", samples)
	}
}

func TestAFileCutShortOrOversizedIsRefusedByName(t *testing.T) {
	for _, c := range []struct{ name, sample, command, cut, oversized string }{
		{"a.lua", "assets/bots/ritual/apprentice/bot.lua", "check", "end of the file", "limit of 1 MiB"},
		{"a.map.json", "arena/mapfile/testdata/format1-ritual.map.json", "match --map", "cut short", "limit of 8 MiB"},
		{"b.map.json", "arena/mapfile/testdata/format1-nodes.map.json", "map fairness", "cut short", "limit of 8 MiB"},
		{"team.json", "arena/games/death/team/testdata/format1.json", "check", "cut short", "limit of 1 MiB"},
		{"a.replay", "arena/replay/testdata/format1.replay", "replay", "cut short", "damaged"},
		{"a.json", "arena/games/ritual/contest/testdata/made-up.json", "replay", "cut short", "limit of 32 MiB"},
		{"a.tournament", "arena/tournament/testdata/format1.tournament", "results", "cut short", ""}, // it has no limit
	} {
		whole := read(t, stored(t, c.sample))
		for size, want := range map[int]string{len(whole) * 2 / 3: c.cut, 1 << 32: c.oversized} {
			path := write(t, t.TempDir(), c.name, whole)
			if err := os.Truncate(path, int64(size)); err != nil {
				t.Fatal(err)
			}
			got := grimoire(t, append(strings.Fields(c.command), path)...)
			if said := got.stdout + got.stderr; want != "" &&
				(got.status != 1 || !strings.HasPrefix(said, path) || !strings.Contains(said, want)) {
				t.Errorf("%s of %d bytes: %+v", c.name, size, got)
			}
		}
	}
}

// withLittleRoom runs a command that can write no file past so many blocks of 512 bytes. It must fail, and say so.
func withLittleRoom(t *testing.T, blocks int, want string, args ...string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "sh",
		append([]string{"-c", `ulimit -f "$0" && exec "$@"`, strconv.Itoa(blocks), os.Args[0]}, args...)...)
	command.Env = append(os.Environ(), asCommand+"=1")
	if said, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != 1 ||
		!strings.Contains(string(said), want) {
		t.Errorf("%q: %v: %s", args, command.ProcessState, said)
	}
}

func TestAFullDiskLeavesEveryOldFileAndNoOther(t *testing.T) {
	sample, wolf := stored(t, "arena/replay/testdata/format1-nodes.replay"), stored(t,
		"assets/bots/ritual/apprentice/wolf.minion")
	t.Chdir(t.TempDir())
	succeed(t, "new", ".")
	for name, args := range map[string][]string{
		"a.replay":   {"match", "--set", "max_ticks=1", "stalker", "cinder", "--replay"},
		"a.map.json": {"map", "generate", "--out"},
		"a.json":     {"convert", "--force", wolf},
		"a.png":      {"replay", sample, "--png"},
	} {
		write(t, ".", name, "old")
		before := filesIn(t, ".")
		withLittleRoom(t, 1, name+": file too large", append(args, name)...)
		if after := filesIn(t, "."); !maps.Equal(before, after) {
			t.Errorf("%s: left %.20q", name, after)
		}
	}
}

func TestAWorkspaceThatDidNotFitCanBeMadeAgain(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "mine")
	withLittleRoom(t, 4, "file too large", "new", folder)
	if left := filesIn(t, folder); len(left) > 0 {
		t.Errorf("left %.20q", left)
	}
	succeed(t, "new", folder)
}

func TestATournamentThatFillsTheDiskContinuesToTheSameResult(t *testing.T) {
	bot, cup := write(t, t.TempDir(), "a.lua", "function tick() end"), filepath.Join(t.TempDir(), "cup")
	args := []string{"tournament", "--seed", "1", "--rounds", "6", "--set", "max_ticks=1", bot, bot}
	want := outputs(t, args)
	args = append(args, "--out", cup)
	for _, blocks := range []int{8, 96} { // too little to begin, and then to go on
		withLittleRoom(t, blocks, "cup: the disk failed to read or write it, and may be full", args...)
	}
	succeed(t, "results", cup)
	if got := outputs(t, args); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOutputLostToAFullDiskIsAFailure(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer full.Close()
	var said strings.Builder
	config := cli.Config{
		Args: []string{"exec", write(t, t.TempDir(), "a.minion", "DoNothing")}, Stdout: full, Stderr: &said,
	}
	if status := cli.Run(t.Context(), config); status != 1 || !strings.Contains(said.String(), "no space left") {
		t.Errorf("status %d: %s", status, &said)
	}
}

// Every file but a tournament is saved the same way. An animation takes long enough to be caught at it.
func TestAKillDuringASaveLeavesTheOldFile(t *testing.T) {
	folder := t.TempDir()
	path := write(t, folder, "a.gif", "old")
	command := process(t.Context(),
		[]string{"replay", stored(t, "arena/replay/testdata/format1.replay"), "--gif", path})
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	for written, deadline := 0, time.Now().Add(time.Minute); written <= len("old") &&
		time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		written = len(strings.Join(slices.Collect(maps.Values(filesIn(t, folder))), ""))
	}
	if err := command.Process.Kill(); err != nil || command.Wait() == nil || read(t, path) != "old" {
		t.Errorf("%v, or the file became %.20q", err, read(t, path))
	}
}
