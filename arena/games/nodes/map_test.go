package nodes_test

import (
	"encoding/json"
	"strings"
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/games/nodes"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
)

const sample = `{"author": {"name": "Ada"},
"grid": [
"A.R",
"APB",
"R.B"],
"units": {"1": [[0,1], [0,0]], "2": [[2,2], [2,1]]},
"power_nodes": [[1,1]],
"resources": [[0,2], [2,0]],
"energy": {"1": 10, "2": 40},
"health": {"1": [100, 70], "2": [100, 100]}}`

// meaning is the JSON with its spacing and its keys' order made regular.
func meaning(t *testing.T, text string) string {
	var members map[string]json.RawMessage
	if err := json.Unmarshal([]byte(text), &members); err != nil {
		t.Fatal(err)
	}
	regular, _ := json.Marshal(members)
	return string(regular)
}

func TestAMapIsSavedAsItWasWritten(t *testing.T) {
	asLists := strings.NewReplacer(`"A.R"`, `["A",".","R"]`, `"APB"`, `["A","P","B"]`, `"R.B"`, `["R",".","B"]`)
	unmarked := strings.NewReplacer(`"A.R"`, `"..R"`, `"APB"`, `".P."`, `"R.B"`, `"R.."`)
	onResource := strings.NewReplacer(`"A.R"`, `"R.R"`, `[[0,2], `, `[[0,2], [0,0], `)
	for _, text := range []string{
		sample, asLists.Replace(sample), unmarked.Replace(sample), onResource.Replace(sample),
	} {
		saved := mapfile.Text(nodes.Rules{}, parse(t, text))
		expect(t, meaning(t, saved), meaning(t, text))
		expect(t, mapfile.Text(nodes.Rules{}, parse(t, saved)), saved)
		s := begin(t, parse(t, saved), nil)
		expect(t, append(s.health(), s.energy(1)), []int{100, 70, 100, 100, 40})
	}
}

func TestAnEditedMapIsSavedWithListsThatAgree(t *testing.T) {
	m := parse(t, sample)
	m.Terrain.Set(at(2, 0), nodes.Node)
	m.SetMarkers(0, append(m.Spawns, at(1, 0)))
	m.SetMarkers(1, []grid.Point{at(1, 1)})
	s := begin(t, parse(t, mapfile.Text(nodes.Rules{}, m)), nil)
	expect(t, s.picture(), "AAP/AB./R..")
	expect(t, s.health(), []int{100, 70, 70, 100})
}

func TestAUnitKeepsItsHealthWhenAnotherIsRemoved(t *testing.T) {
	m := parse(t, sample)
	m.SetMarkers(0, m.Spawns[1:])
	expect(t, begin(t, parse(t, mapfile.Text(nodes.Rules{}, m)), nil).health(), []int{70, 100, 100})
}

func TestAUnitsPartOfAnOrderIsItsOwn(t *testing.T) {
	part := nodes.Rules{}.Abilities().UnitOrders
	const order = "1 move up, 2 gather"
	expect(t, []string{part(order, "1"), part(order, "2"), part(order, "3")}, []string{"move up", "gather", "wait"})
}

func TestAMistakeInAMapIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{`[[1,1]]`, `[[1,1], [1,0]]`, `:7:24: "power_nodes" lists (1, 0), but the grid has '.' there`},
		{`[[0,2], [2,0]]`, `[[2,0]]`, `:5:1: the grid has 'R' at (0, 2), but "resources" does not list it`},
		{`[[2,2], [2,1]]`, `[[2,2], [1,2]]`, `"units" lists (1, 2), but the grid has '.' there, not 'B'`},
		{`[[0,1], [0,0]]`, `[[0,1]]`, `the grid has 'A' at (0, 0), but "units" does not list it`},
		{`[[1,1]]`, `[[1,7]]`, `(1, 7), which is off the 3×3 map`},
		{`[[1,1]]`, `[[1,1.5]]`, `in whole numbers`},
		{`"APB"`, `"A?B"`, `row 1, column 1: character '?' is not a tile`},
		{`"APB"`, `["AP", "B"]`, `row 1, column 0: "AP" is not a single character`},
		{`"APB"`, `"XPB"`, `:4:1: team 1's unit at (0, 1) is in a wall`},
		{`"APB"`, `"AP"`, `row 1 has 2 tiles`},
		{`"2": 40`, `"3": 40`, `names the team "3"`},
		{`"2": 40`, `"2": -1`, `team 2's energy must be`},
		{`[100, 70]`, `[100, 0]`, `team 1's health must be`},
		{`[100, 70]`, `[100]`, `team 1 has 2 units, but 1 value of health`},
		{`"author"`, `"Units"`, `"units" is given twice`},
		{`{"author"`, `{"format": 2, "author"`, `format 2 is newer`},
	} {
		_, _, problems := mapfile.Check(games.All, "map1.json", strings.Replace(sample, c[0], c[1], 1))
		if err := problems.Err(); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %s", c[1], err, c[2])
		}
	}
}
