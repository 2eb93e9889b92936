package progress_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
	"grimoire/arena/games"
)

func TestAChallengeIsSolvedDebuggedAndRemembered(t *testing.T) {
	home := apptest.NewHome(t)
	u := apptest.Start(t, home)
	u.Click("Challenges and the ladder")
	u.Click("Go there")
	u.Read("The wolf is not on the bush.")
	u.Type("move_to(memory.x, memory.y)")
	u.Press("ctrl+s")
	u.See("Solved, with every score at par.")
	u.Click("Next")

	u.See("Challenge 2 of 20")
	u.Click("Hint")
	u.Read("look(x, 0) gives the terrain")
	answer := apptest.Ask(u.Files.InFront)
	u.SaveElsewhere(answer, "for x = 0, 9 do\n  if look(x, 0) == BUSH then move_to(x, 0) end\nend\n")
	u.See("Layout 3") // the only one that fails
	u.SaveElsewhere(answer, "for x = 0, 11 do\n  if look(x, 0) == LAVA then wait() end\nend\n")
	u.Click("player's wolf vanished")
	u.See("Fault on line 2")
	u.SaveElsewhere(answer, "for x = 0, 10 do\n  print(x)\n  if look(x, 0) == BUSH then move_to(x, 0) end\nend\n")
	u.Read("Solved. Can you reach par for gas and length?")
	u.Await("the debugger to take up the new code", func() bool { return !u.Shows("The code has changed") })
	u.Command("Stop debugging")
	u.Press("F5")
	u.Await("the challenge's match, and not the working one", func() bool {
		return !u.View().Running() && u.View().Unranked && !u.Debugger.Active()
	})

	u.Click("Assembly")
	u.See("DoNothing")
	u.Read("The wolf is not on the bush.")
	u.See("best 41")
	u.Leave()

	u = apptest.Start(t, home)
	u.See("Challenge 2 of 20")
	u.Press("ctrl+j")
	u.See("2 of 20, and 4 of 60 stars")
}

func TestALessonGivesWayToAChallengeAndItsFilesAreNotTheUsers(t *testing.T) {
	u := apptest.FirstStart(t)
	own := apptest.Ask(func() []string { return u.Plans.Current().Bots })
	u.Press("ctrl+j")
	u.Click("Paint a map")
	u.See("Lesson 4 of 6")
	u.Press("ctrl+j")
	u.Click("Patrol")
	u.See("Challenge 6 of 20")
	u.Await("the user's own match", func() bool {
		return slices.Equal(u.Plans.Current().Bots, own) && !u.Shows("Lesson 4 of 6")
	})
	tree := apptest.Ask(u.Project.Tree)
	for _, path := range slices.Concat(tree.BotsFor(games.All.Default()), tree.MapsFor(games.All.Default())) {
		if workspace.Within(filepath.Join(u.Project.Root, workspace.LessonsFolder), path) {
			t.Errorf("%s is listed", path)
		}
	}
}

func TestABotClimbsUntilItLosesAndLearnsWhy(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many matches")
	}
	u := apptest.FirstStart(t)
	bot := u.Open("nodes/bots/breaker/bot.lua")
	u.SaveElsewhere(bot, "function tick() return {} end")
	u.AwaitText("function tick() return", false)
	u.Command("Climb the ladder")
	u.Read("breaker has beaten 0 of 4 rungs, and loses to dynamo.")
	if mine := apptest.Ask(u.Plans.Mine.All)["nodes"]; mine.Bot != bot || !mine.IsChosen {
		t.Errorf("the user's own bot is %+v", mine)
	}
	u.SaveElsewhere(bot, "function tick() end")
	u.Read("breaker has changed since it last climbed.")
	u.Click("Climb")
	u.Read("breaker has beaten 0 of 4 rungs, and loses to dynamo.")
	u.ClickAt(u.SeeBelow(u.See("dynamo"), "Why it lost"))
	u.Await("the explanation", func() bool {
		return strings.HasSuffix(u.Files.InFront(), "dynamo.tournament") && u.Shows("WHAT GOES WRONG") &&
			!u.Shows("WHAT CHANGED")
	})
}
