package tournament

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/tournament/rating"
)

func TestAComparisonStopsAtOneVerdictWithAnyJobs(t *testing.T) {
	for code, want := range map[string]rating.Verdict{"8": rating.Better, "2": rating.Worse, "5": rating.NoDifference} {
		plan := planOf(t, Comparison, 0, "5", code, "4")
		cup := play(t, "", plan, Options{Scorer: byStrength, Jobs: 1})
		verdict, matches := cup.Report(0).Comparison, matchesOf(t, cup, All)
		if verdict.Verdict != want ||
			exports(t, cup) != exports(t, play(t, "", plan, Options{Scorer: byStrength, Jobs: 8})) {
			t.Errorf("5 against %s: %s, or eight jobs differ", code, verdict.Sentences())
		}
		deficits, worst := make([]int, len(matches)/2), []int{}
		for _, m := range matches {
			deficits[m.Round] += m.Seats[m.SeatOf(Old)].Points - m.Seats[m.SeatOf(New)].Points
		}
		for _, loss := range verdict.Losses {
			m, twin := matches[loss.Match.Number], matches[loss.Twin.Number]
			own, old := m.Seats[loss.Seat], twin.Seats[loss.Seat]
			worst = append(worst, loss.Deficit)
			if m.Round != twin.Round || own.Player != New || old.Player != Old || own.Points >= old.Points ||
				loss.Deficit != deficits[m.Round] {
				t.Errorf("not a loss: %+v", loss)
			}
		}
		deficits = slices.DeleteFunc(deficits, func(d int) bool { return d <= 0 })
		slices.SortFunc(deficits, func(a, b int) int { return b - a })
		if !slices.Equal(worst, deficits[:min(len(deficits), MaxLosses)]) {
			t.Errorf("losses of %v, from %v", worst, deficits)
		}
	}
}

