package death_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/games/death"
	"grimoire/arena/tournament"
	"grimoire/arena/trace"
	"grimoire/arena/worker"
	"grimoire/assets/source"
	"grimoire/scripting/debug"
)

// TestMain fixes the seed, which -rapid.seed can still change.
func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var rules death.Rules

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newPool(t testing.TB) *worker.Pool {
	pool := &worker.Pool{}
	t.Cleanup(pool.Close)
	return pool
}

func completed(setup arena.Setup, teams ...string) arena.Setup {
	if len(teams) > 0 {
		setup.Bots = must(botcode.OpenAll("death", teams))
	}
	if err := setup.Complete(rules); err != nil {
		panic(err)
	}
	return setup
}

func playHere(t testing.TB, setup arena.Setup) *arena.Record {
	run := arena.Start(rules, &setup)
	scripts := arena.NewScripts(run)
	defer scripts.Close()
	return must(run.Record(t.Context(), scripts))
}

var short = arena.Settings{"max_ticks": 150, "field_size": 96, "team_size": 12, "messages_per_tick": 1, "damage": 200}

func TestInTheDefaultMatchEveryTeamCapturesAndFights(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 800 ticks of whole teams")
	}
	record := playHere(t, completed(arena.Setup{Seed: 1, Settings: arena.Settings{"max_ticks": 800}}))
	for _, seat := range record.Result.Seats {
		if seat.Points == 0 || seat.Kills == 0 || seat.Errors > 0 {
			t.Errorf("%+v", seat)
		}
	}
}

func TestInATournamentCopiesTotalTheSameAndABrokenTeamLoses(t *testing.T) {
	broken := t.TempDir()
	for name, text := range map[string]string{
		"team.json": `{"format": 1, "units": [{"name": "u", "shape": ["@"]}]}`, "u.lua": "function life() error() end",
	} {
		if err := os.WriteFile(filepath.Join(broken, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	standings := func(bots ...string) []*tournament.Standing {
		plan := tournament.Plan{
			Game: "death", Format: tournament.League, Bots: bots, Seed: new(int64(1)), Rounds: 2,
			Set: []string{"max_ticks=200", "field_size=96", "team_size=8"},
		}
		cup := must(tournament.Begin(t.Context(), games.All, filepath.Join(t.TempDir(), "cup.tournament"), plan))
		defer cup.Close()
		if err := cup.Run(t.Context(), tournament.Options{Scorer: newPool(t), Jobs: 1}); err != nil {
			t.Fatal(err)
		}
		return cup.Report(0).Players
	}
	if copies := standings("swarm", "swarm"); copies[0].Totals != copies[1].Totals || copies[0].Points == 0 {
		t.Errorf("%+v and %+v", copies[0].Totals, copies[1].Totals)
	}
	if players := standings(broken, "swarm"); players[0].Wins > 0 || players[1].Wins != float64(players[1].Matches) {
		t.Errorf("%+v and %+v", players[0].Totals, players[1].Totals)
	}
}

const meddling = `move("backward") or fire(90, 3) or broadcast("psst") or die() or (math.random(9) + #nearby() < 0) or env[1][1] == 1`

// A stepper checks every tick against the record, so reaching the end shows that the conditions changed nothing.
func TestUnitsAreSteppedToTheirEndWithMeddlingConditions(t *testing.T) {
	pool := newPool(t)
	record := must(pool.Play(t.Context(), rules, completed(arena.Setup{Seed: 3, Settings: short}), nil))
	var leader event.ID
	for e := range record.Chunks[0].Events() {
		if e.Type == event.Spawned && e.Code == death.KindBase {
			leader = e.Entity
		}
		if e.Type != event.Spawned || e.Code != death.KindUnit || !strings.HasSuffix(e.Text, " 1") {
			continue
		}
		request := debug.Request{Move: debug.Run}
		for line := 1; line < 40; line += 4 {
			request.Stops.Breakpoints = append(request.Stops.Breakpoints,
				debug.Breakpoint{Place: source.Place{File: e.Place.File, Line: line}, Condition: meddling})
		}
		stepper := pool.Stepper(record, trace.Subject{Seat: e.Seat, Leader: leader, Member: e.Entity})
		state, err := stepper.Do(t.Context(), request, func(int) {})
		stepper.Close()
		if err != nil || state.Reason != debug.AtEnd {
			t.Errorf("%s: %v, %+v", e.Text, err, state)
		}
	}
}

func TestOneUnitIsSteppedForwardAndBack(t *testing.T) {
	bot := botcode.Bot{Name: "a", Entry: botcode.TeamFile, Files: map[string]string{
		botcode.TeamFile: `{"format": 1, "units": [{"name": "u", "count": 3, "shape": ["@"]}]}`,
		"u.lua": "sum = 0\nfunction life()\n  move('forward')\n  broadcast(id)\n  sum = sum + id\n  " +
			"fire(0, 1)\nend",
	}}
	pool := newPool(t)
	record := must(pool.Play(t.Context(), rules, completed(arena.Setup{
		Settings: arena.Settings{"max_ticks": 9, "messages_per_tick": 1}, Bots: []botcode.Bot{bot, bot},
	}), nil))
	stepper := pool.Stepper(record, trace.Subject{Seat: 1, Leader: 5, Member: 7})
	defer stepper.Close()
	stops := debug.Stops{
		Breakpoints: []debug.Breakpoint{{Place: source.Place{File: "u.lua", Line: 5}, Condition: "tick == 4"}},
	}
	var state debug.State
	for _, c := range []struct {
		move debug.Move
		line int
		sum  string
	}{
		{debug.Run, 5, "6"}, {debug.StepOver, 6, "8"}, {debug.StepBack, 5, "6"}, {debug.StepBack, 4, "6"},
		{debug.Run, 5, "6"},
	} {
		state = must(stepper.Do(t.Context(), debug.Request{
			From: state.At, Move: c.move, Stops: stops, View: debug.View{Watches: []string{"sum", meddling}},
		}, func(int) {}))
		if state.At.Tick != 4 || state.Place.Line != c.line || state.Watches[0].Value != c.sum ||
			state.Watches[1].Value != "false" {
			t.Fatalf("wanted %+v, got %+v", c, state)
		}
	}
	state = must(stepper.Do(t.Context(), debug.Request{From: state.At, Move: debug.Run}, func(int) {}))
	if state.Reason != debug.AtEnd || state.Ended.Order != `move forward, fire at 0° with strength 1, broadcast "2"` &&
		state.Ended.Order != `move forward, broadcast "2"` {
		t.Errorf("%+v, %+v", state, state.Ended)
	}
}
