package lessons

import (
	"os"
	"strings"
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/tournament"
	"grimoire/arena/worker"
)

func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	os.Exit(m.Run())
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func judge(t *testing.T, l *Lesson, root string, pool *worker.Pool) string {
	t.Helper()
	if l.IsTournament() {
		cup, err := tournament.Begin(t.Context(), games.All, "", l.Tournament(root))
		must(t, err)
		defer cup.Close()
		must(t, cup.Run(t.Context(), tournament.Options{Scorer: pool}))
		return l.JudgeTournament(cup.Report(0))
	}
	game, setup, err := l.Plan(root).Setup()
	must(t, err)
	record, err := pool.Play(t.Context(), game, setup, nil)
	must(t, err)
	return l.JudgeMatch(record)
}

func TestEachLessonFailsAsLaidAndPassesWithItsHint(t *testing.T) {
	pool := &worker.Pool{}
	defer pool.Close()
	afterColon := func(lesson int) string {
		_, code, _ := strings.Cut(All[lesson].Hint, ": ")
		return code
	}
	for i, c := range []struct{ lacks, old, mended string }{
		{"outlasts", `return move("right")`, afterColon(0)},
		{"outlasts", `print("I see it at", enemy.x, enemy.y)`, afterColon(1)},
		{"faults", "r0, 2,", "r0, 1,"},
		{"outlasts", `".....^........."`, `"..............."`},
		{"comes first", "TEMPER = 0", "TEMPER = 12"},
		{"outlasts", "if kind == SUMMONER then", afterColon(5)},
	} {
		l, root := &All[i], t.TempDir()
		must(t, l.WriteFiles(root, false))
		if lacks := judge(t, l, root, pool); !strings.Contains(lacks, c.lacks) {
			t.Errorf("%s, untouched: %q", l.Title, lacks)
		}
		text, err := os.ReadFile(l.Path(root, l.Opens))
		must(t, err)
		must(t, os.WriteFile(l.Path(root, l.Opens), []byte(strings.ReplaceAll(string(text), c.old, c.mended)), 0o600))
		must(t, l.WriteFiles(root, false)) // coming back to a lesson keeps the work
		if lacks := judge(t, l, root, pool); lacks != "" {
			t.Errorf("%s, mended: %s", l.Title, lacks)
		}
		must(t, l.WriteFiles(root, true))
		if again, _ := os.ReadFile(l.Path(root, l.Opens)); string(again) != string(text) {
			t.Errorf("%s does not start afresh", l.Title)
		}
	}
}
