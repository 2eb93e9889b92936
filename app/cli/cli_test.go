package cli_test

import (
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
)

func TestANewWorkspaceChecksCleanAndPlays(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "new", "w")
	files, _ := filepath.Glob("w/bots/*/*")
	maps, _ := filepath.Glob("w/maps/*")
	if out := succeed(t, slices.Concat([]string{"check"}, files, maps)...); out != "" ||
		len(files) < 12 || len(maps) == 0 {
		t.Errorf("%d files, %d maps: %s", len(files), len(maps), out)
	}
	common := []string{"match", "--json", "--seed", "3", "--map", maps[0]}
	fromDisk := succeed(t, append(common, "w/bots/stalker", "w/bots/apprentice/bot.lua")...)
	if bundled := succeed(t, append(common, "Stalker", "apprentice")...); bundled != fromDisk {
		t.Errorf("bundled: %sfrom disk: %s", bundled, fromDisk)
	}
	write(t, "w/bots/stalker", "bot.lua", "mine")
	if got := grimoire(t, "new", "w"); got.status != 1 || read(t, "w/bots/stalker/bot.lua") != "mine" {
		t.Errorf("new on a used folder: %+v", got)
	}
}

func TestADrawnSeedIsPrintedAndPlaysAgain(t *testing.T) {
	first := decode[arena.Result](t, succeed(t, "match", "--json", "--set", "max_ticks=30"))
	text := succeed(t, "match", "--seed", strconv.FormatInt(first.Seed, 10), "--set", " Max_Ticks = 30")
	if len(first.Seats) != 8 || !strings.Contains(text, "30 ticks, hash "+first.Hash) {
		t.Errorf("%+v, then:\n%s", first, text)
	}
}

func TestGenerateTakesASymmetryAndDensities(t *testing.T) {
	path := filepath.Join(t.TempDir(), "m.map.json")
	succeed(t, "map", "generate", "--seed", "1", "--symmetry", "Half-Turn", "--density",
		"lava=0,water=30", "--out", path)
	m, _, err := mapfile.Load(games.All, path)
	if text := read(t, path); err != nil || !grid.HalfTurns.Holds(m.Terrain) || grid.LeftRight.Holds(m.Terrain) ||
		strings.Contains(text, "!") || strings.Count(text, "~") < 500 {
		t.Errorf("%v:\n%s", err, text)
	}
}

func TestAReplayIsSelfContainedAndDraws(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".", "a.lua", `function tick(w) if w.tick == 0 then return summon("cat", "up", "cat") end end`)
	write(t, ".", "cat.minion", "Log 7\nDoNothing")
	succeed(t, "map", "generate", "--seed", "2", "--size", "12", "--players", "2", "--out", "m.map.json")
	result := decode[arena.Result](t, succeed(t, "match", "--json", "--map", "m.map.json", "--set", "max_ticks=4",
		"--replay", "r.replay", "a.lua", "a.lua"))
	for _, name := range []string{"a.lua", "cat.minion", "m.map.json"} {
		if err := os.Remove(name); err != nil {
			t.Fatal(err)
		}
	}
	if out := succeed(t, "replay", "r.replay", "--verify", "--png", "r.png", "--gif",
		"r.gif"); !strings.Contains(out, result.Hash) {
		t.Errorf("verify said %q", out)
	}
	if state := decode[replayState](t, succeed(t, "replay", "r.replay", "--json")); state.Tick != 4 ||
		len(state.Entities) != 4 || !slices.Equal(state.Seats, result.Seats) {
		t.Errorf("%+v", state)
	}
	if _, err := png.Decode(strings.NewReader(read(t, "r.png"))); err != nil {
		t.Error(err)
	}
	if animation, err := gif.DecodeAll(strings.NewReader(read(t, "r.gif"))); err != nil || len(animation.Image) < 2 {
		t.Errorf("the GIF: %v", err)
	}
}

