package tournament

import (
	"maps"
	"testing"
)

func TestTheStoredSampleWithValuesPlaysThemAgain(t *testing.T) {
	cup := reopen(t, copyOf(t, "format4"))
	record, err := cup.Replay(t.Context(), newPool(t), 0) // it fails unless the hash is the stored one
	check(t, err)
	want := map[string]float64{"GOAL": 30, "SHYNESS": 0.5}
	if players := cup.Report(0).Players; !maps.Equal(players[0].Params, want) || players[1].Params != nil ||
		!record.Setup.HasParams() {
		t.Errorf("its bots have %v and %v", players[0].Params, players[1].Params)
	}
}
