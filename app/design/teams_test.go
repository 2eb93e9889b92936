package design_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"grimoire/app/apptest"
	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
	"grimoire/editor/ui/uitest"
)

func TestDesignAUnitWatchItCaptureAndStopInItsCode(t *testing.T) {
	u := apptest.FirstStart(t)
	path := u.NewTeam()
	for apptest.Ask(func() bool { return u.Teams.Designer().Document.Type() != nil }) {
		u.Command("Remove the type")
	}
	u.AddType("crab")
	u.Drag(u.Tile(grid.Point{X: 2, Y: 4}), u.Tile(grid.Point{X: 2, Y: 2}))
	u.See("10 squares and ")
	u.Press("s")
	u.ClickAt(u.Tile(grid.Point{X: 2, Y: 2}))
	u.Press("p", "t")
	u.ClickAt(u.Tile(grid.Point{X: 4, Y: 4}))
	u.Press("Return", "Down", "Return", "F7")

	u.Await("the trial", func() bool { return u.Matches.Current().Tab().Title == "Trial" && u.View().Record() != nil })
	saved, err := team.Parse(path, u.ReadFile(path))
	if err != nil || !slices.Equal(saved.Types[0].Shape, []string{"@...#", "#.#.#", "#####"}) ||
		len(saved.Types[0].At) != 2 {
		t.Fatalf("%v: the file holds %s", err, u.ReadFile(path))
	}
	u.Command("To the end")
	u.Await("a captured flag", func() bool { return u.View().Scene().Seats[0].Points > 0 })

	code := filepath.Join(filepath.Dir(path), "crab.lua")
	line := u.LineOf(code, "fire(aim(target.x")
	u.Command("Watch the next unit")
	u.GoToLine(line)
	u.Press("F9", "F7")
	u.Await("the breakpoint", func() bool {
		lua := u.Debugger.Lua()
		return lua != nil && !lua.Busy() && lua.State() != nil &&
			fmt.Sprint(lua.State().Place) == fmt.Sprint("crab.lua:", line)
	})
	u.See("mine's crab 2")
}

func TestWhatIsSetUpInTheWindowGivesTeamsEqualMeans(t *testing.T) {
	u := apptest.FirstStart(t)
	u.NewTeam()
	units := func() string {
		counts := map[int]int{}
		for _, e := range u.View().Match().Timeline.Playhead().Seek(0).Scene.Entities {
			if e.Program != "" {
				counts[e.Seat]++
			}
		}
		return fmt.Sprint(counts)
	}
	isTried := func() bool { return u.Matches.Current().Tab().Title == "Trial" && u.View().Record() != nil }
	u.Press("F7")
	u.Await("the dummy's four", func() bool { return isTried() && units() == "map[0:100 1:4]" })
	u.Command("Try against the next team")
	u.Await("as many on each side", func() bool { return isTried() && units() == "map[0:100 1:100]" })

	u.Click("Tournament")
	sets := apptest.Ask(func() string { return fmt.Sprint(u.Plans.Current().Set, u.Tournaments.Plan.Set) })
	uitest.Equal(t, "the settings of the match and the tournament", sets, "[team_size=100] [team_size=100]")
}
