package tests_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
	"grimoire/arena/bottest"
)

// awaitFailures waits until every test has been run, and so many fail.
func awaitFailures(u *apptest.User, count int) {
	u.T.Helper()
	u.Await("the tests", func() bool {
		results := u.Tests.Results()
		ran := len(results) > 0 && !u.Tests.Running()
		return ran && len(slices.DeleteFunc(results, func(r bottest.Result) bool { return r.Passed() })) == count
	})
}

func TestASaveRunsItsTestsAndAFailureOpensItsMatch(t *testing.T) {
	u := apptest.FirstStart(t)
	u.Press("ctrl+4")
	awaitFailures(u, 0)
	timesOfOthers := func() (times []int64) {
		for _, result := range u.Tests.Results() {
			if !strings.HasSuffix(result.File.Path, "apprentice_test.lua") {
				times = append(times, int64(result.Time))
			}
		}
		return times
	}
	before := apptest.Ask(timesOfOthers)

	bot := filepath.Join(u.Project.Root, "bots/apprentice/bot.lua")
	sound := u.ReadFile(bot)
	u.SaveElsewhere(bot, "function tick() end")
	awaitFailures(u, 3)
	u.See("3 failed")
	if !slices.Equal(before, apptest.Ask(timesOfOthers)) {
		t.Error("the tests of other bots were run again")
	}

	u.Click("the enemy is hurt")
	u.See("Failed: the enemy is hurt")
	u.AwaitMatch()
	line := u.LineOf(filepath.Join(u.Project.Root, "tests/apprentice_test.lua"), "enemy.life < 100")
	u.See(fmt.Sprintf("Ln %d,", line))
	if !apptest.Ask(func() bool { return u.View().Tick() == 10 && !u.View().Playing() }) {
		t.Error("the match is not paused where the test stopped it")
	}
	u.SaveElsewhere(bot, sound)
	u.See("Passed: the enemy is hurt")
	u.Await("the match again", func() bool { return !u.View().Running() })
	fyne.DoAndWait(func() {
		u.View().Seek(1)
		u.View().SelectNext(1)
	})
	u.Press("F6")
	u.AwaitLua("1 bot.lua:14")
}

func TestAnEmptyPanelSaysHowToStart(t *testing.T) {
	u := apptest.FirstStart(t)
	u.Press("ctrl+shift+t")
	awaitFailures(u, 0)
	fyne.DoAndWait(func() {
		for _, path := range u.Project.Tree().Tests() {
			u.Project.Trash(path)
		}
	})
	u.See("No tests yet")
}

func TestAFixIsKeptAsATestThatTheOldCodeFails(t *testing.T) {
	const idle = "function tick() end"
	const walker = "function tick(world) return move(world.step_to(world.width / 2, world.height / 2)) end"
	u := apptest.FirstStart(t)
	mine, rival := filepath.Join(u.Project.Root, "bots/mine.lua"), filepath.Join(u.Project.Root, "bots/rival.lua")
	u.SaveElsewhere(mine, idle)
	u.SaveElsewhere(rival, walker)
	fyne.DoAndWait(func() {
		u.Project.Rescan()
		u.Plans.Update(func(plan *workspace.Plan) {
			plan.Bots = []string{mine, rival, rival}
			plan.Map = ""
			plan.Seed = 1
		})
	})
	u.Press("F5")
	u.Await("the loss", func() bool {
		return u.Matches.Current().UpToDate() && u.View().Record().Result.Seats[0].Bot == "mine"
	})
	fyne.DoAndWait(func() { u.View().SeekEnd() })
	u.Command("Keep this as a test")
	u.See("It fails now")
	u.Press("Escape")

	u.Command("Run this match with my code")
	u.Click("From the start")
	u.See("No change yet")
	u.SaveElsewhere(mine, walker)
	u.See(" → ")
	u.Command("Keep this as a test")
	u.See("fails with the old code")
	u.Type(`It "leaves" the fog`)
	u.Press("Return")
	u.See("Kept as tests/it-leaves-the-fog_test.lua")
	awaitFailures(u, 0)
	u.SaveElsewhere(mine, idle)
	awaitFailures(u, 1)
	u.Click("mine died")
	u.See("Failed: ")
	u.Await("the death, with its victim selected", func() bool {
		selected := u.View().Selected()
		return selected != nil && selected.Seat == 0 && u.Shows("mine died")
	})
}

func TestTheEditorCompletesWhatATestCanCall(t *testing.T) {
	u := apptest.FirstStart(t)
	u.Open("tests/apprentice_test.lua")
	u.GoToLine(4)
	u.Type("find_a")
	u.Await("the completion", func() bool {
		return strings.Contains(strings.Join(u.AllText(), ""), "A list of the items")
	})
}
