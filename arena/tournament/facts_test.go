package tournament

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/batch"
	"grimoire/arena/explain"
	"grimoire/arena/games"
)

func reopen(t *testing.T, path string) *Tournament {
	t.Helper()
	cup, err := Open(t.Context(), games.All, path)
	check(t, err)
	t.Cleanup(cup.Close)
	return cup
}

func explanation(t *testing.T, cup *Tournament, player int) (*explain.Report, string) {
	t.Helper()
	report, err := cup.Explain(t.Context(), player)
	check(t, err)
	text, err := json.Marshal(report.Export())
	check(t, err)
	return report, string(text)
}

func unexplained(t *testing.T, cup *Tournament) int {
	t.Helper()
	matches, err := cup.Unexplained(t.Context())
	check(t, err)
	return len(matches)
}

func execute(t *testing.T, cup *Tournament, statement string) {
	t.Helper()
	_, err := cup.store.db.ExecContext(t.Context(), statement)
	check(t, err)
}

func TestEveryOlderFormatGainsItsFactsOnce(t *testing.T) {
	pool := newPool(t)
	for _, sample := range []string{"format1", "format1-league", "format1-duel", "format2"} {
		path := copyOf(t, sample)
		cup := reopen(t, path)
		before := cup.Report(0).Players[0]
		if report, _ := explanation(t, cup, 0); report.Matches != 0 || report.Missing != before.Matches {
			t.Errorf("%s: before any play, %+v", sample, report)
		}
		unkept, err := cup.GatherFacts(t.Context(), Options{Scorer: pool})
		check(t, errors.Join(unkept, err))
		report, first := explanation(t, cup, 0)
		standings := exports(t, cup)
		cup.Close()

		cup = reopen(t, path)
		after := cup.Report(0).Players[0]
		if _, again := explanation(t, cup, 0); again != first || unexplained(t, cup) > 0 ||
			exports(t, cup) != standings {
			t.Errorf("%s: the file does not hold what was gathered", sample)
		}
		if report.Matches != before.Matches || report.Points != before.Mean() || after.Rating != before.Rating ||
			after.FaultsUncounted > 0 || cup.store.format.Load() != plainFormat {
			t.Errorf("%s: %s\n%+v became\n%+v", sample, report.Summary(), before, after)
		}
	}
}

// stopping cancels the work as some match is about to be played.
type stopping struct {
	batch.Scorer
	after  *int
	cancel func()
}

func (s stopping) Score(ctx context.Context, setup arena.Setup) (arena.Result, error) {
	if *s.after == 0 {
		s.cancel()
	}
	*s.after--
	return s.Scorer.Score(ctx, setup)
}

func TestGatheringGoesOnFromWhereItStoppedAndGivesWhatPlayingDid(t *testing.T) {
	path, pool := newPath(t), newPool(t)
	cup := play(t, path, Plan{Game: "nodes", Rounds: 2, Seed: new(int64(1))}, Options{Scorer: pool})
	_, want := explanation(t, cup, 0)
	execute(t, cup, `UPDATE facts SET version = 0`)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := cup.GatherFacts(ctx, Options{Scorer: stopping{pool, new(3), cancel}, Jobs: 1})
	cup.Close()
	cup = reopen(t, path)
	if left := unexplained(t, cup); !errors.Is(err, context.Canceled) || left != cup.Report(0).Matches-3 {
		t.Errorf("%d are left, after %v", left, err)
	}
	var last Progress
	_, err = cup.GatherFacts(t.Context(), Options{Scorer: pool, Progress: func(p Progress) { last = p }})
	check(t, err)
	if _, got := explanation(t, cup, 0); got != want || last.Share != 1 {
		t.Errorf("after %+v, got %s\nwant %s", last, got, want)
	}
}

