//go:build linux && cgo

package shell

import (
	"testing"

	"grimoire/arena/games/treasure"
	"grimoire/arena/tournament"
)

func TestTreasureWarIsPaintedPlayedDebuggedAndRunAsATournament(t *testing.T) {
	u := firstStart(t)
	u.open("treasure/maps/crypt.map.json")
	u.press("2", "b")
	u.stroke(at(3, 3))
	u.see("is in a wall")
	u.press("ctrl+z")
	u.stroke(at(13, 10), at(15, 10))
	u.see("ready to play")
	u.press("ctrl+s")

	u.click("Play this map")
	u.await("a match on it", func() bool {
		record := u.stage.view.Record()
		return u.active == u.stage && record != nil && record.Result.Ticks == 1000 &&
			record.Setup.Map.Terrain.At(at(14, 10)) == treasure.Wall
	})
	u.clickSummonerAt(0) // the player, not the stash that it stands on
	u.await("the player", func() bool {
		e := u.stage.view.Selected()
		return e != nil && e.Kind == treasure.KindPlayer
	})
	u.press("F6")
	u.await("the debugger", func() bool { return u.lua() != nil && u.lua().State() != nil })
	u.press("F11") // the first turn starts by loading the file
	u.await("the next turn", func() bool { return !u.lua().Busy() && u.lua().State().At.Tick == 1 })
	u.seeIn(ask(u.lua().Panel), "world")
	u.press("shift+F6")

	ask(func() bool {
		u.contest = tournament.Plan{Game: "treasure", Bots: u.plan.Bots, Set: []string{"max_ticks=300"}, Rounds: 2}
		return true
	})
	u.press("ctrl+t")
	u.click("Start")
	u.await("the end", func() bool { return u.report().Over })
	if report := ask(u.report); report.Matches != 6 || report.Standings[0].Points == 0 {
		t.Errorf("%d matches gave %+v", report.Matches, report.Standings)
	}
	u.see("magpie")
}
