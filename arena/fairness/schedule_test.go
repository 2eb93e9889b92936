package fairness

import (
	"slices"
	"strings"
	"testing"

	"grimoire/arena/grid"
)

func TestEveryRoundIsBalanced(t *testing.T) {
	for spawns := 2; spawns <= 8; spawns++ {
		s, err := newSchedule(sketch("12345678"[:spawns], strings.Repeat(".", spawns)))
		if err != nil {
			t.Fatal(err)
		}
		for number := range s.looks[0] {
			seatings, bots, turns := make([]int, spawns*spawns), make([]int, len(s.bots)), make([]int,
				len(orientations))
			for _, f := range s.round(number) {
				bots[f.bot]++
				turns[f.orientation]++
				for seat, spawn := range f.spawns {
					seatings[seat*spawns+spawn]++
				}
			}
			spread := func(counts []int) int { return slices.Max(counts) - slices.Min(counts) }
			if spread(seatings) > 0 || spread(bots) > 1 || spread(turns) > 1 || slices.Contains(turns, 0) {
				t.Errorf("%d spawns: seatings %v, bots %v, orientations %v", spawns, seatings, bots, turns)
			}
		}
	}
}

func TestEveryMarkerKeepsItsTileInEveryFixture(t *testing.T) {
	config := sketch("1^~", "*!2")
	config.Map.SetMarkers(1, []grid.Point{{X: 2}})
	s, err := newSchedule(config)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{}
	for _, f := range s.round(0) {
		m := s.setup(f).Map
		seen[strings.Join(m.Terrain.Rows(), "/")] = true
		if m.Terrain.At(m.Markers(1)[0]) != '~' ||
			turnBack(m.Spawns[0], m, orientations[f.orientation]) != config.Map.Spawns[f.spawns[0]] {
			t.Errorf("%+v gives %+v", f, m)
		}
	}
	if len(seen) != len(orientations) {
		t.Error(seen)
	}
}
