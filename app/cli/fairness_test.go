package cli_test

import (
	"image/png"
	"path/filepath"
	"strings"
	"testing"
)

// The fog reaches the second spawn first.
const lopsidedMap = `{"format": 1, "game": "ritual", "grid": [".....", ".....", ".....", "....."], "spawns": [[2, 1], [4, 3]]}`

func TestAnUnfairMapIsAResult(t *testing.T) {
	folder := t.TempDir()
	picture := filepath.Join(folder, "deaths.png")
	args := []string{
		"map", "fairness", write(t, folder, "a.map.json", lopsidedMap), "--bot",
		write(t, folder, "idle.lua", "function tick() end"),
		"--matches", "70", "--seed", "3", "--jobs", "2", "--set", "fog_start=1",
	}
	if text := succeed(t, args...); !strings.Contains(text, "seed 3, 72 matches") ||
		!strings.Contains(text, "spawn 2 at (4, 3) is handicapped with 7.0") {
		t.Error(text)
	}
	got := decode[struct {
		Unfair  bool
		Verdict string
		Faults  *int
		Spawns  []struct{ Mean, Low, High float64 }
		Deaths  [][3]int
	}](t, succeed(t, append(args, "--json", "--png", picture)...))
	if !got.Unfair || got.Verdict != "unfair" || got.Faults == nil || got.Spawns[0].Low != 10 || len(got.Deaths) != 1 ||
		got.Deaths[0] != [3]int{4, 3, 72} {
		t.Errorf("%+v", got)
	}
	if _, err := png.Decode(strings.NewReader(read(t, picture))); err != nil {
		t.Error(err)
	}
}

func TestFairnessSaysWhatIsWrong(t *testing.T) {
	folder := t.TempDir()
	file, broken := write(t, folder, "a.map.json", lopsidedMap), write(t, folder, "broken.lua",
		"function tick() error('oops') end")
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{file, "--matches", "0"}, 2, "--matches must be"},
		{[]string{file, "--max-matches", "255"}, 2, "--max-matches must be"},
		{[]string{file, "--jobs", "-1"}, 2, "--jobs must be"},
		{[]string{file, "--bot", "stalkr"}, 1, "stalker"},
		{[]string{file, "--set", "luck=1"}, 1, "no setting"},
		{[]string{"missing.map.json"}, 1, "missing.map.json"},
		{[]string{file, "--matches", "1", "--bot", broken}, 0, "oops"},
	} {
		if got := grimoire(t, append([]string{"map", "fairness"}, c.args...)...); got.status != c.status ||
			!strings.Contains(got.stderr, c.want) {
			t.Errorf("%q: %+v", c.args, got)
		}
	}
}
