//go:build linux && cgo

package shell

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
)

// newTeam makes a team with New bot, and returns the path of its file.
func (u *user) newTeam() string {
	u.command("Play The Game of Death")
	u.press("ctrl+n")
	u.typeText("mine")
	u.press("Return")
	u.await("the designer", func() bool { return u.activeTeam() != nil })
	return ask(func() string { return u.active.path() })
}

func (u *user) addType(name string) {
	u.pressInOneFrame(slices.Concat([]string{"a"}, strings.Split(name, ""), []string{"Return"})...)
	u.see(name + ".lua")
}

func TestDesignAUnitWatchItCaptureAndStopInItsCode(t *testing.T) {
	u := firstStart(t)
	path := u.newTeam()
	for ask(func() bool { return u.activeDesigner().Document.Type() != nil }) {
		u.command("Remove the type")
	}
	u.addType("crab")
	u.drag(u.tile(grid.Point{X: 2, Y: 4}), u.tile(grid.Point{X: 2, Y: 2}))
	u.see("10 squares and ")
	u.press("s")
	u.clickAt(u.tile(grid.Point{X: 2, Y: 2}), "1")
	u.press("p", "t")
	u.clickAt(u.tile(grid.Point{X: 4, Y: 4}), "1")
	u.press("Return", "Down", "Return", "F7")

	u.await("the trial", func() bool { return u.stage.trial != nil && u.stage.view.Record() != nil })
	saved, err := team.Parse(path, u.readFile(path))
	if err != nil || !slices.Equal(saved.Types[0].Shape, []string{"@...#", "#.#.#", "#####"}) ||
		len(saved.Types[0].At) != 2 {
		t.Fatalf("%v: the file holds %s", err, u.readFile(path))
	}
	u.command("To the end")
	u.await("a captured flag", func() bool { return u.stage.view.Scene().Seats[0].Points > 0 })

	code := filepath.Join(filepath.Dir(path), "crab.lua")
	line := u.lineOf(code, "fire(aim(target.x")
	u.command("Watch the next unit")
	u.goToLine(line)
	u.press("F9", "F7")
	u.await("the breakpoint", func() bool {
		lua := u.lua()
		return lua != nil && !lua.Busy() && lua.State() != nil &&
			fmt.Sprint(lua.State().Place) == fmt.Sprint("crab.lua:", line)
	})
	u.see("mine's crab 2")
}

func TestATeamIsAFileLikeAnyOther(t *testing.T) {
	u := firstStart(t)
	path := u.newTeam()
	u.addType("crab")
	u.pressInOneFrame("ctrl+u", "minus", "minus", "x", "Return", "ctrl+u") // the editor has not been drawn yet
	u.see(fmt.Sprint(len(u.readFile(filepath.Join(filepath.Dir(path), "crab.lua")))+len("--x\n"), " bytes"))
	u.clickAt(u.tile(grid.Point{}), "1")
	u.see("cannot play")
	u.await("the problem", u.problems.hasErrors)
	u.press("ctrl+z")
	u.await("no problem", func() bool { return !u.problems.hasErrors() })

	config := u.config
	u.leave()
	u = start(t, config)
	u.await("the draft", func() bool {
		d := u.fileAt(path)
		return d != nil && strings.Contains(d.base().body.Text(), "crab")
	})
	u.press("ctrl+shift+s")
	u.await("the re-run", func() bool {
		record := u.liveMatch().view.Record()
		return record != nil && record.Setup.Bots[0].Files["crab.lua"] != ""
	})
	u.open("death/bots/mine/team.json")
	u.saveElsewhere(path, strings.Replace(u.readFile(path), `"crab"`, `"lobster"`, 1))
	u.see("lobster")
	u.saveElsewhere(path, "{")
	u.see("can no longer be read")
	u.click("Edit it as text")
	u.click("Discard")
	u.await("the text", func() bool {
		return u.activeCode() != nil && u.activeCode().path() == path && u.problems.hasErrors()
	})
}
