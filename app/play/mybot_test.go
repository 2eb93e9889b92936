package play_test

import (
	"slices"
	"testing"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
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
