package ritual_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/games/ritual"
)

func TestABotsErrorCostsThatTurnAndNamesItsLine(t *testing.T) {
	for order, want := range map[string]string{
		`error("boom")`:                               "boom",
		`move("north")`:                               `move: "north" is not a direction; use one of up, down, left, right`,
		`punch()`:                                     "punch: nil is not a direction",
		`summon("wlof", "up", "rest")`:                `did you mean "wolf"?`,
		`summon("summoner", "up", "rest")`:            "is not a kind of minion",
		`summon("wolf", "up", "absent")`:              "there is no absent.minion beside bot.lua",
		`summon("wolf", "up", "../rest")`:             "outside the bot's folder",
		`summon("wolf", "up", "rest", {1, "a"})`:      "not both an integer and a string",
		`summon("wolf", "up", "rest", {x = 1})`:       "must be a list",
		`summon("wolf", "up", "rest", {{1}})`:         "element 1: a minion cannot hold a table",
		`draw.tile(1, 1, "mauve")`:                    "a colour is",
		`(function() while true do end end)()`:        "out of instructions",
		`pcall(function() while true do end end) + 1`: "out of instructions",
	} {
		s := play(t, "0.. ..1", nil, plan(order, `move("right")`))
		seat := s.record.Result.Seats[0]
		if seat.Errors != 1 || !strings.HasPrefix(seat.FirstError, "bot.lua:2: ") ||
			!strings.Contains(seat.FirstError, want) {
			t.Errorf("%s: %+v", order, seat)
		}
		s.wantBoard(2, "summoner 1,0 100", "summoner 2,1 100")
	}
}

func TestAProgramThatDoesNotAssembleIsReportedAtItsOwnLine(t *testing.T) {
	play(t, "0.. ..1", nil, plan(`summon("wolf", "up", "typo")`)).
		wantLog(`typo.minion:1: unknown instruction "DoNothin"; did you mean "DoNothing"? (summoned at bot.lua:2)`)
}

func TestABotThatKeepsBlowingItsBudgetIsNoLongerCalled(t *testing.T) {
	s := play(t, "0.. ..1", arena.Settings{"lua_budget": 1000}, "function tick() while true do end end")
	if failures := s.told(event.Failed); len(failures) != control.MaxBlownBudgets ||
		!strings.HasSuffix(failures[len(failures)-1], "not called again") {
		t.Errorf("%q", failures)
	}
}

func TestABotThatCannotStartIsReportedOnce(t *testing.T) {
	for text, want := range map[string]string{
		"function tick(\n)\nif end": "bot.lua:3",
		"local function " +
			"tick() end": "bot.lua: it does not define the global function tick(world); the bot is not called again",
		"\nerror('x') function tick() end": "bot.lua:2: x",
	} {
		if seat := play(t, "0.. ..1", nil, text).record.Result.Seats[0]; seat.Errors != 1 ||
			!strings.HasPrefix(seat.FirstError, want) {
			t.Errorf("%q: %+v", text, seat)
		}
	}
	play(t, "0.. ..1", nil, "\nfunction tick() return 'up' end").
		wantLog(`bot.lua:2: tick returned a string; return an order, such as move("up"), or nothing`)
}

func TestR0TakesLuaValues(t *testing.T) {
	for value, want := range map[string]string{
		"nil": "null", "3": "3", "1.5": "1.5", "2^40": "1099511600000.0", "false": "false", `"a, \"b\""`: `a, "b"`,
		"{}": "{}", "{25, 30}": "{0=25, 1=30}", "{1, 2.5}": "{0=1.0, 1=2.5}", `{"a"}`: "{0=a}", "0/0": "NaN",
	} {
		play(t, "0.. ..1", nil, plan(`summon("Wolf", "RIGHT", "echo.minion", `+value+`)`)).wantLog(want)
	}
}

func TestTheWorldShowsWhatIsSeenNearestFirst(t *testing.T) {
	s := play(t, "1..0.2.......3 ..............", arena.Settings{"summoner_vision": 4}, `
		function tick(world)
			if world.tick == 0 then first = world return summon("cat", "down", "rest") end
			for _, e in ipairs(world.entities) do print(e.kind, e.x, e.y, e.life, e.mine, e.owner == world.me.id,
				e.mana) end
			print(#first.entities, first.me.mana, world.me.mana, world.width, world.height,
				world.rules.wolf_cost, world.tile(-1, 0))
			print(world.me.id)
		end`)
	s.wantLog("cat\t3\t1\t20\ttrue\ttrue\tnil", "summoner\t5\t0\t100\tfalse\tfalse\tnil",
		"summoner\t0\t0\t100\tfalse\tfalse\tnil", "2\t100\t81\t14\t2\t30\tnil")
	if id := s.told(event.Printed)[4]; !regexp.MustCompile(
		`^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$`).MatchString(id) {
		t.Errorf("id %q", id)
	}
}

func TestTheAPITableListsTheWholeWorld(t *testing.T) {
	s := play(t, "0.. ..1", arena.Settings{"max_ticks": 1}, `function tick(world)
		local _ = world.entities
		for name in pairs(world) do print("world." .. name) end
		for name in pairs(draw) do print("draw." .. name) end
		for name in pairs(require("grimoire.paths")) do print("paths." .. name) end
		if draw.chart then print("draw.chart") end -- pairs does not list it
	end`)
	names := append(s.told(event.Printed), "tick", "move", "punch", "push", "summon", "param")
	for _, entry := range (ritual.Rules{}).API() {
		if !slices.Contains(names, entry.Name) || len(names) != len(ritual.Rules{}.API()) {
			t.Fatalf("%s: Lua has %q", entry.Name, names)
		}
	}
}

func TestStepToKnowsOnlyWhatWasSeen(t *testing.T) {
	ask := `function tick(world) print(world.step_to(6, 0)) end`
	short := arena.Settings{"summoner_vision": 2}
	play(t, "0....^. .....^. ......1", short, ask).wantLog("right\t6") // the wall is out of sight
	play(t, "0....^. .....^. 1......", nil, ask).wantLog("right\t10")
	play(t, "0....~. .....~. 1....~.", short, ask).wantLog("nil") // liquid shows everywhere
	play(t, "01..... .......", nil, ask).wantLog("down\t8")
	play(t, "01..... ^^^^^^^", nil, ask).wantLog("right\t6")
	play(t, "......0 1......", nil, ask).wantLog("nil")
}

func TestFloodsAreCapped(t *testing.T) {
	s := play(t, "0.. ..1", arena.Settings{"max_ticks": 1},
		`function tick() for i = 1, 6000 do print(i) draw.tile(i, i) end end`)
	lines := s.told(event.Printed)
	if len(lines) != event.MaxLinesPerTick+2 ||
		!strings.Contains(lines[event.MaxLinesPerTick], "the rest are dropped") {
		t.Errorf("%d lines, ending %q", len(lines), lines[len(lines)-2:])
	}
}

func TestRandomNumbersFollowTheSeat(t *testing.T) {
	bot := `function tick() print(math.random(1e9)) end`
	first, again := play(t, "0.. ..1", nil, bot, bot), play(t, "0.. ..1", nil, bot,
		"-- a comment changes no hash\n"+bot)
	if lines := first.told(event.Printed); lines[0] == lines[1] ||
		first.record.Result.Hash != again.record.Result.Hash {
		t.Errorf("%q, %s and %s", lines[:2], first.record.Result.Hash, again.record.Result.Hash)
	}
}
