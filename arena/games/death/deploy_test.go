package death

import (
	"slices"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
)

func crowd(random bool, count int) botcode.Bot {
	kind := team.Type{Name: "u", Code: "u.lua", Count: count, Shape: []string{"#@#"}, At: []grid.Point{xy(50, 0)}}
	roster := team.Team{Random: random, Types: []team.Type{kind}}
	files := map[string]string{botcode.TeamFile: roster.Text(), "u.lua": `function life() move("forward") end`}
	return botcode.Bot{Name: "crowd", Entry: botcode.TeamFile, Files: files}
}

func offsets(s *side) (places []grid.Point) {
	for _, u := range s.units {
		places = append(places, xy(u.at.X-s.base.at.X, u.at.Y-s.base.at.Y))
	}
	return places
}

func TestARandomFormationFollowsTheSeedAndTheSeat(t *testing.T) {
	starts := func(seed int64, seat int) []grid.Point {
		setup := setupOf(t, nil, crowd(true, 5), crowd(true, 5), crowd(false, 5))
		setup.Seed = seed
		return offsets(begin(t, setup).sides[seat])
	}
	want(t, "the same seed", starts(1, 0), starts(1, 0))
	want(t, "another seed is the same", slices.Equal(starts(1, 0), starts(2, 0)), false)
	want(t, "another seat is the same", slices.Equal(starts(1, 0), starts(1, 1)), false)
	want(t, "a placed team beside them", starts(1, 2), starts(2, 2))
	want(t, "its own place is used", slices.Contains(starts(1, 0), xy(50, 0)), false)
}

func TestScatteredUnitsAllStartWithRoomToMoveOnTheirOwnSide(t *testing.T) {
	for _, count := range []int{1, 40, 400} {
		s := begin(t, setupOf(t, nil, crowd(true, count), crowd(true, count)))
		for seat, side := range s.sides {
			want(t, "living", side.living, count)
			for _, u := range side.units {
				if u.at.DistanceSquared(side.base.at) > u.at.DistanceSquared(s.sides[1-seat].base.at) {
					t.Errorf("of %d, the one at %v is nearer the enemy's base", count, u.at)
				}
				for _, square := range u.design.clearance {
					if b := s.field.at(u.at.Add(square)); b != nil && b != &u.body {
						t.Errorf("of %d, the one at %v touches something", count, u.at)
					}
				}
			}
		}
	}
}

func TestAMatchWithARandomFormationVerifies(t *testing.T) {
	setup := setupOf(t, arena.Settings{"max_ticks": 10}, crowd(true, 20), crowd(false, 20))
	setup.Seed = 7
	s := begin(t, setup)
	record, err := s.run.Record(t.Context(), s.players)
	if err != nil {
		t.Fatal(err)
	}
	want(t, "verifying", record.Verify(t.Context(), Rules{}), nil)
	// Stored matches are played again to be seen, so the scattering must never change.
	want(t, "hash", record.Result.Hash, "ff812263f609fd34194d6074676c4d0e")
}
