package tournament

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/tournament/rating"
	"grimoire/arena/worker"
)

const twoParams = `local AIM, IDLE = param("AIM", 2, 1, 20), param("IDLE", 0.5, 0, 1)`

func tuningOf(t *testing.T, code string, asked SearchPlan) Plan {
	plan := planOf(t, Comparison, 0, code, "3", "4")
	return plan.Tuning(plan.Bots[0], plan.Bots[1:], asked)
}

// byAim gives up to 9 points by luck, which any change of a value draws anew, and so many more for an AIM of 14.
func byAim(worth float64) scorer {
	return func(setup arena.Setup) arena.Result {
		result := arena.Result{Ticks: 10}
		for seat, bot := range setup.Bots {
			aim := cmp.Or(bot.Params["AIM"], 2)
			luck := rand.New(rand.NewPCG(uint64(setup.Seed)+uint64(seat), math.Float64bits(aim+bot.Params["IDLE"]/7)))
			points := luck.IntN(10) + int(math.Round(worth*(1-math.Abs(aim-14)/14)))
			result.Seats = append(result.Seats, arena.SeatResult{Place: 1, Points: points})
		}
		return result
	}
}

func TestATuningFindsTheBestValueAndProvesItOnFreshSeeds(t *testing.T) {
	var seeds sync.Map
	var played atomic.Int32
	noting := scorer(func(setup arena.Setup) arena.Result {
		if played.Add(1) <= 600 {
			seeds.Store(setup.Seed, true)
		}
		return byAim(10)(setup)
	})
	cup := play(t, "", tuningOf(t, twoParams, SearchPlan{Matches: 600}), Options{Scorer: noting})
	r := cup.Report(0)
	aim, idle := r.Findings.Params[0], r.Findings.Params[1]
	if !r.IsProved() || math.Abs(aim.Best-14) > 1 || !aim.Matters || idle.Matters || r.Findings.Played != 600 {
		t.Fatalf("AIM is %v, and %s; IDLE %s. %s", aim.Best, aim.Effect(), idle.Effect(), r.Summary())
	}
	if got := cup.Players()[New].Code().Params; !reflect.DeepEqual(got, r.Findings.Changes()) {
		t.Errorf("the new version played %v", got)
	}
	matches := matchesOf(t, cup, All)
	if len(matches) < 2*600/8 {
		t.Errorf("the gain is measured by only %d matches", len(matches))
	}
	for _, m := range matches {
		if _, isOld := seeds.Load(m.Seed); isOld || m.SeatOf(Old) >= 0 == (m.SeatOf(New) >= 0) {
			t.Fatalf("match %d has a seed of the search, or not just one version: %+v", m.Number, m)
		}
	}
}

func TestUselessParametersAreSeldomCalledBetter(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	const tunings = 40
	plan, better, compared := tuningOf(t, twoParams, SearchPlan{Matches: 64}), 0, 0
	plan.Margin = 2
	for seed := range int64(tunings) {
		plan.Seed = &seed
		r := play(t, "", plan, Options{Scorer: byAim(0)}).Report(0)
		compared += min(r.Matches, 1)
		if r.Comparison.Verdict == rating.Better {
			better++
		}
	}
	if better > tunings/20 || compared < tunings/4 {
		t.Errorf("%d of %d were better, and %d came to a comparison", better, tunings, compared)
	}
}

func TestWithNothingToChangeThereIsNoComparison(t *testing.T) {
	level := scorer(func(setup arena.Setup) arena.Result {
		return arena.Result{Seats: make([]arena.SeatResult, len(setup.Bots))}
	})
	path, plan := newPath(t), tuningOf(t, twoParams, SearchPlan{Matches: 40})
	play(t, path, plan, Options{Scorer: level}).Close()
	r := begin(t, path, plan).Report(0)
	if !r.Over || r.Matches > 0 || r.IsProved() || r.exportTuning().Verdict != "no difference" {
		t.Errorf("after %d matches: %s", r.Matches, r.Summary())
	}
}

func TestATuningIsTheSameWhateverItsJobsAndStops(t *testing.T) {
	plan := tuningOf(t, twoParams, SearchPlan{Matches: 150})
	want := exports(t, play(t, newPath(t), plan, Options{Scorer: byAim(10), Jobs: 1}))
	path, stops := newPath(t), 0
	for ; ; stops++ {
		cup := begin(t, path, plan)
		if cup.Over() {
			if got := exports(t, cup); got != want || stops < 4 {
				t.Errorf("after %d stops:\n%s\nnot\n%s", stops, got, want)
			}
			return
		}
		ctx, stop := context.WithCancel(t.Context())
		var played atomic.Int32
		_ = cup.Run(ctx, Options{Jobs: 7, Scorer: scorer(func(setup arena.Setup) arena.Result { // it is stopped
			if played.Add(1) == 29 {
				stop()
			}
			return byAim(10)(setup)
		})})
		stop()
		cup.Close()
	}
}

