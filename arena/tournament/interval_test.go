package tournament_test

import (
	"testing"

	"grimoire/arena/tournament"
	"grimoire/arena/tournament/rating"
)

func TestACleanSweepIsGivenOnlyTheEndThatIsKnown(t *testing.T) {
	for score, want := range map[float64]string{0: " or lower", 1: " or higher"} {
		test := rating.Test{Margin: rating.DefaultMargin}
		for test.Verdict() == rating.Undecided {
			test.Add(score)
		}
		found := test.Estimate()
		known := map[float64]float64{0: found.High, 1: found.Low}[score]
		if got := (&tournament.Verdict{Difference: found}).Interval(); got != tournament.Signed(known)+want {
			t.Errorf("scoring %v: %s, for %+v", score, got, found)
		}
	}
}
