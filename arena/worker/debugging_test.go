package worker_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/trace"
	"grimoire/arena/worker"
	"grimoire/assets/source"
	"grimoire/scripting/debug"
)

func played(t testing.TB, pool *worker.Pool, setup arena.Setup) *arena.Record {
	t.Helper()
	if err := setup.Complete(games.All.Default()); err != nil {
		t.Fatal(err)
	}
	record, err := pool.Play(t.Context(), games.All.Default(), setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// A stepper checks every tick against the record, so reaching the end shows that nothing changed.
func TestEveryBundledBotIsSteppedToTheEndWithMeddlingConditions(t *testing.T) {
	pool := newPool(t)
	record := played(t, pool, arena.Setup{Seed: 7, Settings: arena.Settings{"max_ticks": 40}})
	for seat, bot := range record.Setup.Bots {
		request := debug.Request{Move: debug.Run}
		const condition = `math.random(2) + #tostring({}) == 0 or draw.tile(1, 1) or print(world and world.entities) or false`
		for line := 1; line < strings.Count(bot.Files[bot.Entry], "\n"); line += 7 {
			request.Stops.Breakpoints = append(request.Stops.Breakpoints,
				debug.Breakpoint{Place: source.Place{File: bot.Entry, Line: line}, Condition: condition})
		}
		stepper := pool.Stepper(record, trace.Subject{Seat: seat})
		state, err := stepper.Do(t.Context(), request, func(int) {})
		stepper.Close()
		if err != nil || state.Reason != debug.AtEnd || state.Ended == nil {
			t.Errorf("%s: %v, %+v", bot.Name, err, state)
		}
		if profile, err := pool.Profile(t.Context(), record, trace.Subject{Seat: seat}); err != nil ||
			profile.TurnAt(state.At.Tick).Used != state.Used {
			t.Errorf("%s: %v, or the profile's last turn did not use %d", bot.Name, err, state.Used)
		}
	}
}

func TestACancelledRunLeavesTheStepperUsable(t *testing.T) {
	pool := newPool(t)
	record := played(t, pool, setupOf(t, arena.Settings{"max_ticks": 9},
		"function tick(world)\nfor i = 1, 1e4 do\nlocal x = i\nend end", wanderer))
	stepper := pool.Stepper(record, trace.Subject{Seat: 0})
	defer stepper.Close()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	endless := debug.Breakpoint{
		Place: source.Place{File: "bot.lua", Line: 3}, Condition: "(function() for _ = 1, 9e5 do end end)()",
	}
	if _, err := stepper.Do(ctx, debug.Request{
		Move: debug.Run, Stops: debug.Stops{Breakpoints: []debug.Breakpoint{endless}},
	}, func(int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	state, err := stepper.Do(t.Context(), debug.Request{
		From: debug.Position{Tick: 5, Step: 3}, View: debug.View{Watches: []string{"i + world.tick"}},
	}, func(int) {})
	if err != nil || state.Watches[0].Value != "7" {
		t.Errorf("%v, %+v", err, state)
	}
}

func TestCodeThatIsNotWhatWasPlayedIsRefused(t *testing.T) {
	pool := newPool(t)
	record := played(t, pool, setupOf(t, arena.Settings{"max_ticks": 9}, wanderer, wanderer))
	record.Setup.Bots[1].Files["bot.lua"] = strings.Replace(wanderer, "return",
		"if world.tick == 3 then print(1) end return", 1)
	record.Setup.Bots[1].Files["bot.lua"] = strings.Replace(record.Setup.Bots[1].Files["bot.lua"], "tick()",
		"tick(world)", 1)
	if _, err := pool.Profile(t.Context(), record, trace.Subject{Seat: 1}); err == nil ||
		!strings.Contains(err.Error(), "in tick 3 ") {
		t.Errorf("got %v", err)
	}
}

func TestAStepperGoesOnIntoTicksAndFilesThatArriveLater(t *testing.T) {
	pool, folder := newPool(t), t.TempDir()
	for name, text := range map[string]string{
		"bot.lua":  "function tick(world)\nif world.tick >= 6 then require('late') end\nend",
		"late.lua": "late = true",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	game, setup := games.All.Default(), setupOf(t, arena.Settings{"max_ticks": 9}, wanderer, wanderer)
	var err error
	if setup.Bots[0], err = botcode.Open(game.Info().Name, folder); err != nil {
		t.Fatal(err)
	}
	var opening, last *arena.Record
	record, err := pool.Watch(t.Context(), game, setup, func(_ int, soFar *arena.Record) {
		opening = cmp.Or(opening, soFar)
		last = soFar
	})
	if err != nil || !last.Unfinished || last.Setup.Bots[0].Files["late.lua"] == "" {
		t.Fatalf("%v, or the last ticks came without their file", err)
	}
	early := *opening
	early.Chunks = record.Chunks[:5]
	stepper := pool.Stepper(&early, trace.Subject{})
	defer stepper.Close()
	run := debug.Request{Move: debug.Run, View: debug.View{Watches: []string{"late"}}}
	for _, want := range []string{"3 nil", "8 true"} {
		state, err := stepper.Do(t.Context(), run, func(int) {})
		if err != nil || state.Reason != debug.AtEnd || fmt.Sprint(state.At.Tick, " ", state.Watches[0].Value) != want {
			t.Fatalf("%v, %+v, want %s", err, state, want)
		}
		run.From = state.At
		stepper.Extend(record)
	}
}

// BenchmarkLuaDebugger goes through a worker, as the window does. It steps back from late in a heavy bot's match:
// from the middle of a search, and from the start of a turn.
func BenchmarkLuaDebugger(b *testing.B) {
	const tick = 956
	pool := &worker.Pool{}
	defer pool.Close()
	game, _ := games.All.Find("treasure")
	setup := arena.Setup{Seed: 7, Settings: arena.Settings{"max_ticks": 1000}}
	for _, name := range []string{"testdata/thinker.lua", "prospector"} {
		bot, err := botcode.Open("treasure", name)
		if err != nil {
			b.Fatal(err)
		}
		setup.Bots = append(setup.Bots, bot)
	}
	if err := setup.Complete(game); err != nil {
		b.Fatal(err)
	}
	record, err := pool.Play(b.Context(), game, setup, nil)
	if err != nil {
		b.Fatal(err)
	}
	stepper := pool.Stepper(record, trace.Subject{})
	defer stepper.Close()
	do := func(b *testing.B, from debug.Position, move debug.Move) debug.Position {
		state, err := stepper.Do(b.Context(), debug.Request{From: from, Move: move}, func(int) {})
		if err != nil || state.At.Tick < tick-1 {
			b.Fatal(err, state.At)
		}
		return state.At
	}
	do(b, debug.Position{Tick: tick, Step: debug.LastStep}, debug.Stay)
	b.Run("within_a_turn", func(b *testing.B) {
		for at := (debug.Position{Tick: tick, Step: 50_000}); b.Loop(); {
			at = do(b, at, debug.StepBack)
		}
	})
	b.Run("to_the_turn_before", func(b *testing.B) {
		for b.Loop() {
			do(b, debug.Position{Tick: tick}, debug.StepBack)
		}
	})
}
