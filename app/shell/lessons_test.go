//go:build linux && cgo

package shell

import (
	"slices"
	"strings"
	"testing"

	"grimoire/arena/grid"
)

func TestTheFiveLessonsArePassedInTheWindow(t *testing.T) {
	u := firstStart(t)
	own := ask(func() []string { return u.plan.Bots })
	rewrite := func(old, mended string) {
		path := ask(func() string { return u.active.path() })
		u.saveElsewhere(path, strings.Replace(u.readFile(path), old, mended, 1))
	}
	u.click("Take five short lessons")
	u.see("The statue outlasts you.")
	u.click("Show me")
	u.see("step_to(7, 7)")
	if ask(func() bool { return u.shows("Played again") }) {
		t.Error("it says that it played again, before any edit")
	}
	u.command("To the end")
	lost := ask(u.stage.view.Tick)
	rewrite(`"right"`, "world.step_to(7, 7)")
	u.await("the win to play from the start", func() bool { return u.tutor.passed && u.stage.view.Tick() < lost })
	u.click("Next lesson")

	u.see("Lesson 2 of 5")
	rewrite(`print("I see it at", enemy.x, enemy.y)`, `return summon("wolf", "right", "wolf", { enemy.x, enemy.y })`)
	u.click("Next lesson")

	u.click("pupil's wolf vanished")
	if ask(func() bool { return u.prefs.LessonsPassed[2] }) {
		t.Error("the last lesson's match passed this one")
	}
	u.see("Fault on line")
	rewrite("r0, 2,", "r0, 1,")
	u.click("Next lesson")

	u.see("Lesson 4 of 5")
	u.press("e")
	u.clickAt(u.tile(grid.Point{X: 5, Y: 7}), "1")
	u.press("F5")
	u.click("Next lesson")

	u.click("Start the tournament")
	u.see("comes first")
	u.open("lessons/5-tournament/pupil.lua")
	rewrite("TEMPER = 0", "TEMPER = 12")
	u.await("the new text", func() bool { return strings.Contains(u.activeEditor().Text(), "= 12") })
	u.click("Start the tournament")
	u.click("Finish")
	u.await("the user's own match", func() bool {
		return slices.Equal(u.plan.Bots, own) && !slices.Contains(u.prefs.LessonsPassed[:], false)
	})
}
