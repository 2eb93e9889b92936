package cli_test

import (
	"strings"
	"testing"

	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/replay"
)

const (
	scout = `local steps = require("lib.steps")
memory.count = (memory.count or 0) + 1
print("tick " .. memory.count)
move_to(steps.east(memory.goal_x), 2)
`
	steps    = "return { east = function(x)\nreturn x + 1 end }"
	summoner = `function tick(world)
		if world.tick == 0 then return summon("wolf", world.step_to(25, 25), "scout", { goal_x = 20 }) end
	end`
)

func layScout(t *testing.T, entry string) {
	lay(t, map[string]string{entry: summoner, "mine/scout.minion.lua": scout, "mine/lib/steps.minion.lua": steps})
}

func TestAMinionInLuaIsCheckedRunAndConverted(t *testing.T) {
	layScout(t, "mine/bot.lua")
	const program = "mine/scout.minion.lua"
	succeed(t, "check", program)
	wantInOrder(t, succeed(t, "exec", program, "--ticks", "2", "--r0", "{goal_x=7}"), "tick 1", "MoveTo 8, 2", "tick 2")
	if got := grimoire(t, "exec", program); got.status != 1 ||
		!strings.Contains(got.stderr, "mine/lib/steps.minion.lua:2: fault in tick 0: x is nil") {
		t.Errorf("with no goal: %+v", got)
	}

	succeed(t, "convert", program, "kept.minion")
	wantInOrder(t, read(t, "kept.minion"), ".const GOAL_X 1", `; 3: print("tick " .. memory.count)`, "Log ")
	succeed(t, "convert", program, "contest.json")
	for _, converted := range []string{"kept.minion", "contest.json"} {
		wantInOrder(t, succeed(t, "exec", converted, "--ticks", "2", "--r0", "{1=7}"), "tick 1",
			"MoveTo 8, 2", "tick 2")
	}

	write(t, ".", "mine/lib/steps.minion.lua", "\ncount = 1")
	if got := grimoire(t, "check", program); got.status != 1 ||
		!strings.Contains(got.stdout+got.stderr, "mine/lib/steps.minion.lua:2:1: a minion has no globals") {
		t.Errorf("with a broken module: %+v", got)
	}
}

func TestStoredMatchesKeepTheInstructionsThatRan(t *testing.T) {
	for entry, name := range map[string]string{"mine/bot.lua": "mine", "mine/lone.lua": "mine/lone.lua"} {
		layScout(t, entry)
		succeed(t, briefly("tournament --rounds 1 --out a.tournament stalker "+name)...)
		write(t, ".", "mine/scout.minion.lua", "error('edited')")
		succeed(t, "results", "a.tournament", "--match", "1", "--replay", "a.replay")
		stored, err := replay.Load(games.All, "a.replay")
		must(t, err)
		for _, bot := range stored.Record.Setup.Bots {
			if bot.Name != "stalker" { // a later compiler is one that would make something else of the source
				bot.Files["scout.minion.lua"] = "this is not Lua"
			}
		}
		must(t, stored.Record.Verify(t.Context(), stored.Game))
		wantInOrder(t, succeed(t, "replay", "a.replay", "--events"), `"type":"log"`, "tick 1")
	}
}

func TestWhatWasCompiledIsNoPartOfABotsVersion(t *testing.T) {
	layScout(t, "mine/bot.lua")
	frozen, err := botcode.Freeze("ritual", "mine")
	must(t, err)
	bare := botcode.Bot{Entry: frozen.Entry, Files: frozen.Sources()}
	if len(bare.Files) != 3 || len(frozen.Files) != 5 || bare.Digest() != frozen.Digest() {
		t.Errorf("it has %d files, %d of them sources", len(frozen.Files), len(bare.Files))
	}
}

func TestASummonerIsToldWhatDoesNotFitItsMinionsMemory(t *testing.T) {
	layScout(t, "mine/bot.lua")
	for given, want := range map[string]string{
		"{ 3, 4 }":           "it reads its memory by name",
		"{ goal_x = 2.5 }":   "memory.goal_x holds whole numbers, not 2.5",
		"{ goal_x = world }": "goal_x: a minion cannot hold a table",
	} {
		write(t, ".", "mine/bot.lua", strings.Replace(summoner, "{ goal_x = 20 }", given, 1))
		wantInOrder(t, grimoire(t, briefly("match mine stalker")...).stderr, "bot.lua:2", "scout.minion.lua: "+want)
	}
}
