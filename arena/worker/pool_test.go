package worker_test

import (
	"context"
	"errors"
	"os"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/worker"
)

func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	os.Exit(m.Run())
}

func newPool(t *testing.T) *worker.Pool {
	pool := &worker.Pool{}
	t.Cleanup(pool.Close)
	return pool
}

func setupOf(t *testing.T, settings arena.Settings, sources ...string) arena.Setup {
	t.Helper()
	setup := arena.Setup{Seed: 5, Settings: settings}
	for _, text := range sources {
		setup.Bots = append(setup.Bots,
			botcode.Bot{Name: "bot", Entry: "bot.lua", Files: map[string]string{"bot.lua": text}})
	}
	if err := setup.Complete(games.All.Default()); err != nil {
		t.Fatal(err)
	}
	return setup
}

const wanderer = `function tick() print(tostring({})) return move(({"up", "down", "left", "right"})[math.random(4)]) end`

func TestOneSeedGivesOneHashInAnyWorker(t *testing.T) {
	pool, setup := newPool(t), setupOf(t, arena.Settings{"max_ticks": 60})
	hashes := make([]string, 3)
	var group sync.WaitGroup
	for i := range hashes {
		group.Go(func() {
			for range 2 { // the second match reuses a worker
				var streamed []event.Chunk
				record, err := pool.Play(t.Context(), games.All.Default(), setup, func(from int, chunks []event.Chunk) {
					streamed = append(streamed[:from], chunks...)
				})
				if err != nil || !reflect.DeepEqual(streamed, record.Chunks) ||
					hashes[i] != "" && hashes[i] != record.Result.Hash {
					t.Errorf("%v, or the stream or hash differs", err)
					return
				}
				hashes[i] = record.Result.Hash
			}
		})
	}
	group.Wait()
	setup.Seed++
	other, err := pool.Play(t.Context(), games.All.Default(), setup, nil)
	if err != nil || hashes[0] != hashes[1] || hashes[0] != hashes[2] || other.Result.Hash == hashes[0] {
		t.Errorf("%q, %v", hashes, err)
	}
}

func TestABotThatHangsOutsideItsBudgetIsNamed(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for the watchdog twice")
	}
	hanger := `function tick(world) while world.tick == 2 do end end`
	pool, setup := newPool(t), setupOf(t, arena.Settings{"max_ticks": 5}, hanger, wanderer)
	// No budget that a user may set lasts this long. It stretches the patience to a second.
	pool.Patience, setup.Settings["lua_budget"] = time.Nanosecond, 4e15
	record, err := pool.Play(t.Context(), games.All.Default(), setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	if seats := record.Result.Seats; record.Result.Ticks != 5 || seats[1].Errors != 0 ||
		!strings.Contains(seats[0].FirstError, "without a break") {
		t.Errorf("%+v", record.Result)
	}
}

func TestCancelStopsAMatchAndThePoolGoesOn(t *testing.T) {
	pool := newPool(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	busy := `function tick() for i = 1, 400000 do end end`
	endless := setupOf(t, arena.Settings{"max_ticks": arena.MaxTicks, "fog_damage": 0}, busy, busy)
	if _, err := pool.Play(ctx, games.All.Default(), endless, func(int, []event.Chunk) {
		cancel()
	}); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	record, err := pool.Play(t.Context(), games.All.Default(),
		setupOf(t, arena.Settings{"max_ticks": 5}, wanderer, wanderer), nil)
	if err != nil || record.Result.Ticks != 5 {
		t.Errorf("%v", err)
	}
}