func TestASearchIsContinuedOnlyByTheSameOne(t *testing.T) {
	path, plan := newPath(t), tuningOf(t, twoParams, SearchPlan{Matches: 40})
	play(t, path, plan, Options{Scorer: byAim(10)}).Close()
	for _, other := range []*SearchPlan{{Matches: 48}, {Matches: 40, Only: []string{"AIM"}}, nil} {
		changed := plan
		changed.Search = other
		_, err := Begin(t.Context(), games.All, path, changed)
		wantError(t, err, "holds another tournament", "its search is 40 matches for AIM and IDLE")
	}
	save(t, plan.Bots[0], strings.Replace(twoParams, "2,", "14,", 1))
	if edited := begin(t, path, plan).Edited(plan); len(edited) != 1 {
		t.Errorf("edited are %q", edited)
	}
}

func TestWhatCannotBeTunedIsRefused(t *testing.T) {
	many := ""
	for _, name := range "abcdefghijklmnopqrstuvwxyzABCDE" {
		many += `param("` + string(name) + `", 1, 0, 2) `
	}
	for want, plan := range map[string]Plan{
		"nothing to tune":   tuningOf(t, `param("FIXED", 1, 1, 1)`, SearchPlan{}),
		"did you mean":      tuningOf(t, twoParams, SearchPlan{Only: []string{"aim"}}),
		"1 to 30":           tuningOf(t, many, SearchPlan{}),
		"a.lua:2":           tuningOf(t, "\n"+`param("AIM", 0, 1, 2)`, SearchPlan{}),
		"to 100000 matches": tuningOf(t, twoParams, SearchPlan{Matches: MaxSearch + 1}),
	} {
		_, err := Begin(t.Context(), games.All, "", plan)
		wantError(t, err, want)
	}
}

func TestABotThatNeverPlaysEndsItsTuningAtOnce(t *testing.T) {
	var pool worker.Pool
	defer pool.Close()
	plan := tuningOf(t, twoParams+` error("no heart")`, SearchPlan{})
	plan.Set = []string{"max_ticks=20"}
	plan.Bots = append(plan.Bots[:2], "apprentice", "mirage")
	cup := begin(t, newPath(t), plan)
	for range 2 {
		wantError(t, cup.Run(t.Context(), Options{Scorer: &pool}), "fails before it gives an order", "no heart")
	}
}

func TestAForgedSearchIsRefused(t *testing.T) {
	plan := tuningOf(t, twoParams, SearchPlan{Matches: 40})
	for _, forgery := range []string{
		`DELETE FROM trials WHERE trial = 3`, `DELETE FROM trials WHERE trial = 40`, `DELETE FROM trials WHERE trial > 30`,
		`UPDATE trials SET params = '[2]'`, `UPDATE trials SET params = '[2, 0, 0]'`,
		`UPDATE trials SET params = '[2.5, 0]'`, `UPDATE trials SET params = '[21, 0]' WHERE trial = 40`,
		`UPDATE trials SET points = 1`, `UPDATE trials SET points = NULL`, `INSERT INTO trials VALUES (41, 1, '[2, 0]')`,
		`UPDATE tournament SET spec = json_set(spec, '$.search.params[0].most', 1)`,
		`UPDATE tournament SET spec = json_set(spec, '$.search.matches', 1000000000)`,
		`UPDATE tournament SET spec = json_set(spec, '$.seats', 4)`,
		`UPDATE tournament SET spec = json_remove(spec, '$.search')`,
	} {
		path := newPath(t)
		cup := play(t, path, plan, Options{Scorer: byAim(10)})
		_, err := cup.store.db.ExecContext(t.Context(), forgery)
		check(t, err)
		cup.Close()
		if _, err := Open(t.Context(), games.All, path); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%s gives %v", forgery, err)
		}
	}
}

func TestAStoredTuningOpensAndItsTunedMatchesPlayAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tuning"+Extension)
	check(t, os.WriteFile(path, []byte(contents(t, "testdata/format5.tournament")), 0o666))
	cup, err := Open(t.Context(), games.All, path)
	check(t, err)
	defer cup.Close()
	if r := cup.Report(0); !r.IsProved() || r.Findings.Best()["WOLF_PAUSE"] >= 35 {
		t.Errorf("%v: %s", r.Findings.Best(), r.Summary())
	}
	var pool worker.Pool
	defer pool.Close()
	_, err = cup.Replay(t.Context(), &pool, 1)
	check(t, err)
}
