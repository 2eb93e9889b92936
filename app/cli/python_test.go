//go:build linux

package cli_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/grid"
)

// pythonBot writes the kit and a bot, or with no text the starter, and returns its folder and address.
func pythonBot(t *testing.T, game, text string) (folder, address string) {
	t.Helper()
	folder = filepath.Join(t.TempDir(), "imp")
	succeed(t, "python", "--game", game, folder)
	if text != "" {
		write(t, folder, "bot.py", fmt.Sprintf("from grimoire import *\nfrom grimoire.%s import *\nclass Bot:\n"+
			" def tick(self, world):\n  %s\nplay(Bot)\n", game, strings.ReplaceAll(text, "\n", "\n  ")))
	}
	return folder, "exec:python3 " + filepath.Join(folder, "bot.py")
}

func textsOf(record *arena.Record, kind event.Type) (texts []string) {
	for _, e := range eventsOf(record, kind) {
		texts = append(texts, event.LogText(e))
	}
	return texts
}

func TestEachStarterPlaysDrawsAndCharts(t *testing.T) {
	skipIfShort(t)
	for _, game := range games.All {
		name := game.Info().Name
		_, address := pythonBot(t, name, "")
		record := playOutside(t, "--game", name, "--set=max_ticks=400", address, game.Info().Starter).Record
		if seat := record.Result.Seats[0]; seat.Errors+seat.Faults > 0 || seat.Bot != "imp" {
			t.Errorf("%s: %+v", name, seat)
		}
		for _, kind := range []event.Type{event.Ordered, event.Marked, event.Charted} {
			if len(eventsOf(record, kind)) == 0 {
				t.Errorf("%s: it has no event of type %v", name, kind)
			}
		}
		if _, isStored := record.Setup.Bots[0].Files["bot.py"]; isStored {
			t.Errorf("%s: the replay has its Python", name)
		}
	}
}

// showLua and showPython print a world alike.
const (
	showLua = `local function show(v)
  if type(v) ~= "table" then return tostring(v) end
  local parts = {}
  for key, item in pairs(v) do
    if type(item) ~= "function" and key ~= "rules" then parts[#parts + 1] = key .. "=" .. show(item) end
  end
  table.sort(parts)
  return "{" .. table.concat(parts, " ") .. "}"
end
`
	showPython = `def show(v):
 if isinstance(v, (bool, int, str)): return str(v).lower() if isinstance(v, bool) else str(v)
 items = enumerate(v, 1) if isinstance(v, list) else vars(v).items()
 shown = [f"{k}={show(i)}" for k, i in items if i is not None and k != "rules" and str(k)[0] != "_"]
 return "{" + " ".join(sorted(shown)) + "}"
`
)

