package death

import (
	"testing"

	"grimoire/arena"
)

const requirePaths = `paths = require("grimoire.paths")`

func TestAPathFitsTheUnitsShapeAndKnowsOnlyWhatItSees(t *testing.T) {
	// The rock covers x 96 to 103, and y 64 to 71.
	ask := at(1, `print(paths.step("me", { x = 97, y = 62 }))`)
	for _, c := range []struct {
		shape  string
		vision int
		log    string
	}{{"@", 2, "forward 14 1"}, {"@", 16, "forward 18 1"}, {"@#", 16, "forward 20 1"}} {
		scout := piece{at: xy(97, 76), shape: c.shape, life: ask, code: requirePaths}
		s := stage(t, arena.Settings{"vision": c.vision}, []piece{scout})
		want(t, c.shape, s.through(1).log(), c.log)
	}
}

func TestOnlyKeptFieldsCountInAUnitsMemory(t *testing.T) {
	logOf := func(key string) string {
		life := `if id == 1 then kept[` + key + `] = paths.field("me", { effort = 5000 }) end`
		crowd := []piece{{code: requirePaths + " kept = {}", life: life}}
		return stage(t, arena.Settings{"lua_budget": 100_000, "team_size": 500}, crowd).through(12).log()
	}
	want(t, "one at a time", logOf("1"), "")
	wantIn(t, logOf("tick"), "memory")
}
