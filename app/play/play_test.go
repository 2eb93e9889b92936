package play_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/replay"
	"grimoire/arena/tournament"
)

func TestAMatchIsSetUpPlayedSavedAndOpenedAgain(t *testing.T) {
	u := apptest.FirstStart(t)
	u.SaveElsewhere(filepath.Join(u.Project.Root, "bots", "bumper.lua"),
		"function tick(world)\n  if world.tick == 0 then return punch('up') end\n  if world.tick == 3 then "+
			"error('oops') end\nend\n")
	u.Click("Set up")
	u.Click("Clear")
	u.See("takes 2 to 8 players")
	page := apptest.Ask(u.Tabs.Active().Content)
	u.ClickAt(u.SeeIn(page, "bumper"))
	u.ClickAt(u.SeeIn(page, "stalker"))
	u.Click("Generated map")
	u.Click("crossroads")
	u.Click("500")
	u.Press("ctrl+a")
	u.Type("x")
	u.See("Tick limit must be a whole number")
	u.Press("BackSpace")
	u.Type("10")
	u.Click("Run the match")
	u.Await("the new match", func() bool {
		return u.Hash() != "" && u.View().Record().Result.Ticks == 10 && u.Tabs.Active() == u.Matches.Current()
	})
	if plan := apptest.Ask(func() []string {
		return u.Plans.Current().Set
	}); !slices.Equal(plan, []string{"max_ticks=10"}) {
		t.Errorf("settings %q", plan)
	}

	u.Press("Home", "ctrl+3")
	u.See("bumper could not punch up: nobody is there")
	u.Press("ctrl+2")
	u.Click("bumper.lua:3: oops")
	u.Await("the line at fault", func() bool {
		line, _ := u.Tabs.ActiveEditor().Cursor()
		return u.Code().Name() == "bumper.lua" && line == 3 && u.View().Tick() == 3
	})

	hash := apptest.Ask(u.Hash)
	u.Command("Save the replay")
	u.Type("mine")
	u.Press("Return")
	u.See("Saved replays/mine.replay")
	path := u.Open("replays/mine.replay")
	saved, err := replay.Load(games.All, path)
	if err != nil || saved.Record.Result.Hash != hash || apptest.Ask(u.Hash) != hash ||
		saved.Record.Verify(t.Context(), saved.Game) != nil {
		t.Errorf("%v, or the replay is not the match", err)
	}
}

func TestAKillOnTheLastTickNamesOneWinnerEverywhere(t *testing.T) {
	u := apptest.FirstStart(t)
	view := apptest.Ask(u.Matches.ShownView)
	result := apptest.Ask(view.Record).Result
	winner := result.Seats[slices.IndexFunc(result.Seats, func(s arena.SeatResult) bool { return s.Place == 1 })]
	for range 2 {
		u.Press("End")
		u.See(winner.Bot + " wins")
		u.Await("the final standings", func() bool {
			return slices.EqualFunc(view.Scene().Seats, result.Seats, func(a event.SeatState, b arena.SeatResult) bool {
				return a.Place == b.Place && a.Points == b.Points
			})
		})
		u.Press("Left")
		u.Await("no winner yet", func() bool { return !u.Shows(" wins") && !u.ShowsIn(view.Side, "1st") })
	}
}

func TestAnOutsideBotIsListedPlayedDebuggedAndEnteredInATournament(t *testing.T) {
	u := apptest.FirstStart(t)
	lure := filepath.Join(u.Project.Root, "exec:touch lured.lua")
	if err := os.WriteFile(lure, []byte("function tick() end"), 0o666); err != nil {
		t.Fatal(err)
	}
	settings := []string{"max_ticks=8", "move_timeout_ms=20000"}
	apptest.Ask(func() bool {
		u.Project.Rescan()
		u.Plans.Update(func(plan *workspace.Plan) {
			plan.Bots = []string{lure}
			plan.Set = settings
		})
		return true
	})
	u.Press("ctrl+m")
	u.Click("Outside bots…")
	u.See("There are none yet")
	command := "exec:python3 " + filepath.Join(u.Project.Root, "outside/starter.py")
	u.Type(command)
	u.Press("Return")
	u.Await("the list", func() bool { return slices.Equal(u.Project.Prefs.OutsideBots(), []string{command}) })
	u.Click("starter")
	u.Press("F5")
	u.Await("the match", func() bool {
		r := u.View().Record()
		return r != nil && r.Result.Ticks == 8
	})
	record := apptest.Ask(func() *arena.Record { return u.View().Record() })
	if bots := record.Setup.Bots; bots[0].Outside || !bots[1].Outside || record.Result.Seats[1].Errors > 0 {
		t.Fatalf("%+v", record.Result)
	}

	const summoner, wolf = 2, 3
	debug := func(id event.ID) {
		fyne.DoAndWait(func() {
			u.View().Pause()
			u.View().Seek(2)
			u.View().Select(id)
		})
		u.Press("F6")
	}
	debug(summoner)
	u.See("has no Lua to debug")
	debug(wolf)
	first := u.LineOf(filepath.Join(u.Project.Root, "outside/wolf.minion"), "IsNull r0")
	u.AwaitLine(first)
	u.Press("F10")
	u.AwaitLine(first + 1)
	u.Press("shift+F6")

	fyne.DoAndWait(func() {
		u.Tournaments.Plan = tournament.Plan{Bots: []string{lure, command}, Set: settings, Rounds: 1}
	})
	u.Press("ctrl+t")
	u.See("2 matches.")
	u.Click("Run the tournament")
	u.Await("the end", func() bool { return u.Report().Over })

	u.Leave()
	u = apptest.Launch(t, apptest.Simulated(t), u.Config) // Start would wait for a first match
	if !apptest.Ask(func() bool {
		return slices.Contains(u.Plans.Current().Bots, command) && u.Matches.Working() == nil
	}) {
		t.Error("the next start forgot the bot, or ran it unasked")
	}
}