func TestPythonIsShownTheWorldThatLuaIs(t *testing.T) {
	skipIfShort(t)
	for game, test := range map[string]struct{ rival, lua, python string }{
		"ritual": {
			"stalker",
			`function tick(world) local way, steps = world.step_to(20, 20)
			  print(show(world), steps or 0, world.tile(9, 9), world.rules.max_ticks)
			  return move(({"up", "right", "down", "left"})[math.floor(world.tick / 9) % 4 + 1]) end`,
			"route = world.step_to(20, 20)\n" +
				`print(show(world), route.steps if route else 0, world.tile(9, 9), world.rules.max_ticks, sep="\t")` +
				"\n" + `return move(["up", "right", "down", "left"][world.tick // 9 % 4])`,
		},
		"treasure": {
			"brigand",
			`function tick(world) local way, steps = world.step_to(20, 20)
			  print(show(world), steps or 0, world.tile(9, 9), world.rules.max_ticks)
			  return move(({"ne", "se", "sw", "w"})[math.floor(world.tick / 9) % 4 + 1]) end`,
			"route = world.step_to(20, 20)\n" +
				`print(show(world), route.steps if route else 0, world.tile(9, 9), world.rules.max_ticks, sep="\t")` +
				"\n" + `return move(["ne", "se", "sw", "w"][world.tick // 9 % 4])`,
		},
		"nodes": {
			"conductor",
			`function get_actions(world) local unit, node = world.enemies[1], world.nodes[1]
			  local way, steps = world.step_to(unit, node)
			  print(show(world), steps or 0, world.distance(unit, node), world.tile(3, 3)) end`,
			"unit, node = world.enemies[0], world.nodes[0]\nroute = world.step_to(unit, node)\n" +
				`print(show(world), route.steps if route else 0, world.distance(unit, node), world.tile(3, 3), sep="\t")`,
		},
	} {
		folder, address := pythonBot(t, game, showPython+test.python)
		var logs [2][]string
		for i, bot := range []string{write(t, folder, "twin.lua", showLua+test.lua), address} {
			record := playOutside(t, "--game", game, "--set=max_ticks=120", bot, test.rival).Record
			for _, e := range eventsOf(record, event.Printed) {
				logs[i] = append(logs[i], e.Text)
			}
			if seat := record.Result.Seats[0]; seat.Errors > 0 {
				t.Fatalf("%s: %+v", game, seat)
			}
		}
		if len(logs[0]) < 10 || len(logs[0]) != len(logs[1]) {
			t.Fatalf("%s: %d lines, and %d", game, len(logs[0]), len(logs[1]))
		}
		for tick, want := range logs[0] {
			if strings.Join(strings.Fields(logs[1][tick]), " ") != strings.Join(strings.Fields(want), " ") {
				t.Fatalf("%s, tick %d:\nLua    %s\nPython %s", game, tick, want, logs[1][tick])
			}
		}
	}
}

func TestAnExceptionCostsOneTurnAndNamesItsLineButNotItsFolder(t *testing.T) {
	folder, address := pythonBot(t, "treasure", "draw.tile(1, 2)\nif world.tick == 1: open(__file__ + 'x')\n"+
		"if world.tick == 2: breakpoint()\nreturn move('n') if world.tick else 'n'")
	record := playOutside(t, "--game=treasure", "--set=max_ticks=4", address, "magpie").Record
	failures := textsOf(record, event.Failed)
	for i, want := range []string{"TypeError: tick returned 'n'", "bot.py:6: FileNotFoundError", "bot.py:7: Runtime"} {
		if len(failures) != 3 || !strings.Contains(failures[i], want) || strings.Contains(failures[i], folder) {
			t.Fatalf("%q", failures)
		}
	}
	if len(eventsOf(record, event.Ordered)) != 1 || len(eventsOf(record, event.Marked)) != 4 {
		t.Errorf("%+v", record.Result)
	}
}

func TestABotThatCannotStartIsToldWhy(t *testing.T) {
	_, mistaken := pythonBot(t, "nodes", "return (")
	folder, other := pythonBot(t, "death", "")
	reasons := map[string]string{mistaken: "bot.py:5: SyntaxError", other: "for --game death, not nodes"}
	for address, want := range reasons {
		got := grimoire(t, "match", "--game=nodes", "--log", unhurried, address, "dynamo")
		if !strings.Contains(got.stdout, want) {
			t.Errorf("%+v", got)
		}
	}
	if got := grimoire(t, "match", folder, "stalker"); got.status != 1 || !strings.Contains(got.stderr, other) {
		t.Errorf("%+v", got)
	}
}

