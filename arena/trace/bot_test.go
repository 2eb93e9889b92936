package trace_test

import (
	"context"
	"reflect"
	"slices"
	"testing"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/trace"
	"grimoire/scripting/debug"
)

// luaOf plays a game's default bots, and picks the first seat's Lua.
func luaOf(t *testing.T, game arena.Game, ticks int) (*arena.Record, trace.Subject) {
	t.Helper()
	setup := arena.Setup{Seed: 7, Settings: arena.Settings{"max_ticks": ticks}}
	if err := setup.Complete(game); err != nil {
		t.Fatal(err)
	}
	run, lineup := arena.StartBots(game, &setup, nil)
	defer lineup.Close()
	record, err := run.Record(t.Context(), lineup)
	if err != nil {
		t.Fatal(err)
	}
	var subject trace.Subject
	for e := range record.Chunks[0].Events() {
		switch {
		case game.Abilities().Crews == nil || e.Type != event.Spawned || e.Seat != 0:
		case game.Info().Kinds[e.Code].Leader:
			subject.Leader = e.Entity
		case e.Place.File != "":
			subject.Member = e.Entity
		}
	}
	return record, subject
}

func do(t *testing.T, stepper *debug.Stepper, request debug.Request) debug.State {
	t.Helper()
	state, err := stepper.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func TestInEveryGameAnEarlierStepLooksAsItDid(t *testing.T) {
	const ticks = 12
	reading := debug.View{
		Watches: []string{"world", "world.entities", "messages"},
		Open:    map[string]int{"watch world": debug.Page, "watch world.entities": debug.Page},
	}
	asking := debug.View{Watches: []string{"world.tile(world.me.x + 1, world.me.y)", "env[1][0]"}}
	for _, game := range games.All {
		t.Run(game.Info().Name, func(t *testing.T) {
			record, subject := luaOf(t, game, ticks)
			play := trace.Bot(game, record, subject)
			if runs := goThereAndBack(t, play, ticks, reading); runs != 1 {
				t.Errorf("it took %d runs", runs)
			}
			// To ask the game about an earlier turn takes a run, but one does for all of that turn.
			if runs := goThereAndBack(t, play, ticks, asking); runs > ticks {
				t.Errorf("asking the game took %d runs", runs)
			}
		})
	}
}

func goThereAndBack(t *testing.T, play debug.Play, ticks int, view debug.View) (runs int) {
	t.Helper()
	stepper := debug.NewStepper(func(ctx context.Context, witness debug.Witness) error {
		runs++
		return play(ctx, witness)
	}, func(int) {})
	defer stepper.Close()
	var states []debug.State
	for tick := range ticks {
		for _, step := range []int{0, 3, 11, 40, debug.LastStep} {
			at := debug.Position{Tick: tick, Step: step}
			states = append(states, do(t, stepper, debug.Request{From: at, View: view}))
		}
	}
	for _, want := range slices.Backward(states) {
		if got := do(t, stepper, debug.Request{From: want.At, View: view}); !reflect.DeepEqual(got, want) {
			t.Fatalf("at %v\n got %+v\nwant %+v", got.At, got, want)
		}
	}
	return runs
}
