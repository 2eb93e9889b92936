package worker_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/timeline"
)

const (
	spent   = "out of instructions"
	full    = "out of memory: more than the limit of 256 MiB is in use"
	retired = "; the bot is not called again"

	runawayTicks = 14
)

// A runaway is line 3 of a bot, inside its tick function.
type runaway struct {
	code, reason string
	// errors is how many of the match's turns fail.
	errors int
}

var runaways = map[string]runaway{
	"endless loop":  {"while true do end", spent, control.MaxBlownBudgets},
	"loop in pcall": {"while true do pcall(function() while true do end end) end", spent, control.MaxBlownBudgets},
	"loop in a coroutine": {"coroutine.resume(coroutine.create(function() while true do end end))", spent,
		control.MaxBlownBudgets},
	"slow pattern": {"string.find(('a'):rep(40), ('a*'):rep(40) .. 'b')", spent, control.MaxBlownBudgets},
	"huge gsub":    {"string.gsub(('a'):rep(4e6), '', '')", spent, control.MaxBlownBudgets},
	"far indices":  {"while true do local t = {} t[2e5] = 1 end", spent, control.MaxBlownBudgets},
	"long comparisons": {"local a, b = ('a'):rep(1e6), ('a'):rep(1e6) while a <= b do end", spent,
		control.MaxBlownBudgets},
	"flood of print":    {"while true do print('flood') end", spent, control.MaxBlownBudgets},
	"flood of draw":     {"while true do draw.text(1, 1, 'flood') end", spent, control.MaxBlownBudgets},
	"flood of searches": {"while true do world.step_to(1, 1) end", spent, control.MaxBlownBudgets},
	"huge loadstring":   {"loadstring(('x=1 '):rep(1e6))", spent, control.MaxBlownBudgets},
	"deep recursion":    {"local function f() return 1 + f() end f()", "stack overflow", runawayTicks},
	"nested coroutines": {"local function f() coroutine.wrap(f)() end f()", "stack overflow", runawayTicks},
	"one huge string":   {"local s = ('x'):rep(1e10)", "longer than the limit", runawayTicks},
	"doubling string":   {"local s = 'x' while true do s = s .. s end", "longer than the limit", runawayTicks},
	"nested source": {strings.Repeat("do ", 1e5) + strings.Repeat("end ", 1e5),
		"nested more than 1000 levels", 1},
}

func (r runaway) bot() string { return "hoard = {}\nfunction tick(world)\n" + r.code + "\nend" }

// playAgainst plays a bot in seat 1, and checks that it harms nobody else.
func playAgainst(t *testing.T, settings arena.Settings, bot string) (arena.SeatResult, *timeline.Timeline) {
	t.Helper()
	settings["max_ticks"] = runawayTicks
	record, err := newPool(t).Play(t.Context(), games.All.Default(), setupOf(t, settings, wanderer, bot, wanderer), nil)
	if err != nil {
		t.Fatal(err)
	}
	seats := record.Result.Seats
	if record.Result.Ticks != runawayTicks || seats[0].Errors+seats[2].Errors != 0 {
		t.Errorf("the others did not play on: %+v", record.Result)
	}
	timeline, err := record.Timeline(games.All.Default().Info())
	if err = errors.Join(err, record.Verify(t.Context(), games.All.Default())); err != nil {
		t.Fatal(err)
	}
	return seats[1], timeline
}

func TestARunawayIsNamedAndTheRestPlayOn(t *testing.T) {
	for name, r := range runaways {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			seat, _ := playAgainst(t, arena.Settings{"lua_budget": 200_000}, r.bot())
			if seat.Errors != r.errors || !strings.HasPrefix(seat.FirstError, "bot.lua:3") ||
				!strings.Contains(seat.FirstError, r.reason) {
				t.Errorf("got %+v, want %d errors of %q", seat, r.errors, r.reason)
			}
		})
	}
}

func TestAHugeFileIsRefused(t *testing.T) {
	seat, _ := playAgainst(t, arena.Settings{}, strings.Repeat("x=1\n", 1<<18+1))
	if want := "bot.lua:1: larger than the limit of 1 MiB" + retired; seat.Errors != 1 || seat.FirstError != want {
		t.Errorf("got %+v, want %s", seat, want)
	}
}

func hoarding(blocks int) runaway {
	return runaway{
		code: fmt.Sprintf(
			"pcall(function() for i = 1, %d do hoard[#hoard + 1] = ('x'):rep(2^20) end end) print(#hoard)", blocks),
	}
}

func TestAHoarderIsStoppedAtTheSameTickEveryTime(t *testing.T) {
	if testing.Short() {
		t.Skip("fills a bot's memory")
	}
	for blocks, lastPrinted := range map[int]string{300: "", 50: "250"} {
		seat, timeline := playAgainst(t, arena.Settings{"lua_budget": 4_000_000}, hoarding(blocks).bot())
		if want := "bot.lua:3: " + full + retired; seat.Errors != 1 || seat.FirstError != want {
			t.Errorf("got %+v, want %s", seat, want)
		}
		printed := ""
		for _, entry := range timeline.Story {
			if e := timeline.Event(entry); e.Type == event.Printed && e.Seat == 1 {
				printed = e.Text
			}
		}
		if printed != lastPrinted {
			t.Errorf("at %d MiB a tick it last held %q, want %q", blocks, printed, lastPrinted)
		}
	}
}

func TestCancelStopsEveryRunaway(t *testing.T) {
	if testing.Short() {
		t.Skip("starts many workers")
	}
	pool, bots := newPool(t), map[string]string{"hoarding": hoarding(100).bot()}
	for name, r := range runaways {
		bots[name] = r.bot()
	}
	for name, bot := range bots {
		setup := setupOf(t, arena.Settings{}, bot, wanderer)
		setup.Settings["lua_budget"] = 1e15 // so that only Cancel can end a loop
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := pool.Play(ctx, games.All.Default(), setup, func(int, []event.Chunk) {
			cancel()
		}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
		cancel()
	}
}