func TestAnyProgramDrawsAndAMistakeInThatCostsNoTurn(t *testing.T) {
	replies := write(t, t.TempDir(), "replies", `{"type":"drop","draw":[{"type":"line","at":[1.5,2],"to":[3,4],`+
		`"colour":"#010203"},{"type":"tile","at":[1,1],"colour":"mauve"},{"type":"text","at":[5,6],"text":"hi"}],`+
		`"chart":{"b":2,"a":1}}`+"\n"+`{"type":"drop","draw":true,"chart":[1],"exception":7}`+"\n")
	record := playOutside(t, "--game=treasure", "--set=max_ticks=2",
		"exec:read x; for n in 1 2; do read x; sed -n ${n}p "+replies+"; done; read x", "magpie").Record
	marks, charts := eventsOf(record, event.Marked), eventsOf(record, event.Charted)
	if len(marks) != 2 || marks[0].At != (grid.Point{X: 1, Y: 2}) || marks[0].To != (grid.Point{X: 3, Y: 4}) ||
		marks[0].Value&0xffffff != 0x010203 || marks[1].Text != "hi" || len(charts) != 2 || charts[0].Text != "a" {
		t.Errorf("%+v\n%+v", marks, charts)
	}
	if log := textsOf(record, event.Printed); len(log) != 3 || !strings.Contains(log[0], "a colour is") ||
		len(eventsOf(record, event.Ordered)) != 2 {
		t.Errorf("%q, %+v", log, record.Result)
	}
}

func TestAnOutsideBotSummonsOnlyCodeFromItsOwnFolder(t *testing.T) {
	folder, address := pythonBot(t, "ritual", `names = ["../secret", "link", ".hidden", "notes.txt", "bad", "a", "b"]`+"\n"+
		`memory = {"goal": 5, "unused": [1]} if world.tick == 5 else [3, 4]`+"\n"+
		`return summon("spectre", world.free_sides()[0], names[world.tick], memory)`)
	write(t, filepath.Dir(folder), "secret.minion", "Log \"SECRET\"")
	must(t, os.Symlink("../secret.minion", filepath.Join(folder, "link.minion")))
	for name, text := range map[string]string{
		".hidden.minion": "Log \"SECRET\"", "notes.txt": "my SECRET\nnotes\n", "bad.minion": "\nFly 1\n",
		"a.minion.lua": `print(require("more").twice(memory.goal))`,
		"more.lua":     "local M = {}\nfunction M.twice(n) return 2 * n end\nreturn M",
		"b.minion":     "GetFromArray r0, 1, r1\nLog r1\n",
	} {
		write(t, folder, name, text)
	}
	record := playOutside(t, "--set=max_ticks=7", address, "bastion").Record
	failures := textsOf(record, event.Failed)
	if len(failures) != 5 || strings.Contains(fmt.Sprint(failures), "SECRET") ||
		!strings.HasPrefix(failures[4], "error: bad.minion:2") && !strings.HasPrefix(failures[4], "bad.minion:2") {
		t.Errorf("%q", failures)
	}
	stored := slices.Sorted(maps.Keys(record.Setup.Bots[0].Sources()))
	if want := []string{"a.minion.lua", "b.minion", "bad.minion", "more.lua"}; !slices.Equal(stored, want) {
		t.Errorf("the replay has %q", stored)
	}
	if orders := eventsOf(record, event.Ordered); len(orders) != 2 || !strings.HasSuffix(orders[0].Text, "{goal=5}") ||
		!strings.HasSuffix(orders[1].Text, `"b.minion" {0=3, 1=4}`) {
		t.Errorf("%+v", orders)
	}
}

func TestValuesReachAScriptAndItsMinions(t *testing.T) {
	folder, address := pythonBot(t, "ritual", `print(repr(param("A", 2, 1, 9)), repr(param("B", 1, 0, 2.5)))`+"\n"+
		`return summon("spectre", world.free_sides()[0], "teller")`)
	write(t, folder, "teller.minion", ".param C 1 1 99\nLog C\n")
	args := []string{"match", "--seed=7", "--log", unhurried, "--set=max_ticks=2", address, "bastion"}
	if got := succeed(t, args...); !strings.Contains(got, "imp: 2 1.0") {
		t.Error(got)
	}
	got := succeed(t, append(args, "--param=A=5", "--param=B=2", "--param=C=77")...)
	if !strings.Contains(got, "imp: 5 2.0") || !strings.Contains(got, ": 77\n") {
		t.Error(got)
	}
	if got := grimoire(t, append(args, "--param=A=10")...); !strings.Contains(got.stderr, "A must be from 1 to 9") {
		t.Errorf("%+v", got)
	}
}

