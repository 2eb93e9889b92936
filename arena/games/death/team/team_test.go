package team_test

import (
	"io/fs"
	"reflect"
	"strings"
	"testing"

	"grimoire/arena/games/death/team"
	"grimoire/assets"
)

func TestBundledTeamsAreWrittenAsTheyWouldBeSaved(t *testing.T) {
	for _, name := range assets.BotNames("death") {
		text := assets.BotFiles("death", name)["team.json"]
		if roster, err := team.Parse("team.json", text); err != nil || roster.Text() != text {
			t.Errorf("%s: %v, or saving changes it", name, err)
		}
	}
}

func TestWhatIsLeftOutHasADefault(t *testing.T) {
	short, err := team.Parse("team.json",
		`{"Format": 1.0, "units": [{"name": "a", "shape": ["@"], "at": [[1.0, 2], [3, 4]]}]}`)
	full, _ := team.Parse("team.json",
		`{"format": 1, "units": [{"name": "a", "code": "a.lua", "count": 2, "shape": ["@"], "at": [[1, 2], [3, 4]]}]}`)
	if err != nil || !reflect.DeepEqual(short, full) {
		t.Errorf("%v, %+v", err, short)
	}
}

func TestANameMayHaveCombiningMarks(t *testing.T) {
	for _, name := range []string{"Noe\u0308", "सैनिक"} {
		if problem := team.CheckName(name); problem != "" {
			t.Errorf("%s: %s", name, problem)
		}
	}
}

func TestCheckNamesThePlaceAndCause(t *testing.T) {
	const sound = "{\"format\": 1,\n\"units\": [\n{\"name\": \"a\", \"count\": 1, \"shape\": [\"@#\"]}]}"
	files := map[string]string{"a.lua": "", "b.lua": `require "lib"`, "lib.lua": "\nend"}
	read := func(name string) (string, error) {
		if text, found := files[name]; found {
			return text, nil
		}
		return "", &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	if found := team.Check("t/team.json", sound, read); len(found) > 0 {
		t.Fatal(found)
	}
	for _, c := range []struct{ old, replacement, want string }{
		{`"format": 1`, `"format": 3`, "team.json:1:2: team format 3 is newer"},
		{`"format": 1`, `"format": 2, "formation": "rnadom"`, `1:15: "formation" must be "placed" or "random"`},
		{`"format": 1`, `"format": 2, "formation": true`, `"formation" must be`},
		{`"format": 1`, `"format": 1, "formation": "random"`, `1:15: warning: a random formation needs "format": 2`},
		{`"name": "a",`, ``, `team.json:2:1: type 1 of "units" needs a "name"`},
		{`@#`, `##`, `team.json:3:10: unit "a": its shape needs one firing origin`},
		{`@#`, `@.#`, "must all be joined"},
		{`@#`, `@o`, "row 0 of its shape has"},
		{`@#`, `@#########`, "at most 9 by 9"},
		{`"count": 1`, `"count": 0`, "from 1 to 1000 units, not 0"},
		{`"count": 1`, `"count": 1.5`, "whole number"},
		{`"count": 1`, `"at": [[0, 201]]`, "from -200 to 200"},
		{`"count": 1`, `"count": 1, "at": [[1, 1], [2, 2]]`, "2 places, but its count is 1"},
		{`"count": 1`, `"code": "a.txt"`, "a .lua file"},
		{`"count": 1`, `"code": "c.lua"`, `team.json:3:10: unit "a": open c.lua`},
		{`"count": 1`, `"code": "b.lua"`, "t/lib.lua:2:"},
		{`]}]`, `]}, {"name": "A", "shape": ["@"]}]`, "two types of unit are called"},
	} {
		if found := team.Check("t/team.json", strings.Replace(sound, c.old, c.replacement, 1),
			read); !strings.Contains(found.Error(), c.want) {
			t.Errorf("%s: got %q, want %q", c.replacement, found.Error(), c.want)
		}
	}
}
