package tournament

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/arena/tournament/rating"
)

func TestAComparisonStopsAtOneVerdictWithAnyJobs(t *testing.T) {
	for code, want := range map[string]rating.Verdict{"8": rating.Better, "2": rating.Worse, "5": rating.NoDifference} {
		plan := planOf(t, Comparison, 0, "5", code, "4")
		cup := play(t, "", plan, Options{Scorer: byStrength, Jobs: 1})
		verdict, matches := cup.Report(0).Comparison, matchesOf(t, cup, All)
		if verdict.Verdict != want || exports(t, cup) != exports(t, play(t, "", plan, Options{Scorer: byStrength, Jobs: 8})) {
			t.Errorf("5 against %s: %s, or eight jobs differ", code, verdict.Sentence("NEW"))
		}
		deficits, worst := make([]int, len(matches)/2), []int{}
		for _, m := range matches {
			deficits[m.Round] += m.Seats[m.SeatOf(Old)].Points - m.Seats[m.SeatOf(New)].Points
		}
		for _, loss := range verdict.Losses {
			m, twin := matches[loss.Match.Number], matches[loss.Twin.Number]
			own, old := m.Seats[loss.Seat], twin.Seats[loss.Seat]
			if worst = append(worst, loss.Deficit); m.Round != twin.Round || own.Player != New || old.Player != Old || own.Points >= old.Points || loss.Deficit != deficits[m.Round] {
				t.Errorf("not a loss: %+v", loss)
			}
		}
		deficits = slices.DeleteFunc(deficits, func(d int) bool { return d <= 0 })
		if slices.SortFunc(deficits, func(a, b int) int { return b - a }); !slices.Equal(worst, deficits[:min(len(deficits), MaxLosses)]) {
			t.Errorf("losses of %v, from %v", worst, deficits)
		}
	}
}

func TestEachCellOpensItsOwnMatches(t *testing.T) {
	plan := planOf(t, League, 6, "1", "2", "3", "4", "5")
	plan.Seats, plan.Maps = 3, append(plan.Maps, "../../assets/maps/ritual/warren.map.json")
	cup := play(t, "", plan, Options{Scorer: byStrength})
	for _, s := range cup.Report(0).Players {
		want := func(feat Feat, rival, pool, cell int) {
			t.Helper()
			if filter := (Filter{Player: s.Player, Rival: rival, Feat: feat, Pool: pool}); len(matchesOf(t, cup, filter)) != cell {
				t.Errorf("%+v does not give %d matches", filter, cell)
			}
		}
		// The scorer gives at most one kill and one error a match.
		for feat, cell := range map[Feat]float64{Played: float64(s.Matches), Won: s.Wins, Killed: s.Kills, Erred: s.Errors} {
			want(feat, Anyone, Anywhere, int(cell))
		}
		for pool, totals := range s.ByMap {
			want(Played, Anyone, pool, totals.Matches)
		}
		for rival, meetings := range s.Against {
			if rival != s.Player {
				want(Played, rival, Anywhere, meetings.Count())
				want(Ahead, rival, Anywhere, meetings.Ahead)
				want(Behind, rival, Anywhere, meetings.Behind)
			}
		}
	}
}

func TestNoNameBecomesAFormula(t *testing.T) {
	plan, folder := planOf(t, League, 1), t.TempDir()
	for _, name := range []string{"=1+1", "+1", "-1", "@SUM(1)", " =1", "\t=1"} {
		plan.Bots = append(plan.Bots, save(t, filepath.Join(folder, name+".lua"), name))
	}
	plan.Maps = []string{filepath.Join(folder, "=1.map.json")}
	check(t, os.WriteFile(plan.Maps[0], []byte(contents(t, crossroads)), 0o666))
	_, tables, _ := strings.Cut(exports(t, play(t, "", plan, Options{Scorer: byStrength})), "\n")
	reader := csv.NewReader(strings.NewReader(tables))
	reader.FieldsPerRecord = -1
	rows, err := reader.ReadAll()
	check(t, err)
	guarded := slices.DeleteFunc(slices.Concat(rows...), func(cell string) bool { return !strings.HasPrefix(cell, "'") })
	if want := 6 + 2*6*6; len(guarded) != want {
		t.Errorf("%d names of %d are guarded in %s", len(guarded), want, tables)
	}
}