func TestATunedScriptGetsItsValuesAndItsOldVersionStillPlays(t *testing.T) {
	skipIfShort(t)
	folder, address := pythonBot(t, "nodes", "import plan\n"+
		"return {u.id: gather() if world.distance(u, r) == 0 else move(world.step_to(u, r)) for u in world.units\n"+
		" for r in [min(world.resources, key=lambda r: world.distance(u, r))]} if plan.BUSY else None")
	plan := write(t, folder, "plan.py", "from grimoire import param\r\nBUSY = param('BUSY', 0, 0, 1)\r\n")
	idle := write(t, t.TempDir(), "idle.lua", "function get_actions() end")
	grimoire(t, "tune", "--game=nodes", "--seed=1", "--matches=8", "--set=max_ticks=20", unhurried, "--against", idle,
		"--write", address)
	if got := read(t, plan); got != "from grimoire import param\r\nBUSY = param('BUSY', 1, 0, 1)\r\n" {
		t.Errorf("%q", got)
	}
	kept := filepath.Join(filepath.Dir(folder), "kept", "imp-1")
	succeed(t, "match", "--game=nodes", "--set=max_ticks=2", unhurried, "exec:python3 "+kept+"/bot.py", idle)
	if got := read(t, filepath.Join(kept, "plan.py")); !strings.Contains(got, "'BUSY', 0,") {
		t.Errorf("%q", got)
	}
}

func TestABotWithNoFolderSendsItsMinions(t *testing.T) {
	folder, _ := pythonBot(t, "ritual", `return summon("spectre", world.free_sides()[0], "ab"[world.tick])`)
	must(t, os.Mkdir(filepath.Join(folder, "parts"), 0o777))
	files := map[string]string{
		"a.minion.lua": `print(require("parts.more").N)`, "parts/more.lua": "local M = {}\nM.N = 2\nreturn M",
		"b.minion": `.include "parts/log.minion"`, "parts/log.minion": "Log 3\n",
	}
	for name, text := range files {
		write(t, folder, name, text)
	}
	write(t, folder, "private.lua", "")
	address := fmt.Sprintf("exec:sh -c 'cd %s && python3 bot.py'", folder) // which names no script
	record := playOutside(t, "--set=max_ticks=2", address, "bastion").Record
	if bot := record.Setup.Bots[0]; !maps.Equal(bot.Sources(), files) || record.Result.Seats[0].Errors > 0 {
		t.Errorf("%q, %+v", bot.Sources(), record.Result)
	}
}

func TestTheKitIsRefreshedAndNothingElseIsReplaced(t *testing.T) {
	folder, _ := pythonBot(t, "ritual", "pass")
	own, kit := read(t, filepath.Join(folder, "bot.py")), read(t, filepath.Join(folder, "grimoire/ritual.py"))
	write(t, folder, "grimoire/ritual.py", "old")
	succeed(t, "python", "--game=nodes", folder)
	if read(t, filepath.Join(folder, "bot.py")) != own || read(t, filepath.Join(folder, "grimoire/ritual.py")) != kit {
		t.Error("the bot was replaced, or the kit was not")
	}
	theirs := write(t, folder, "grimoire/__init__.py", "mine")
	if got := grimoire(t, "python", folder); got.status != 1 || read(t, theirs) != "mine" {
		t.Errorf("%+v", got)
	}
}

func TestAStoppedClockOutwaitsABot(t *testing.T) {
	_, address := pythonBot(t, "nodes", "import time\ntime.sleep(0.05)")
	succeed(t, "match", "--game=nodes", "--stop-clock", "--set=max_ticks=3", "--set=move_timeout_ms=1",
		address, "dynamo")
}
