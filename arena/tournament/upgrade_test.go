package tournament

import (
	"strings"
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/tournament/rating"
)

func copyOf(t *testing.T, sample string) string {
	return save(t, newPath(t), contents(t, "testdata/"+sample+Extension))
}

func TestAHalfPlayedLeagueOfFormatOneIsLeftAloneUntilItIsContinued(t *testing.T) {
	path, pool := copyOf(t, "format1-league"), newPool(t)
	before := contents(t, path)
	plan := Plan{Bots: []string{"stalker", "cinder"}, Rounds: 3, Seed: new(int64(3)), Set: []string{"max_ticks=80"}}
	cup := begin(t, path, plan)
	if report := cup.Report(0); report.Matches != 3 || report.Players[0].FaultsText() != "?" ||
		contents(t, path) != before {
		t.Errorf("%d matches, with faults %s, or the file has changed", report.Matches, report.Players[0].FaultsText())
	}
	check(t, cup.Run(t.Context(), Options{Scorer: pool}))
	cup.Close()
	cup = begin(t, path, plan)
	got, want := cup.Report(0).Players[0], play(t, "", plan, Options{Scorer: pool}).Report(0).Players[0]
	if got.Rating != want.Rating || got.Points != want.Points || got.FaultsText() != "0+" || want.FaultsText() != "0" {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	_, err := cup.Replay(t.Context(), pool, 0)
	check(t, err)
}

func TestComparisonsOfFormatOneAreContinuedByTheirOwnCommands(t *testing.T) {
	if testing.Short() {
		t.Skip("plays many matches")
	}
	for sample, plan := range map[string]Plan{
		"format1-comparison": {
			Game: "treasure", Bots: []string{"magpie", "prospector"}, Margin: 200, Set: []string{"max_ticks=300"},
		},
		"format1-duel": {Game: "nodes", Bots: []string{"conductor", "dynamo"}, Margin: 400},
	} {
		plan.Format = Comparison
		cup := begin(t, copyOf(t, sample), plan)
		stored := cup.Report(0).Matches
		check(t, cup.Run(t.Context(), Options{Scorer: newPool(t)}))
		report := cup.Report(0)
		if report.Comparison.Verdict != rating.Worse || report.Matches <= stored ||
			!strings.Contains(report.Summary(), "fewer points") {
			t.Errorf("%s, from %d matches to %d: %s", sample, stored, report.Matches, report.Summary())
		}
	}
}

func TestFormatTwoAlwaysOpensWhole(t *testing.T) {
	cup, err := Open(t.Context(), games.All, copyOf(t, "format2"))
	check(t, err)
	defer cup.Close()
	report := cup.Report(0)
	if report.Spec.Margin != 2.5 || !report.Over || report.Players[New].Broken != report.Matches ||
		report.Players[Old].Faults == 0 {
		t.Errorf("%+v, with %+v and %+v", report, report.Players[Old], report.Players[New])
	}
}
