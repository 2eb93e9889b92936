package tournament

import (
	"strings"
	"testing"

	"grimoire/arena/trace"
	"grimoire/arena/worker"
	"grimoire/scripting/debug"
)

func newPool(t testing.TB) *worker.Pool {
	pool := &worker.Pool{}
	t.Cleanup(pool.Close)
	return pool
}

func realPlan(format Format, bots ...string) Plan {
	return Plan{Format: format, Bots: bots, Rounds: 2, Seed: new(int64(3)), Set: []string{"max_ticks=80"}}
}

func TestOneWorkerAndEightAgree(t *testing.T) {
	pool, plan := newPool(t), realPlan(League, "stalker", "cinder", "wyvern", "apprentice")
	one, eight := play(t, newPath(t), plan, Options{Scorer: pool, Jobs: 1}), play(t, newPath(t), plan,
		Options{Scorer: pool, Jobs: 8})
	if exports(t, one) != exports(t, eight) {
		t.Errorf("%s\n%s", exports(t, one), exports(t, eight))
	}
	for round := range plan.Rounds {
		var a, b string
		const query = `SELECT text FROM generated_maps WHERE round = ?`
		check(t, one.store.row(t.Context(), query, round).Scan(&a))
		check(t, eight.store.row(t.Context(), query, round).Scan(&b))
		if a != b {
			t.Errorf("round %d has two maps", round)
		}
	}
}

func TestCopiesTotalTheSame(t *testing.T) {
	pool := newPool(t)
	four := play(t, "", realPlan(League, "stalker", "stalker", "stalker", "stalker"), Options{Scorer: pool})
	var unshared [4][3]int
	for _, m := range matchesOf(t, four, All) {
		for _, s := range m.Seats {
			sums := unshared[s.Player]
			unshared[s.Player] = [3]int{sums[0] + s.Points, sums[1] + s.Kills, sums[2] + s.Place}
		}
	}
	for i, s := range four.Report(0).Players {
		if unshared[i] != unshared[0] || s.Points != float64(unshared[0][0]) || s.Points == 0 {
			t.Errorf("%+v, from %v", s.Totals, unshared)
		}
	}
	for _, format := range []Format{League, RoundRobin} {
		plan := realPlan(format, "stalker", "cinder", "stalker", "apprentice")
		plan.Rounds = 1
		if players := play(t, "", plan, Options{Scorer: pool}).Report(0).
			Players; players[0].Totals != players[2].Totals {
			t.Errorf("%s: %+v and %+v", format, players[0].Totals, players[2].Totals)
		}
	}
}

func TestABrokenBotLosesAndItsMatchCanBeDebugged(t *testing.T) {
	if testing.Short() {
		t.Skip("fills a bot's memory")
	}
	pool := newPool(t)
	for cause, code := range map[string]string{
		"a.lua:1":             "function tick(",
		"tick":                "x = 1",
		"oops":                "function tick() error('oops') end",
		"out of instructions": "function tick() while true do end end",
		"longer than":         "function tick() local s = ('x'):rep(1e10) end",
		"out of memory":       "local h = {} function tick() for i = 1, 300 do h[#h + 1] = ('x'):rep(2^20) end end",
	} {
		t.Run(cause, func(t *testing.T) {
			plan := planOf(t, League, 1, code, "function tick() end")
			plan.Set = []string{"max_ticks=30", "lua_budget=50000"}
			if cause == "out of memory" {
				plan.Set[1] = "lua_budget=4000000"
			}
			cup := play(t, "", plan, Options{Scorer: pool, Jobs: 1})
			if broken := cup.Report(0).Players[0]; broken.Against[1] != (Meetings{Behind: 2}) ||
				!strings.Contains(broken.FirstError, cause) {
				t.Errorf("got %+v", broken)
			}
			record, err := cup.Replay(t.Context(), pool, 0)
			check(t, err)
			check(t, record.Verify(t.Context(), cup.Game))
			seat := matchesOf(t, cup, All)[0].SeatOf(0)
			stepper := pool.Stepper(record, trace.Subject{Seat: seat})
			defer stepper.Close()
			_, err = stepper.Do(t.Context(), debug.Request{Move: debug.Run}, func(int) {})
			check(t, err)
			// A profile runs to the end, past the resignation.
			_, err = pool.Profile(t.Context(), record, trace.Subject{Seat: seat})
			check(t, err)
		})
	}
}
