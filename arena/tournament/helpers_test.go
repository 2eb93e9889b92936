package tournament

import (
	"context"
	"flag"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/worker"
)

// TestMain fixes the seed, which -rapid.seed can still change.
func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

const crossroads = "../../assets/maps/ritual/crossroads.map.json"

type scorer func(arena.Setup) arena.Result

func (s scorer) Score(_ context.Context, setup arena.Setup) (arena.Result, error) {
	return s(setup), nil
}

// byStrength plays bots whose code is a number: a seat scores that, and up to 9 by luck.
var byStrength = scorer(func(setup arena.Setup) arena.Result {
	result, hash := arena.Result{Ticks: 10}, fnv.New64()
	for _, bot := range setup.Bots {
		fmt.Fprint(hash, bot.Files[bot.Entry], " ")
	}
	luck := rand.New(rand.NewPCG(uint64(setup.Seed), hash.Sum64()))
	for _, bot := range setup.Bots {
		strength, _ := strconv.Atoi(bot.Files[bot.Entry]) // any other code has none
		result.Seats = append(result.Seats, arena.SeatResult{
			Place: 1, Points: strength + luck.IntN(10), Kills: luck.IntN(2), Errors: luck.IntN(2), Faults: luck.IntN(2),
		})
	}
	for i := range result.Seats {
		for _, rival := range result.Seats {
			if rival.Points > result.Seats[i].Points {
				result.Seats[i].Place++
			}
		}
	}
	result.Hash = fmt.Sprint(luck.Uint32())
	return result
})

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %.300v, want %q", err, part)
		}
	}
}

func save(t testing.TB, path, text string) string {
	t.Helper()
	check(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func contents(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

// planOf has a bot for each code, named a, b and so on, on one named map.
func planOf(t testing.TB, format Format, rounds int, codes ...string) Plan {
	plan, folder := Plan{Format: format, Rounds: rounds, Seed: new(int64(7)), Maps: []string{crossroads}}, t.TempDir()
	for i, code := range codes {
		plan.Bots = append(plan.Bots, save(t, filepath.Join(folder, fmt.Sprintf("%c.lua", 'a'+i)), code))
	}
	return plan
}

func newPath(t testing.TB) string { return filepath.Join(t.TempDir(), "cup"+Extension) }

func begin(t testing.TB, path string, plan Plan) *Tournament {
	t.Helper()
	cup, err := Begin(t.Context(), games.All, path, plan)
	check(t, err)
	t.Cleanup(cup.Close)
	return cup
}

func play(t testing.TB, path string, plan Plan, options Options) *Tournament {
	t.Helper()
	cup := begin(t, path, plan)
	check(t, cup.Run(t.Context(), options))
	return cup
}

// playSome leaves the file with a tournament's first matches, as a kill would.
func playSome(t *testing.T, path string, plan Plan, matches int) {
	t.Helper()
	cup := play(t, path, plan, Options{Scorer: byStrength})
	_, err := cup.store.db.ExecContext(t.Context(),
		`DELETE FROM matches WHERE match >= ?1; DELETE FROM seats WHERE match >= ?1`, matches)
	check(t, err)
	cup.Close()
}

func matchesOf(t testing.TB, cup *Tournament, filter Filter) []Match {
	t.Helper()
	matches, err := cup.Matches(t.Context(), filter, MaxMatches)
	check(t, err)
	return matches
}

// exports is everything that can be exported.
func exports(t *testing.T, cup *Tournament) string {
	t.Helper()
	var text strings.Builder
	report := cup.Report(0)
	check(t, report.WriteJSON(&text))
	check(t, report.WriteCSV(&text))
	check(t, cup.WriteMatches(t.Context(), &text, report, func(int, int) {}))
	return text.String()
}