func TestBotsErrorsArePartOfTheResultAndTheirTextStaysText(t *testing.T) {
	bot := write(t, t.TempDir(), "a.lua", "function tick()\nprint('\\27[2J\\nPLACE')\nerror('boom')\nend")
	args := []string{"match", "--set", "max_ticks=1", bot, "apprentice"}
	if out := succeed(t, append(args, "--json", "--log")...); !strings.Contains(out, `"errors":1`) ||
		!strings.Contains(out, `{"tick":0,"seat":0,"text":"a.lua:3: boom"}`) {
		t.Error(out)
	}
	if out := succeed(t, append(args, "--log")...); !strings.Contains(out, "a: \ufffd[2J\\nPLACE\n") {
		t.Errorf("%q", out)
	}
	if got := grimoire(t, args...); got.status != 0 || got.stderr != "a had 1 error, first: a.lua:3: boom\n" {
		t.Errorf("%+v", got)
	}
}

func TestStatusesAndMessages(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".", "bad.minion", "Lg 1")
	write(t, ".", "odd.minion", "Log 1")
	write(t, ".", "loop.minion", "\nagain: Log 1\nJMP again")
	write(t, ".", "echo.minion", "Log r0\nDoNothing")
	write(t, ".", "bad.lua", "x = = 1")
	write(t, ".", "two.map.json", `{"format":1,"game":"ritual","grid":["..",".."],"spawns":[[0,0],[1,1]]}`)
	for _, test := range []struct {
		line           string
		status         int
		stdout, stderr string
	}{
		{"check bad.minion odd.minion", 1,
			"bad.minion:1:1: unknown instruction \"Lg\"; did you mean \"Log\"?\nodd.minion:1:1: warning", ""},
		{"check odd.minion two.map.json", 0, "warning", ""},
		{"check bad.lua", 1, "bad.lua:1:", ""},
		{"check absent.lua", 1, "absent.lua: no such file", ""},
		{"exec bad.minion --json", 1, "", "bad.minion:1:1"},
		{"exec odd.minion --json --ticks 3", 1, `{"log":["1"],"fault":{"line":1,"message":"ran off the end`, ""},
		{"exec loop.minion --gas 4", 1, "1\n1\n", "loop.minion:2: fault in tick 0: out of gas"},
		{"exec echo.minion --r0 {1,2.5}", 0, "{0=1.0, 1=2.5}\ntick 0: DoNothing (1 gas)\n", ""},
		{"exec odd.minion --ticks 0", 2, "", "--ticks must be at least 1"},
		{"match --set kill_point=2", 1, "", `did you mean "kill_points"?`},
		{"match --set max_ticks=lots", 1, "", "max_ticks must be a whole number from 1 to 100000"},
		{"match --game chess", 1, "", `unknown game "chess"`},
		{"match stalker", 1, "", "takes 2 to 8 players, not 1"},
		{"match --map two.map.json stalker stalker stalker", 1, "",
			"two.map.json: the map has 2 spawns, too few for 3 bots"},
		{"match --map two.map.json --set max_ticks=2 --replay absent/r.replay", 1, "", "absent/r.replay: no such file"},
		{"match --seed x", 2, "", "--seed"},
		{"replay bad.lua", 1, "", "bad.lua: not a Grimoire replay"},
		{"map generate", 2, "", `"out" not set`},
		{"map generate --size 1025 --out m", 1, "", "from 2 to 1024"},
		{"map generate --density lava=51 --out m", 1, "", "the density of lava must be from 0 to 50%"},
		{"map generate --symmetry spiral --out m", 1, "", "use one of none, left-right"},
		{"map", 2, "", "generate"},
		{"mtach", 2, "", `did you mean "match"?`},
		{"bad.lua", 1, "", "window on bad.lua"},
		{"settings", 0, "punch_damage", ""},
	} {
		got := grimoire(t, strings.Fields(test.line)...)
		holds := func(text, want string) bool { return strings.Contains(text, want) && (want == "") == (text == "") }
		if got.status != test.status || !holds(got.stdout, test.stdout) || !holds(got.stderr, test.stderr) {
			t.Errorf("%s: %+v", test.line, got)
		}
	}
}
