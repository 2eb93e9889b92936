package documents_test

import (
	"path/filepath"
	"strings"
	"testing"

	"grimoire/app/apptest"
)

func TestMistakesInABotAreListedAndMended(t *testing.T) {
	u := apptest.FirstStart(t)
	path := filepath.Join(u.Project.Root, "bots", "typos", "bot.lua")
	u.SaveElsewhere(path, u.ReadFile("../cli/testdata/typos.lua"))
	awaitProblems := func(count int, text string) {
		u.Await(text, func() bool {
			return u.Files.Problems.Count() == count && len(u.Code().Editor.Problems()) == count &&
				strings.Contains(u.Code().Text(), text)
		})
	}
	u.Await("the problems of a file that is not open", func() bool { return u.Files.Problems.Count() == 9 })
	u.Click("Problems")
	u.Click("Change to entities")
	awaitProblems(8, "ipairs(world.entities)")

	u.GoToLine(5)
	u.Press("ctrl+.")
	awaitProblems(7, `e.kind == "wolf" and`)
	u.Command("Apply the suggested fix")
	awaitProblems(6, "me.mana >")
	u.Press("ctrl+z")
	awaitProblems(7, "me.manna >")

	u.SaveElsewhere(filepath.Join(filepath.Dir(path), "nosuch.minion"), "DoNothing\n")
	awaitProblems(6, `"nosuch"`)
}

func TestUnsavedTextOfABotCountsForItsModule(t *testing.T) {
	u := apptest.FirstStart(t)
	folder := filepath.Join(u.Project.Root, "bots", "pair")
	u.SaveElsewhere(filepath.Join(folder, "bot.lua"), "\nfunction tick(world) require('aid')(world.me) end\n")
	u.SaveElsewhere(filepath.Join(folder, "aid.lua"), "return function(me) print(me.life > LOW) end\n")
	u.Open("bots/pair/aid.lua")
	u.Click("Problems")
	u.See(`nothing sets "LOW"`)
	u.Open("bots/pair/bot.lua")
	u.Type("LOW = 5")
	u.Await("no problem", func() bool { return u.Files.Problems.Count() == 0 })
}

func TestAGoalHasTheAPIOfChallenges(t *testing.T) {
	u := apptest.FirstStart(t)
	folder := filepath.Join(u.Project.Root, "puzzle")
	u.SaveElsewhere(filepath.Join(folder, "challenge.json"), "{}")
	u.SaveElsewhere(filepath.Join(folder, "goal.lua"), "\nfunction goal(state) return state.tikc > 1 end\n")
	u.Open("puzzle/goal.lua")
	u.Await("the one problem", func() bool {
		found := u.Code().Editor.Problems()
		return len(found) == 1 && found[0].Fix == "tick"
	})
	u.Type("los")
	u.See("Ends the attempt")
}
