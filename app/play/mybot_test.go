package play_test

import (
	"path/filepath"
	"slices"
	"testing"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
)

// myBotIs waits until a bot of the match on show has the star.
func myBotIs(u *apptest.User, name string) {
	u.Await(name+" to be mine", func() bool {
		if u.View().Match() == nil {
			return false
		}
		seats := u.View().Seats()
		return seats.Colours.IsMine(slices.Index(seats.Names, name))
	})
}

func TestMyBotStaysMineInAnySeatUntilAnotherIsChosen(t *testing.T) {
	home := apptest.NewHome(t)
	u := apptest.Start(t, home)
	u.AwaitMatch()
	myBotIs(u, "apprentice")
	err := apptest.Ask(func() error {
		u.Plans.Update(func(plan *workspace.Plan) { slices.Reverse(plan.Bots) })
		return u.Matches.Play()
	})
	if err != nil {
		t.Fatal(err)
	}
	u.Await("the new seats", func() bool { return u.View().Match().Names()[7] == "apprentice" })
	myBotIs(u, "apprentice")

	for _, bot := range []string{"stalker", "cinder"} { // only the first save decides
		u.Open("bots/" + bot + "/bot.lua")
		u.Type(" ")
		u.Press("ctrl+s")
		myBotIs(u, "stalker")
	}

	u.Click("Match")
	u.RightClickAt(u.SeeIn(apptest.Ask(u.Matches.Current().Side), "wyvern"))
	u.Click("This is my bot")
	myBotIs(u, "wyvern")
	u.Leave()
	myBotIs(apptest.Start(t, home), "wyvern")
}

func TestMyBotInPythonHasTheStarOnTheSetupPage(t *testing.T) {
	u := apptest.FirstStart(t)
	script := filepath.Join(u.Project.Root, "outside/starter.py")
	command := string(botcode.PythonAddress(script))
	err := apptest.Ask(func() error {
		u.Plans.Mine.Choose(u.Plans.Game(), script)
		return u.Project.Prefs.SetOutsideBots([]string{command})
	})
	if err != nil {
		t.Fatal(err)
	}
	u.Press("ctrl+m")
	u.See("Run the match")
	if got := apptest.Ask(u.Matches.MineOnTheSetupPage); got != command {
		t.Errorf("the star is for %q, and a plan names the bot %q", got, command)
	}
}

func TestLFollowsMyBotUntilTheViewIsFitted(t *testing.T) {
	u := apptest.FirstStart(t)
	u.AwaitMatch()
	u.Press("Home", "l")
	u.Await("the apprentice to be followed", func() bool {
		v := u.View()
		return v.Board.Follows() && !v.Board.Fitted() && v.Selected() != nil && v.Selected().Seat == 0
	})
	u.Press("0")
	u.Await("following to end", func() bool { return !u.View().Board.Follows() })
}
