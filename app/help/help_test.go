package help_test

import (
	"slices"
	"strings"
	"testing"

	"grimoire/app/apptest"
	"grimoire/arena/grid"
)

func TestTheLessonsArePassedInTheWindow(t *testing.T) {
	u := apptest.FirstStart(t)
	own := apptest.Ask(func() []string { return u.Plans.Current().Bots })
	rewrite := func(old, mended string) {
		path := apptest.Ask(func() string { return u.Tabs.Active().Path() })
		u.SaveElsewhere(path, strings.Replace(u.ReadFile(path), old, mended, 1))
	}
	u.Click("Take six short lessons")
	u.See("The statue outlasts you.")
	u.Click("Show the answer")
	u.See("step_to(7, 7)")
	if apptest.Ask(func() bool { return u.Shows("Played again") }) {
		t.Error("it says that it played again, before any edit")
	}
	u.Command("To the end")
	lost := apptest.Ask(u.View().Tick)
	rewrite(`"right"`, "world.step_to(7, 7)")
	u.Await("the win to play from the start", func() bool {
		return u.Project.Prefs.LessonsPassed[0] && u.View().Tick() < lost
	})
	u.Click("Next lesson")

	u.See("Lesson 2 of 6")
	rewrite(`print("I see it at", enemy.x, enemy.y)`, `return summon("wolf", "right", "wolf", { enemy.x, enemy.y })`)
	u.Click("Next lesson")

	u.Click("pupil's wolf vanished")
	if apptest.Ask(func() bool { return u.Project.Prefs.LessonsPassed[2] }) {
		t.Error("the last lesson's match passed this one")
	}
	u.See("Fault on line")
	rewrite("r0, 2,", "r0, 1,")
	u.Click("Next lesson")

	u.See("Lesson 4 of 6")
	u.Press("e")
	u.ClickAt(u.Tile(grid.Point{X: 5, Y: 7}))
	u.Press("F5")
	u.Click("Next lesson")

	u.Click("Run the tournament")
	u.Await("the end of the tournament", func() bool { return u.Report().Over })
	u.Read("comes first, with")
	u.Open("lessons/5-tournament/pupil.lua")
	rewrite("TEMPER = 0", "TEMPER = 12")
	u.Await("the new text", func() bool { return strings.Contains(u.Tabs.ActiveEditor().Text(), "= 12") })
	u.Click("Run the tournament")
	u.Click("Next lesson")

	u.See("Lesson 6 of 6")
	u.See("GetOwnInformation")
	u.See("The statue outlasts you.")
	rewrite("SUMMONER then", "SUMMONER and id ~= master() then")
	u.Click("On to the challenges")
	u.See("Go there")
	u.Await("the user's own match", func() bool {
		return slices.Equal(u.Plans.Current().Bots, own) && !slices.Contains(u.Project.Prefs.LessonsPassed[:], false)
	})
}
