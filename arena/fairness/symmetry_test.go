package fairness

import (
	"fmt"
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/mapfile"
)

func groups(t *testing.T, config Config) string {
	t.Helper()
	s, err := newSchedule(config)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(s.groups)
}

func TestOnlyASymmetryOfTheWholeMapPoolsSpawns(t *testing.T) {
	for name, c := range map[string]struct {
		rows []string
		want string
	}{
		"a mirror":             {[]string{"1.*.2", "....."}, "[[0 1]]"},
		"a half turn":          {[]string{"1*...", "...*2"}, "[[0 1]]"},
		"a diagonal":           {[]string{"*.1", "...", "2.."}, "[[0 1]]"},
		"a quarter turn":       {[]string{"1*.2", "...*", "*...", "4.*3"}, "[[0 1 2 3]]"},
		"two kinds of spawn":   {[]string{"1.2.3", "....."}, "[[0 2] [1]]"},
		"one tile out":         {[]string{"1*..2", "....."}, "[[0] [1]]"},
		"a third spawn aside":  {[]string{"13..2", "....."}, "[[0] [1] [2]]"},
		"an oblong's diagonal": {[]string{".1.", "2.."}, "[[0] [1]]"},
	} {
		if got := groups(t, sketch(c.rows...)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTeamsArePooledOnlyIfTheyAreEquippedAlike(t *testing.T) {
	const opposite = `"units": {"1": [[0, 0], [0, 1]], "2": [[3, 2], [3, 1]]}`
	for keys, want := range map[string]string{
		opposite: "[[0 1]]",
		opposite + `, "energy": {"1": 30, "2": 30}`:               "[[0 1]]",
		opposite + `, "energy": {"1": 30}`:                        "[[0] [1]]",
		opposite + `, "health": {"2": [20, 5]}`:                   "[[0] [1]]",
		`"units": {"1": [[0, 0], [0, 1]], "2": [[3, 2], [2, 1]]}`: "[[0] [1]]",
	} {
		m, game, err := mapfile.Parse(games.All, "a.map.json", `{"grid": ["....", "....", "...."], `+keys+`}`)
		if err != nil {
			t.Fatal(err)
		}
		if got := groups(t, Config{Game: game, Map: m}); got != want {
			t.Errorf("%s: got %s, want %s", keys, got, want)
		}
	}
}