func TestAFileThatMayNotBeChangedIsStillExplained(t *testing.T) {
	for name, hinder := range map[string]func(cup *Tournament){
		"read-only": func(cup *Tournament) { execute(t, cup, `PRAGMA query_only = on`) },
		"another Grimoire": func(cup *Tournament) {
			other := reopen(t, cup.path)
			check(t, other.store.startLog(t.Context()))
			execute(t, other, `SELECT count(*) FROM matches`)
		},
	} {
		cup := reopen(t, copyOf(t, "format1-league"))
		hinder(cup)
		unkept, err := cup.GatherFacts(t.Context(), Options{Scorer: newPool(t)})
		check(t, err)
		wantError(t, unkept, name)
		if report, _ := explanation(t, cup, 0); report.Matches != 3 || unexplained(t, cup) > 0 ||
			reopen(t, cup.path).store.format.Load() != 1 {
			t.Errorf("%s: %s", name, report.Summary())
		}
	}
}

func TestAMatchThatTakesAnotherCourseIsLeftOut(t *testing.T) {
	path := copyOf(t, "format1-league")
	execute(t, reopen(t, path), `UPDATE matches SET hash = 'other' WHERE match = 1`)
	cup := reopen(t, path)
	_, err := cup.GatherFacts(t.Context(), Options{Scorer: newPool(t)})
	wantError(t, err, "1 match cannot be explained", "match 2", "another course")
	if report, _ := explanation(t, cup, 0); report.Matches != 2 || report.Missing != 1 {
		t.Error(report.Summary())
	}
	execute(t, cup, `UPDATE facts SET data = x'ff' WHERE match = 2`)
	_, err = cup.Explain(t.Context(), 0)
	wantError(t, err, "damaged", "match 3")
}

func TestAnOutsideBotIsExplainedFromItsReplays(t *testing.T) {
	if _, err := os.Stat("/bin/sh"); err != nil {
		t.Skip("it needs a shell")
	}
	plan := Plan{Game: "nodes", Bots: []string{"exec:/bin/sh -c exit", "dynamo"}, Rounds: 1, Seed: new(int64(1))}
	cup := play(t, newPath(t), plan, Options{Scorer: newPool(t)})
	report, want := explanation(t, cup, 0)
	execute(t, cup, `DELETE FROM facts`)
	_, err := cup.GatherFacts(t.Context(), Options{}) // nothing is played
	check(t, err)
	if _, got := explanation(t, cup, 0); got != want || report.Table(explain.Deaths).Figures[0].Name != "resignation" {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestFormatThreeAlwaysOpensWhole(t *testing.T) {
	cup := reopen(t, copyOf(t, "format3"))
	_, err := cup.GatherFacts(t.Context(), Options{Scorer: newPool(t)}) // in case explain.Version has risen
	check(t, err)
	player, err := cup.FindPlayer("OLD")
	check(t, err)
	report, _ := explanation(t, cup, player)
	if !strings.Contains(report.Findings[0].Text, "bot.lua:20") || report.Charts[0].Name != "energy" ||
		!report.Changes[0].Better {
		t.Errorf("%+v", report.Findings)
	}
}

func TestTheStoredSampleWithAMinionInLuaRunsItsStoredInstructions(t *testing.T) {
	for statement, isSame := range map[string]bool{
		`SELECT 1`: true, `DELETE FROM files WHERE name LIKE '%.compiled'`: false,
	} {
		path := copyOf(t, "format3-minion-lua")
		cup := reopen(t, path)
		// As if the compiler now made something else of it.
		execute(t, cup, `UPDATE files SET text = 'wait()' WHERE name = 'scout.minion.lua'; DELETE FROM facts;`+statement)
		cup = reopen(t, path)
		_, err := cup.GatherFacts(t.Context(), Options{Scorer: newPool(t)})
		if left := unexplained(t, cup); (err == nil) != isSame || (left == 0) != isSame {
			t.Errorf("after %s, %d matches take another course: %v", statement, left, err)
		}
	}
}
