package ritual_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games/ritual"
)

func TestNoNameLeavesTheBotsFolder(t *testing.T) {
	root := t.TempDir()
	folder := filepath.Join(root, "mine")
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	must(os.Mkdir(folder, 0o777))
	must(os.Symlink("..", filepath.Join(folder, "up")))
	for extension, text := range map[string]string{".lua": "return 1", ".minion": "DoNothing"} {
		must(os.WriteFile(filepath.Join(root, "secret"+extension), []byte(text), 0o666))
		must(os.WriteFile(filepath.Join(folder, "own"+extension), []byte(text), 0o666))
		must(os.Symlink("../secret"+extension, filepath.Join(folder, "link"+extension)))
	}
	code := fmt.Sprintf(`function tick() local reached = {}
		for _, name in ipairs{"own", "../secret", "..secret", "a/../../secret", "..\\secret", "link",
			"up/secret", "up.secret", "own\0", %q} do
			if pcall(require, name) then reached[#reached + 1] = "required " .. name end
			if pcall(summon, "cat", "up", name) then reached[#reached + 1] = "summoned " .. name end
		end
		error(table.concat(reached, ", ") .. "; " .. select(2, pcall(require, "link")) .. select(2,
			pcall(summon, "cat", "up", "link")))
	end`, filepath.Join(root, "secret"))
	bot := botcode.Bot{Name: "bot", Entry: "bot.lua", Files: map[string]string{"bot.lua": code}, Folder: folder}
	record := playSetup(t, arena.Setup{Settings: arena.Settings{"max_ticks": 1}, Bots: []botcode.Bot{bot, bot.Clone()}})
	if got := record.Result.Seats[0].FirstError; !strings.HasPrefix(got, "bot.lua:7: required own, summoned own; ") ||
		strings.Contains(got, root) {
		t.Errorf("got %s", got)
	}
}

func TestABotCannotTouchAnother(t *testing.T) {
	// Both seats run the same text, so they share its compiled form too.
	const bot = `function tick(world)
		local mine = {_G, string, draw, world, world.me, world.rules, world.entities[1], getmetatable(""),
			getfenv(move), getfenv(world.tile), getfenv(tick)}
		local marks = 0
		for _, t in ipairs(mine) do marks = marks + (t.mark and 1 or 0) end
		for _, t in ipairs(mine) do t.mark = true end
		local changed = pcall(setfenv, move, {}) or pcall(setmetatable, move("up"), {}) or pcall(setmetatable,
			print, {})
		print(#mine, marks, changed, getmetatable(move("up")), world.rules.wolf_cost)
		world.rules.wolf_cost = 0
	end`
	const untouched = "11\t0\tfalse\tnil\t30"
	play(t, "0.. ..1", arena.Settings{"max_ticks": 1}, bot, bot).wantLog(untouched, untouched)
}

func TestWhatIsUnseenChangesNothingThatABotCanTell(t *testing.T) {
	// Counting what is left of the budget shows that charges tell nothing either.
	const spy = `function tick(world)
		if world.tick == 1 then return print(told, rounds) end
		told, rounds = #world.entities, 0
		for x = 0, 11 do for y = 0, 1 do
			local step, length = world.step_to(x, y)
			told = table.concat({told, world.tile(x, y), tostring(step), tostring(length), select(2,
				pcall(world.tile, x, {}))}, " ")
		end end
		while true do rounds = rounds + 1 end
	end`
	learnt := func(picture string) []string {
		return play(t, picture, arena.Settings{"max_ticks": 2, "summoner_vision": 2, "lua_budget": 50_000}, spy).
			told(event.Printed, event.Failed, event.Refused)
	}
	open, walled := learnt("0..........1 ............"), learnt("0....^..^... .....^.1....")
	if !slices.Equal(open, walled) || len(open) != 2 || !strings.Contains(open[1], "unseen") {
		t.Errorf("on open ground it learnt\n%q\nand behind a wall\n%q", open, walled)
	}
}

func TestARetiredBotsMemoryIsFreedWhileTheMatchGoesOn(t *testing.T) {
	hoarder := botcode.Bot{Name: "hoarder", Entry: "bot.lua", Files: map[string]string{"bot.lua": `hoard = {}
		tick = coroutine.wrap(function() while true do for _ = 1, 25 do hoard[#hoard + 1] = ("x"):rep(4e6) end coroutine.yield() end end)`}}
	idler := botcode.Bot{Name: "idler", Entry: "bot.lua", Files: map[string]string{"bot.lua": plan()}}
	setup := arena.Setup{Bots: []botcode.Bot{hoarder, idler}}
	if err := setup.Complete(ritual.Rules{}); err != nil {
		t.Fatal(err)
	}
	run := arena.Start(ritual.Rules{}, &setup)
	scripts := arena.NewScripts(run)
	defer scripts.Close()
	for range 3 {
		run.Tick(scripts)
	}
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	if !run.Seat(0).Retired() || run.Seat(1).Retired() || stats.HeapAlloc > 128<<20 {
		t.Errorf("%+v, with %d MiB in use", run.Result().Seats, stats.HeapAlloc>>20)
	}
}
