package mapfile_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/assets/source"
)

const small = `{
  "format": 1,
  "game": "ritual",
  "grid": [
    "..^.",
    ".*.!"
  ],
  "spawns": [[0, 0], [2, 1]]
}
`

func TestNotesAndTheLargestMapSurviveSaving(t *testing.T) {
	blueprint := arena.UsualBlueprint(games.All.Default(), 1)
	blueprint.Size = 1024
	largest, err := arena.Generate(games.All.Default(), blueprint)
	if err != nil {
		t.Fatal(err)
	}
	texts := []string{
		small, strings.Replace(small, "]]\n", "]],\n  \"author\": {\"name\":  \"é\"}\n", 1),
		mapfile.Text(games.All.Default(), largest),
	}
	for _, text := range texts {
		m, game, problems := mapfile.Check(games.All, "a.map.json", text)
		if len(problems) > 0 || mapfile.Text(game, m) != text {
			t.Errorf("%.60q: %v, or it changed", text, problems)
		}
	}
}

func TestFormatOneAlwaysOpensWhole(t *testing.T) {
	for name, want := range map[string]string{
		"ritual":   "12×12 !..........! [[{3 1}] [{8 10}]]",
		"treasure": "12×9 ############ [[{7 6}] [{4 2}]]",
		"nodes":    "12×12 ......XXXXRX [[{0 0} {0 1}] [{11 11} {11 10}]]",
		"death":    "12×12 ............ [[{3 10}] [{9 3}]]",
	} {
		path := "testdata/format1-" + name + mapfile.Extension
		m, game, err := mapfile.Load(games.All, path)
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprintf("%d×%d %s %d", m.Terrain.Width, m.Terrain.Height, m.Terrain.Rows()[0], m.Starts(game.Info()))
		if text, _ := source.ReadFile(path, mapfile.MaxBytes); m.Game != name || got != want ||
			mapfile.Text(game, m) != text {
			t.Errorf("%s is a map of %s, %s; or saving changes it", path, m.Game, got)
		}
	}
}

func TestLetterCaseAndADecimalPointChangeNothing(t *testing.T) {
	want, _, _ := mapfile.Parse(games.All, "a", small)
	if got, _, err := mapfile.Parse(games.All, "a",
		strings.ToUpper(strings.ReplaceAll(small, "1", "1.0"))); err != nil ||
		!reflect.DeepEqual(got, want) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestProblemsNamePlaceAndCause(t *testing.T) {
	for _, test := range []struct{ old, replacement, want string }{
		{`".*.!"`, `".*x!"`, "a:6:8: row 1, column 2: character 'x' is not a tile; use . desert, ^ mountain"},
		{`".*.!"`, `".*…!"`, "a:6:8: row 1, column 2: character U+2026 (horizontal ellipsis)"},
		{`".*.!"`, `".*."`, "a:6:5: row 1 has 3 tiles, but row 0 has 4"},
		{`"..^.",`, ``, `a:4:11: "grid" has 1 row, but a side runs from 2 to 1024 tiles`},
		{`"..^."`, `"` + strings.Repeat(".", 1025) + `"`, "a:5:5: row 0 has 1025 tiles"},
		{`".*.!"`, `".*.!",`, "a:7:3: not valid JSON: no comma may come before this ]"},
		{`"ritual"`, `“ritual”`, "a:3:11: not valid JSON: unexpected character U+201C"},
		{`"ritual"`, `"chess"`, `a:3:11: unknown game "chess"`},
		{`"game": "ritual",`, ``, "a:1:1: a map must name its game"},
		{`"format": 1,`, `"format": 2, "grid": 7,`, "a:2:13: map format 2 is newer"},
		{`"format": 1,`, ``, `a:1:1: a map needs "format": 1`},
		{`[2, 1]`, `[2.5, 1]`, "a:8:22: spawn 2 must be [x, y], in whole numbers"},
		{`[2, 1]`, `["2", 1]`, "a:8:22: spawn 2 must be [x, y]"},
		{`[2, 1]`, `[2]`, "a:8:22: spawn 2 must be [x, y]"},
		{`[2, 1]`, `[4, 1]`, "a:8:22: spawn 2 at (4, 1) is off the 4×2 map"},
		{`[2, 1]`, `[3, 1]`, "a:8:22: spawn 2 at (3, 1) is in lava"},
		{`[2, 1]`, `[0, 0]`, "a:8:22: spawn 2 at (0, 0) is on the same tile as spawn 1"},
		{`[2, 1]`, `[3, 0]`, "a:8:22: warning: spawn 2 at (3, 0) is cut off: it cannot reach spawn 1 on foot"},
		{`, [2, 1]`, ``, "a:8:13: The Ritual needs 2 to 8 spawns, but the map has 1"},
		{small, "\n", "a:1:1: the file is empty"},
	} {
		_, _, problems := mapfile.Check(games.All, "a", strings.Replace(small, test.old, test.replacement, 1))
		if len(problems) != 1 || !strings.HasPrefix(problems.Error(), test.want) {
			t.Errorf("%.30s: got %v, want %s", test.replacement, problems, test.want)
		}
	}
}
