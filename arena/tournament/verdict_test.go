package tournament

import (
	"math"
	"strings"
	"testing"
	"time"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/tournament/rating"
)

func TestTheVerdictIsTheDifferenceOfTheMeansThatAreShown(t *testing.T) {
	for _, seats := range []int{2, 3} {
		plan := planOf(t, Comparison, 0, "-9", "-7", "4", "-20")
		plan.Seats = seats
		r := play(t, "", plan, Options{Scorer: byStrength}).Report(0)
		older, newer, found := r.Players[Old], r.Players[New], r.Comparison.Difference
		if math.Abs(found.Value-newer.Mean()+older.Mean()) > 1e-9 || found.Low > 2 || found.High < 2 ||
			newer.Rank >= older.Rank {
			t.Errorf("%d seats: %+v, from %v and %v", seats, found, older.Mean(), newer.Mean())
		}
		if newer.Against[2].Count() == 0 || r.Comparison.Verdict != rating.Better {
			t.Errorf("%d seats: %s, after meeting %v", seats, r.Summary(), newer.Against)
		}
	}
}

func TestTheMeasureIsWordedInPoints(t *testing.T) {
	for want, found := range map[string]rating.Rating{
		"NEW takes 2.1 more points a match, between 1.2 and 3.0":             rating.Around(2.1, 0.9),
		"NEW takes 2.1 fewer points a match, between 1.2 and 3.0":            rating.Around(-2.1, 0.9),
		"NEW takes 0.2 fewer points a match, between 0.3 more and 0.7 fewer": rating.Around(-0.2, 0.5),
		"NEW takes 0.52 more points a match, between 0.02 and 1.02":          rating.Around(0.52, 0.5),
		"NEW takes the same points a match, give or take 0.5":                rating.Around(-0.01, 0.5),
	} {
		v := Verdict{Difference: found, report: &Report{Span: 40}, judged: 20}
		if got := v.Measure("NEW"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// lateEvery makes bot a lose a turn to the clock, and with it the match, in one round of so many.
func lateEvery(rounds int64) scorer {
	return func(setup arena.Setup) arena.Result {
		result := byStrength(setup)
		for seat, bot := range setup.Bots {
			if setup.Seed%rounds == 0 && strings.HasPrefix(bot.Name, "a") {
				result.Seats[seat].Late, result.Seats[seat].Points = 1, -1000
			}
		}
		return result
	}
}

func TestMatchesThatTheClockDecidedGiveNoVerdict(t *testing.T) {
	for _, format := range []Format{Comparison, League} {
		path := newPath(t)
		play(t, path, planOf(t, format, 20, "5", "+5"), Options{Scorer: lateEvery(2)}).Close()
		cup, err := Open(t.Context(), games.All, path)
		check(t, err)
		report := cup.Report(0)
		cup.Close()
		wantError(t, report.Withheld(), "answered late", "move_timeout_ms")
		if !report.Over || !strings.HasPrefix(report.Summary(), "There is no verdict: a") {
			t.Errorf("%s: %s", format, report.Summary())
		}
	}
	report := play(t, "", planOf(t, Comparison, 0, "5", "+5"), Options{Scorer: lateEvery(50)}).Report(0)
	isEven := math.Abs(report.Comparison.Difference.Value) < 1 // counting the late would make it 20
	if report.Withheld() != nil || !isEven || !strings.Contains(report.Summary(), "It leaves out") {
		t.Errorf("with a few late: %s", report.Summary())
	}
}

func TestAComparisonPromisesNoTimeLeft(t *testing.T) {
	for format, promises := range map[Format]bool{League: true, Comparison: false} {
		path, plan := newPath(t), planOf(t, format, 5, "5", "+5")
		playSome(t, path, plan, 4)
		if p := begin(t, path, plan).progressSince(time.Now().Add(-time.Minute), 0); (p.TimeLeft() != "") != promises {
			t.Errorf("%s: %q", format, p.TimeLeft())
		}
	}
}
