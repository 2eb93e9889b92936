package cli_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// asCommand makes the test binary behave as Grimoire, so that it can be killed.
const asCommand = "GRIMOIRE_TEST_AS_COMMAND"

func process(ctx context.Context, args []string) *exec.Cmd {
	command := exec.CommandContext(ctx, os.Args[0], args...)
	command.Env = append(os.Environ(), asCommand+"=1")
	return command
}

// slowBot burns instructions, so that a short tournament outlasts a few writes to its file.
const slowBot = `function tick() for _ = 1, 2e4 do end return move(({"up", "down", "left", "right"})[math.random(4)]) end`

// outputs is the JSON of a command, and every match that it played.
func outputs(t *testing.T, args []string) string {
	t.Helper()
	matches := filepath.Join(t.TempDir(), "matches.csv")
	return succeed(t, slices.Concat(args, []string{"--json", "--matches-csv", matches})...) + read(t, matches)
}

func TestAKilledCommandContinuesToTheSameResult(t *testing.T) {
	skipIfShort(t)
	folder := t.TempDir()
	a, b := write(t, folder, "a.lua", slowBot), write(t, folder, "b.lua", slowBot+" ")
	for name, args := range map[string][]string{
		"league":      {"tournament", "--rounds", "8", "--seats", "2", "stalker"},
		"round robin": {"tournament", "--rounds", "4", "--format", "round-robin", "stalker"},
		"gauntlet":    {"tournament", "--rounds", "6", "--format", "gauntlet", "stalker"},
		"knockout":    {"tournament", "--rounds", "6", "--format", "knockout", "stalker"},
		"live":        {"tournament", "--rounds", "6", "--live", "--pace", "0s", "stalker"},
		"compare":     {"compare", "--seats", "2", "--margin", "1"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(1, uint64(len(name))))
			args = append(args, a, b, "--seed", "5", "--set", "max_ticks=5")
			began := time.Now()
			want := outputs(t, args)
			whole := time.Since(began)
			args = append(args, "--out", filepath.Join(t.TempDir(), "cup"))
			for range 3 {
				ctx, cancel := context.WithTimeout(t.Context(), time.Duration(random.Float64()*float64(whole)))
				said, _ := process(ctx, args).CombinedOutput() // it is meant to be killed
				cancel()
				if strings.Contains(string(said), "cup") {
					t.Errorf("it complained: %s", said)
				}
				t.Logf("left: %.40q", grimoire(t, "results", args[len(args)-1]).stdout)
			}
			if got := outputs(t, args); got != want {
				t.Errorf("got %s\nwant %s", got, want)
			}
		})
	}
}

func TestTwoProcessesOnOneFileCountNothingTwice(t *testing.T) {
	args := []string{"tournament", "--seed", "5", "--rounds", "5", "--set", "max_ticks=10", "stalker", "cinder"}
	want := outputs(t, args)
	args = append(args, "--out", filepath.Join(t.TempDir(), "cup"))
	complaints := make(chan string)
	for range 2 {
		go func() {
			said, err := process(t.Context(), args).CombinedOutput()
			if err == nil || strings.Contains(string(said), "another Grimoire is playing") {
				said = nil
			}
			complaints <- string(said)
		}()
	}
	if said, got := <-complaints+<-complaints, outputs(t, args); said != "" || got != want {
		t.Errorf("%s\ngot %s\nwant %s", said, got, want)
	}
}

func TestATournamentsJSONHasTheFixedNames(t *testing.T) {
	type object = map[string]json.RawMessage
	got := decode[object](t, succeed(t, "tournament", "--rounds", "1", "--set", "max_ticks=3", "--json"))
	if string(got["matches"]) != "8" || string(got["ticks"]) != "24" {
		t.Errorf("%s matches, %s ticks", got["matches"], got["ticks"])
	}
	for _, name := range []string{"bot", "points", "matches", "faults", "rating", "low", "high"} {
		if decode[[]object](t, string(got["standings"]))[0][name] == nil {
			t.Errorf("a standing has no %s", name)
		}
	}
}

func TestCompareTellsBetterWorseAndTheSame(t *testing.T) {
	folder := t.TempDir()
	idle, broken := write(t, folder, "idle.lua", "function tick() end"), write(t, folder, "broken.lua", "function (")
	cup, worst := filepath.Join(folder, "cup"), filepath.Join(folder, "worst.replay")
	for want, args := range map[string][]string{
		"NEW is better. OLD had":        {broken, idle},
		"NEW is worse. NEW had":         {idle, broken, "--replay", worst, "--out", cup},
		"no difference larger than 0.5": {idle, idle, "--margin", "0.5"},
	} {
		args = append(strings.Fields("compare --seed 1 --seats 2 --set max_ticks=3"), args...)
		if got := grimoire(t, args...); got.status != 0 || !strings.Contains(got.stdout, want) {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
	succeed(t, "replay", "--verify", worst)
	if got := grimoire(t, "results", cup, "--match", "2"); got.status != 0 ||
		!strings.Contains(got.stderr, "broken (new) had 1 error") {
		t.Errorf("got %+v", got)
	}
	if got := succeed(t, "results", cup, "--json"); !strings.Contains(got, `"verdict":"worse"`) {
		t.Error(got)
	}
}

func TestWrongTournamentCommandsSayWhyAndLeaveNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, want := range map[string]outcome{
		"tournament --out cup --rounds 0":               {status: 2, stderr: "at least 1"},
		"tournament --out cup --format swiss":           {status: 2, stderr: "unknown format"},
		"tournament --out cup --csv ./cup":              {status: 2, stderr: "the tournament itself"},
		"tournament --out cup stalker":                  {status: 1, stderr: "2 to 256 bots"},
		"tournament --out cup stalker gone.lua":         {status: 1, stderr: "gone.lua"},
		"tournament --out cup --live --format knockout": {status: 1, stderr: "cannot be live"},
		"compare --out cup stalker":                     {status: 2, stderr: "2 arg"},
		"compare --out cup --margin -1 stalker cinder":  {status: 1, stderr: "margin"},
		"compare --out cup --replay cup stalker cinder": {status: 2, stderr: "the tournament itself"},
		"results cup":            {status: 1, stderr: "cup: no such file"},
		"results cup --replay x": {status: 2, stderr: "needs --match"},
	} {
		got := grimoire(t, strings.Fields(line)...)
		if _, err := os.Stat("cup"); err == nil || got.status != want.status || got.stdout != "" ||
			!strings.Contains(got.stderr, want.stderr) {
			t.Errorf("%s: %+v, or it left a file", line, got)
		}
	}
}
