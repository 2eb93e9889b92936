package fairness

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryRoundIsBalanced(t *testing.T) {
	for spawns := 2; spawns <= 8; spawns++ {
		s, err := newSchedule(sketch("12345678"[:spawns], strings.Repeat(".", spawns)))
		if err != nil {
			t.Fatal(err)
		}
		for number := range s.rounds {
			seatings, bots, turns := make([]int, spawns*spawns), make([]int, len(s.bots)), make([]int, orientations)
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

func TestOrientationsDifferAndTurnBack(t *testing.T) {
	m, seen := sketch("1^~", "*!2").Map, map[string]bool{}
	for o := range orientation(orientations) {
		turned := o.turnMap(m)
		seen[strings.Join(turned.Terrain.Rows(), "/")] = true
		for i, tile := range turned.Terrain.Tiles {
			if back := o.turnBack(turned.Terrain.Point(i), turned.Terrain); m.Terrain.At(back) != tile {
				t.Errorf("orientation %d takes tile %d back to %v", o, i, back)
			}
		}
		if back := o.turnBack(turned.Spawns[1], turned.Terrain); back != m.Spawns[1] {
			t.Errorf("orientation %d takes the spawn back to %v", o, back)
		}
	}
	if len(seen) != orientations {
		t.Error(seen)
	}
}
