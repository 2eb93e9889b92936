package tournaments_test

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/arena/tournament"
)

func TestAPlantedErrorIsFoundOnThePageAndLeadsToItsTickAndLine(t *testing.T) {
	u := apptest.FirstStart(t)
	bot := filepath.Join(u.Project.Root, "bots/apprentice/bot.lua")
	u.SaveElsewhere(bot, `function tick(world)
  draw.chart("patience", 100 - world.tick)
  if world.tick >= 7 then error("out of ideas") end
end`)
	fyne.DoAndWait(func() {
		u.Tournaments.Begin("league", tournament.Plan{
			Bots: []string{bot, "stalker"}, Rounds: 2, Seed: new(int64(1)), Set: []string{"max_ticks=40"},
		}, nil)
	})
	u.See("finished")
	results := apptest.Ask(u.Tournaments.Active)
	u.Press("y")
	u.Read("Its code failed at bot.lua:3")
	u.See("PATIENCE")
	u.Click("Watch match")
	u.See("ITS OWN FIGURES")
	u.Await("the error's tick, paused, with the bot selected", func() bool {
		v := u.View()
		return v.Tick() == 7 && !v.Playing() && v.Match().Names()[v.Selected().Seat] == "apprentice"
	})
	u.See("93")
	fyne.DoAndWait(func() { u.Tabs.Activate(results) })
	u.See("33 times, from tick 7")
	u.Click("bot.lua:3")
	u.Await("the bot's own file", func() bool { return u.Tabs.Active().Path() == bot })
}

func TestAStoredTournamentIsPlayedAgainToBeExplained(t *testing.T) {
	u := apptest.FirstStart(t)
	u.SaveElsewhere(filepath.Join(u.Project.Root, "old.tournament"),
		u.ReadFile("../../arena/tournament/testdata/format1-comparison.tournament"))
	u.Open("old.tournament")
	u.Click("See what changed")
	u.See("WHAT CHANGED")
	u.Await("every match to be explained", func() bool {
		left, err := u.Tournaments.Active().View.Tournament.Unexplained(t.Context())
		return err == nil && len(left) == 0 && !u.Shows("played again")
	})
}
