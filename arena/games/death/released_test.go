package death_test

import (
	"testing"

	"grimoire/arena"
	"grimoire/scripting"
)

// Never change one of these hashes: stored tournaments are played again.
func TestMatchesTakeTheirReleasedCourse(t *testing.T) {
	const pryers = "testdata/pryers"
	for _, c := range []struct {
		seed     int64
		settings arena.Settings
		teams    []string
		hash     string
	}{
		{
			1, arena.Settings{"max_ticks": 150, "field_size": 96, "damage": 200},
			[]string{pryers, pryers}, "7f923a66fee9e7d412c9adf0657f29d0",
		},
		{
			2, arena.Settings{"max_ticks": 120, "field_size": 128, "team_size": 30, "show_teams": 0, "vision": 40},
			[]string{pryers, "swarm", "jackals"}, "66e0d37f7db29290aba8ae19600cacee",
		},
		{
			3, arena.Settings{"max_ticks": 200, "field_size": 96, "team_size": 40, "damage": 300, "friendly_fire": 0},
			[]string{"legion", "swarm", "jackals"}, "c9697a366cc6c71a4b8f02daa45b29fc",
		},
	} {
		setup := completed(arena.Setup{Seed: c.seed, Settings: c.settings}, c.teams...)
		for seat := range setup.Bots {
			setup.Bots[seat].Edition = scripting.FirstEdition // as in the tournaments that were stored then
		}
		record := playHere(t, setup)
		if record.Result.Hash != c.hash {
			t.Errorf("seed %d: the hash is %s, not %s", c.seed, record.Result.Hash, c.hash)
		}
	}
}
