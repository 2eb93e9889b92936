package tournamentview

import (
	"testing"

	"grimoire/arena/tournament"
	"grimoire/arena/tournament/rating"
)

func TestTheChartHoldsEveryPointThatItDraws(t *testing.T) {
	r := &tournament.Report{Span: 40, Standings: []*tournament.Standing{{Rated: 0}, {Rated: 1}}}
	for i := 1; i <= Moments; i++ {
		swing := 100 / float64(i)
		r.History = append(r.History, rating.Moment{Matches: i, Values: []float64{swing, -3 * swing}})
	}
	h := history{view: &View{report: r}}
	low, high := chartRange(r, r.Standings)
	for _, moment := range h.moments() {
		if moment.Values[0] >= high || moment.Values[1] <= low {
			t.Fatalf("%v lies outside %v to %v", moment.Values, low, high)
		}
	}
	if len(h.moments()) < Moments*3/4 {
		t.Errorf("it draws only %d moments", len(h.moments()))
	}
}