func TestEachCellOpensItsOwnMatches(t *testing.T) {
	plan := planOf(t, League, 6, "1", "2", "3", "4", "5")
	plan.Seats = 3
	plan.Maps = append(plan.Maps, "../../assets/maps/ritual/warren.map.json")
	cup := play(t, "", plan, Options{Scorer: byStrength})
	for _, s := range cup.Report(0).Players {
		want := func(feat Feat, rival, pool, cell int) {
			t.Helper()
			if filter := (Filter{Player: s.Player, Rival: rival, Feat: feat, Pool: pool}); len(
				matchesOf(t, cup, filter)) != cell {
				t.Errorf("%+v does not give %d matches", filter, cell)
			}
		}
		// The scorer gives at most one kill, error and fault a match.
		for feat, cell := range map[Feat]float64{
			Played: float64(s.Matches), Won: s.Wins, Killed: s.Kills, Erred: s.Errors, Faulted: s.Faults,
		} {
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

func TestNoNameBecomesAFormulaWithAnySeparator(t *testing.T) {
	plan, folder := planOf(t, League, 1), t.TempDir()
	for _, name := range []string{"=1+1", "-A1", "@SUM(1)", " =1", "\t=1", "x;=1+1;", `x;"=1";;+A1`, "x\t=1\n=2"} {
		plan.Bots = append(plan.Bots, save(t, filepath.Join(folder, name+".lua"), name))
	}
	plan.Maps = []string{filepath.Join(folder, "=1;=2.map.json")}
	check(t, os.WriteFile(plan.Maps[0], []byte(contents(t, crossroads)), 0o666))
	_, tables, _ := strings.Cut(exports(t, play(t, "", plan, Options{Scorer: byStrength})), "\n")
	cells := strings.FieldsFunc(tables, func(r rune) bool { return strings.ContainsRune(",;\t\n", r) })
	for _, cell := range cells {
		cell = strings.TrimLeft(cell, `" `)
		_, notNumber := strconv.ParseFloat(cell, 64)
		if notNumber != nil && strings.IndexAny(cell, "=+-@") == 0 {
			t.Errorf("%q is a formula in\n%s", cell, tables)
		}
	}
	if !strings.Contains(tables, "x;'=1+1;") {
		t.Errorf("a name is lost from\n%s", tables)
	}
}

func TestRankRatingAndPointsAreInOneOrder(t *testing.T) {
	// Places go against points here, as they do for a bot that hides while others kill.
	hiding := scorer(func(setup arena.Setup) arena.Result {
		result := byStrength(setup)
		for i := range result.Seats {
			result.Seats[i].Place = len(result.Seats) + 1 - result.Seats[i].Place
		}
		return result
	})
	rapid.Check(t, func(rt *rapid.T) {
		format := rapid.SampledFrom(Formats).Draw(rt, "format")
		codes := rapid.SliceOfN(rapid.SampledFrom([]string{"-20", "-3", "0", "1", "2", "9"}), 2, 6).
			Draw(rt, "strengths")
		report := play(t, "", planOf(t, format, 2, codes...), Options{Scorer: hiding}).Report(0)
		for i, s := range report.Standings[1:] {
			above := report.Standings[i]
			// Gauntlets and knockouts go by leads, since their bots do not all meet the same rivals.
			sameRivals := format != Knockout && format != Gauntlet
			if s.Rank < above.Rank || s.Value > above.Value+1e-6 || sameRivals && s.Mean() > above.Mean()+1e-6 {
				rt.Fatalf("%+v is ranked above %+v", above, s)
			}
			if s.Value < s.Low || s.Value > s.High {
				rt.Fatalf("%+v", s.Rating)
			}
		}
	})
}

// byShare splits 10 points between two bots: the stronger takes 5 and the difference.
var byShare = scorer(func(setup arena.Setup) arena.Result {
	result := byStrength(setup)
	a, _ := strconv.Atoi(setup.Bots[0].Files[setup.Bots[0].Entry])
	b, _ := strconv.Atoi(setup.Bots[1].Files[setup.Bots[1].Entry])
	result.Seats[0].Points, result.Seats[1].Points = 5+a-b, 5+b-a
	return result
})

func TestAGauntletRanksItsFirstBotBelowThoseThatBeatIt(t *testing.T) {
	report := play(t, "", planOf(t, Gauntlet, 5, "5", "6", "0", "1"), Options{Scorer: byShare}).Report(0)
	first := report.Players[0]
	if first.Rank != 2 || first.Mean() <= report.Standings[0].Mean() || report.Standings[0].Name != "b" {
		t.Errorf("%+v is ranked with %+v", first, report.Standings[0])
	}
}

func TestAGauntletRanksARivalThatLostEveryRichDuelBelowItsFirstBot(t *testing.T) {
	// Each takes its own number, so the duels of 100 against 90 hold far more points than those against 0.
	byNumber := scorer(func(setup arena.Setup) arena.Result {
		result := byStrength(setup)
		for i, bot := range setup.Bots {
			result.Seats[i].Points, _ = strconv.Atoi(bot.Files[bot.Entry])
		}
		return result
	})
	report := play(t, "", planOf(t, Gauntlet, 5, "100", "90", "0", "1"), Options{Scorer: byNumber}).Report(0)
	first, rival := report.Players[0], report.Players[1]
	if first.Rank != 1 || rival.Rank != 2 || math.Abs(first.Value-rival.Value-5) > 1e-6 {
		t.Errorf("%+v is ranked with %+v", first, rival)
	}
}

func TestEqualTotalsAreATie(t *testing.T) {
	report := play(t, "", planOf(t, League, 3, "5", "+5"), Options{Scorer: byShare}).Report(0)
	if report.Standings[1].Rank != 1 || report.Summary() != "a and b tie for first place." {
		t.Errorf("ranks 1 and %d: %s", report.Standings[1].Rank, report.Summary())
	}
}

func TestTheSummaryNamesOnlyARivalThatMayBeAsStrong(t *testing.T) {
	for code, want := range map[string]string{"16": "a is clearly the strongest.", "8": "may be as strong"} {
		report := play(t, "", planOf(t, League, 20, code, "+8", "0"), Options{Scorer: byStrength}).Report(0)
		if summary := report.Summary(); !strings.Contains(summary, want) || strings.Contains(summary, "but c") {
			t.Errorf("%s against 8 and 0: %s", code, summary)
		}
	}
}

func TestNamesakesAreToldApartByTheirFolders(t *testing.T) {
	plan, folder := planOf(t, League, 1), t.TempDir()
	for _, path := range []string{
		"a/mine/bot.lua", "b/mine.lua", "c/bots/other.lua", "d/bots/other.lua", "e/stalker.lua",
	} {
		path = filepath.Join(folder, path)
		check(t, os.MkdirAll(filepath.Dir(path), 0o777))
		plan.Bots = append(plan.Bots, save(t, path, "1"))
	}
	plan.Bots = append(plan.Bots, "stalker", "cinder", "cinder")
	var names []string
	for _, player := range begin(t, "", plan).Players() {
		names = append(names, player.Name)
	}
	if got := strings.Join(names,
		", "); got != "a/mine, b/mine, c/other, d/other, e/stalker, stalker, cinder #7, cinder #8" {
		t.Error(got)
	}
}
