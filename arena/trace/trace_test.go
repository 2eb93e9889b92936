package trace_test

import (
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/situation"
	"grimoire/arena/timeline"
	"grimoire/arena/trace"
	"grimoire/vm"
	"grimoire/vm/debug"
)

var rules = games.All.Default()

func playBundled(t testing.TB, seed int64) (*arena.Record, *timeline.Timeline) {
	t.Helper()
	setup := arena.Setup{Seed: seed}
	if err := setup.Complete(rules); err != nil {
		t.Fatal(err)
	}
	run := arena.Start(rules, &setup)
	scripts := arena.NewScripts(run)
	defer scripts.Close()
	record, err := run.Record(t.Context(), scripts)
	if err != nil {
		t.Fatal(err)
	}
	played, err := record.Timeline(rules.Info())
	if err != nil {
		t.Fatal(err)
	}
	return record, played
}

func TestEveryTurnOfARealMinionMatchesItsMatch(t *testing.T) {
	record, played := playBundled(t, 1)
	minions := slices.DeleteFunc(slices.Clone(played.Playhead().Seek(12).Scene.Entities), func(e timeline.Entity) bool {
		return e.Program == ""
	})
	if len(minions) < 3 {
		t.Fatalf("only %d minions", len(minions))
	}
	for _, minion := range minions[:3] {
		traced, err := trace.Record(t.Context(), rules, record, minion.ID, nil)
		if err != nil || traced.Timeline.FirstDifference(played) != -1 {
			t.Fatalf("%v, or watching changed the match", err)
		}
		cursor, playhead := traced.Cursor(), played.Playhead()
		for i, turn := range traced.Turns {
			cursor.Seek(traced.EndOf(i))
			moment := traced.Moments[i]
			if at := playhead.SeekWithin(turn.Tick, moment.Offset).Scene.Entity(minion.ID).At; len(moment.Route) > 0 &&
				moment.Route[0] != at {
				t.Errorf("tick %d: it is at %v, but its route starts at %v", turn.Tick, at, moment.Route[0])
			}
			if after := playhead.Seek(float64(turn.Tick)).Next.Entity(minion.ID); after != nil &&
				int(after.Stats[ritual.StatGas]) != cursor.GasUsed() {
				t.Errorf("tick %d: stepping used %d gas, the match %d", turn.Tick, cursor.GasUsed(),
					after.Stats[ritual.StatGas])
			}
		}
	}
}

func newBench(t *testing.T) *situation.Situation {
	t.Helper()
	bench, err := trace.NewBench(rules, int(ritual.Wolf), "a.minion")
	if err != nil {
		t.Fatal(err)
	}
	return bench
}

func TestABenchNeedsItsSubjectAndTwoSides(t *testing.T) {
	if err := trace.CheckBench(newBench(t)); err != nil {
		t.Fatal(err)
	}
	for i := range newBench(t).Position.Entities {
		bench := newBench(t)
		bench.Position.Entities = slices.Delete(bench.Position.Entities, i, i+1)
		if trace.CheckBench(bench) == nil {
			t.Errorf("it does without entity %d", i)
		}
	}
}

func TestABenchRunsAProgramAmongEnemiesAndAnEditIsAWhatIf(t *testing.T) {
	const subject = trace.BenchSubject
	bench := newBench(t)
	bench.Position.Entities[0].At = grid.Point{X: 5, Y: 5}
	bench.Position.Entities[0].Values.SetWhole("r0", 7)
	bench.Position.Entities = append(bench.Position.Entities,
		position.Entity{Kind: int(ritual.Armadillo), Seat: 1, At: grid.Point{X: 7, Y: 5}})
	record, err := trace.PlayBench(t.Context(), bench, "renamed.minion",
		map[string]string{"renamed.minion": "MoveTo r0, 5"})
	if err != nil {
		t.Fatal(err)
	}
	plain, err := trace.Record(t.Context(), rules, record, subject, nil)
	if err != nil || len(plain.Moments[0].Route) != 3 ||
		plain.Timeline.Playhead().Seek(3).Scene.EntityAt(grid.Point{X: 7, Y: 5}).Stats[0] != 150 {
		t.Fatalf("%v, or the wolf did not bite twice", err)
	}
	whatIf, err := trace.Record(t.Context(), rules, record, subject, []debug.Edit{{Tick: 2, Value: vm.IntegerValue(4)}})
	if err != nil || whatIf.Timeline.FirstDifference(plain.Timeline) != 2 ||
		whatIf.Timeline.Playhead().Seek(4).Scene.Entity(subject).At.X != 4 {
		t.Errorf("%v, or the edit did not turn the wolf round in tick 2", err)
	}
}

func TestALoopThatOnlyLogsRunsOutOfGasWithACappedLog(t *testing.T) {
	const subject = trace.BenchSubject
	record, err := trace.PlayBench(t.Context(), newBench(t), "a.minion",
		map[string]string{"a.minion": "again:\nLog 1\nJMP again"})
	if err != nil {
		t.Fatal(err)
	}
	traced, err := trace.Record(t.Context(), rules, record, subject, nil)
	if err != nil {
		t.Fatal(err)
	}
	lines := slices.DeleteFunc(traced.Timeline.Story, func(e timeline.Entry) bool { return e.Type != event.Logged })
	if outcome := traced.Turns[0].Outcome; !strings.HasPrefix(outcome.Fault, "out of gas") || outcome.Line != 2 ||
		len(lines) != event.MaxLinesPerTick+1 {
		t.Errorf("%+v, %d lines", outcome, len(lines))
	}
}

func TestOnlyTheBoardMakesMatchesDiffer(t *testing.T) {
	played := func(program string) *timeline.Timeline {
		record, err := trace.PlayBench(t.Context(), newBench(t), "a.minion", map[string]string{"a.minion": program})
		if err != nil {
			t.Fatal(err)
		}
		played, _ := record.Timeline(rules.Info())
		return played
	}
	if tick := played("MoveTo 6, 6").FirstDifference(played("\nLog 1\nMoveTo 6, 6")); tick != -1 {
		t.Errorf("a log line made a difference in tick %d", tick)
	}
}

func BenchmarkRecord(b *testing.B) {
	record, played := playBundled(b, 1)
	entities := played.Playhead().Seek(12).Scene.Entities
	for b.Loop() {
		if _, err := trace.Record(b.Context(), rules, record, entities[len(entities)-1].ID, nil); err != nil {
			b.Fatal(err)
		}
	}
}
