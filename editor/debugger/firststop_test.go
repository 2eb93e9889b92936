package debugger

import (
	"os"
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/worker"
	"grimoire/assets/source"
	"grimoire/assets/testhome"
	luadebug "grimoire/scripting/debug"
)

func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	os.Exit(testhome.Run(m))
}

func playBundled(t *testing.T, pool *worker.Pool, game arena.Game) *arena.Record {
	t.Helper()
	settings, err := arena.ParseSettings(game, []string{"max_ticks=30"})
	if err != nil {
		t.Fatal(err)
	}
	setup := arena.Setup{Seed: 1, Settings: settings}
	if err := setup.Complete(game); err != nil {
		t.Fatal(err)
	}
	record, err := pool.Play(t.Context(), game, setup, func(int, []event.Chunk) {})
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// everyLine puts a breakpoint on each line of a runner's file.
func everyLine(record *arena.Record, r Runner, condition string) [][]luadebug.Breakpoint {
	bySeat := make([][]luadebug.Breakpoint, len(record.Setup.Bots))
	for i := range strings.Count(record.Setup.Bots[r.Seat].Files[r.File], "\n") {
		place := source.Place{File: r.File, Line: i + 1}
		bySeat[r.Seat] = append(bySeat[r.Seat], luadebug.Breakpoint{Place: place, Condition: condition})
	}
	return bySeat
}

func TestARunStopsAtTheFirstBreakpointInEveryGame(t *testing.T) {
	pool := &worker.Pool{}
	defer pool.Close()
	for _, game := range games.All {
		record := playBundled(t, pool, game)
		runners := Runners(game, record)
		r := runners[slices.IndexFunc(runners, func(r Runner) bool { return r.Seat == 1 })]
		stop, err := FirstStop(t.Context(), pool, game, record, everyLine(record, r, "TICK >= 3"))
		if err != nil || stop == nil || stop.Runner != r || stop.Tick != 3 {
			t.Errorf("%s: %+v, %v", game.Info().Name, stop, err)
		}
	}
}

func TestARunStopsOnTheVeryFirstStepOrNotAtAll(t *testing.T) {
	pool, game := &worker.Pool{}, games.All.Default()
	defer pool.Close()
	record := playBundled(t, pool, game)
	runners := Runners(game, record)
	summoner, minion := runners[0], runners[slices.IndexFunc(runners, func(r Runner) bool { return !r.IsLua })]
	for _, r := range []Runner{summoner, minion} {
		bySeat := everyLine(record, r, "")
		bySeat[r.Seat] = bySeat[r.Seat][:1]
		stop, err := FirstStop(t.Context(), pool, game, record, bySeat)
		if err != nil || stop == nil || stop.Runner != r || stop.At.Turn != 0 || stop.At.Step != 0 {
			t.Errorf("%s: %+v, %v", r.File, stop, err)
		}
	}
	for r, never := range map[Runner]string{summoner: "TICK < 0", minion: "tick < 0"} {
		if stop, err := FirstStop(t.Context(), pool, game, record, everyLine(record, r, never)); stop != nil ||
			err != nil {
			t.Errorf("%s: %+v, %v", r.File, stop, err)
		}
	}
}
