package team_test

import (
	"reflect"
	"strings"
	"testing"

	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
	"grimoire/assets/source"
)

func sample(t testing.TB) string {
	t.Helper()
	text, err := source.ReadFile("testdata/format1.json", source.MaxCodeBytes)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestFormatOneAlwaysOpensWhole(t *testing.T) {
	want := &team.Team{About: "Two scouts go ahead of a wall.", Types: []team.Type{
		{
			Name: "scout", Code: "eyes/scout.lua", Count: 3, Shape: []string{".@.", "###"},
			At: []grid.Point{{X: -4, Y: -12}, {X: 4, Y: -12}},
		},
		{Name: "wall", Code: "wall.lua", Count: 1, Shape: []string{"##@##"}},
	}}
	if got, err := team.Parse("team.json", sample(t)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestFormatTwoAlwaysOpensWhole(t *testing.T) {
	text, err := source.ReadFile("testdata/format2.json", source.MaxCodeBytes)
	if err != nil {
		t.Fatal(err)
	}
	want := &team.Team{About: "Scouts who start anywhere.", Random: true, Types: []team.Type{
		{Name: "scout", Code: "scout.lua", Count: 3, Shape: []string{".@.", "###"}, At: []grid.Point{{X: -4, Y: -12}}},
	}}
	if got, err := team.Parse("team.json", text); err != nil || !reflect.DeepEqual(got, want) || got.Text() != text {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestOnlyARandomFormationNeedsFormatTwo(t *testing.T) {
	for _, keys := range []string{
		`"format": 1, "formation": "random"`, `"format": 1, "formation": [7]`,
		`"format": 2`, `"format": 2, "formation": "Placed"`, `"format": 2, "formation": null`,
	} {
		got, err := team.Parse("team.json", `{`+keys+`, "units": [{"name": "a", "shape": ["@"]}]}`)
		if err != nil || got.Random || !strings.Contains(got.Text(), `"format": 1`) {
			t.Errorf("%s: %+v, %v", keys, got, err)
		}
	}
}

func FuzzATeamIsRefusedOrSurvivesSaving(f *testing.F) {
	f.Add(sample(f))
	f.Add(`{"format":1,"units":[{"name":"a","shape":["@"]}]}`)
	f.Add(`{"format":2,"formation":"random","units":[{"name":"a","shape":["@"]}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		problems := team.Check("team.json", text, func(string) (string, error) { return "", nil })
		roster, err := team.Parse("team.json", text)
		if err != nil && problems.Err() == nil {
			t.Errorf("Parse says %v, and Check nothing", err)
		}
		if roster == nil {
			return
		}
		if again, _ := team.Parse("team.json", roster.Text()); again == nil || again.Text() != roster.Text() {
			t.Errorf("saving changes %s", roster.Text())
		}
	})
}
