package tournaments_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
	"grimoire/arena/tournament"
	"grimoire/arena/tournament/rating"
)

func TestALiveTournamentTakesASavedBotAndIsPausedReopenedAndThrownAway(t *testing.T) {
	u := apptest.FirstStart(t)
	fyne.DoAndWait(func() {
		u.Tournaments.Plan = tournament.Plan{Bots: u.Project.Bots()[:2], Set: []string{"max_ticks=20"}}
	})
	u.Press("ctrl+t")
	u.Click("Live")
	u.Press("F5")
	u.Await("a round", func() bool { return u.Report().Matches > 0 })
	u.SaveElsewhere(filepath.Join(u.Project.Root, "bots/apprentice/bot.lua"), "function tick() end")
	u.See("apprentice v2")
	u.Click("Pause")
	u.See("paused")
	played := apptest.Ask(u.Report).Matches

	u.Press("ctrl+w")
	path := u.Open("tournaments/league-1.tournament")
	if kept := apptest.Ask(u.Report).Matches; kept < played {
		t.Errorf("%d matches were played, and %d kept", played, kept)
	}
	u.Click("Continue")
	u.Await("more rounds", func() bool { return u.Report().Matches > played+2 })
	u.Click("Cancel")
	u.Click("Throw away")
	u.See("Moved league-1.tournament")
	if _, err := os.Stat(path); err == nil {
		t.Error("the file is still there")
	}
}

func TestAKnockoutDrawsItsBracket(t *testing.T) {
	u := apptest.FirstStart(t)
	u.SetUpLeague()
	u.Click("Knockout")
	u.Click("Run the tournament")
	u.See("wins the final")
	u.See("SEMI-FINALS")
	u.See("bye")
}

func TestAKeptVersionIsComparedWithAWorseOne(t *testing.T) {
	u := apptest.FirstStart(t)
	apptest.Ask(func() bool {
		u.Plans.Update(func(plan *workspace.Plan) {
			plan.Bots = plan.Bots[:2]
			plan.Set = []string{"max_ticks=30"}
		})
		return true
	})
	u.Open("bots/apprentice/bot.lua")
	u.Press("ctrl+shift+r")
	u.Click("Keep this version")
	u.See("Kept as kept/apprentice-1")
	u.Press("ctrl+End")
	u.Type("tick = error")
	u.Press("Escape", "ctrl+shift+r")
	u.See("The new version is worse")
	if report := apptest.Ask(u.Report); report.Comparison.Verdict != rating.Worse ||
		len(report.Comparison.Losses) == 0 {
		t.Fatalf("%+v", report.Comparison)
	}
	u.Click("the old version there")
	u.Await("the lost match", func() bool {
		return u.Tabs.Active() == u.Matches.Current() && u.View().Log.Faults() > 0
	})
}

func TestTheTournamentsSetUpTellsOfBorrowedCode(t *testing.T) {
	u := apptest.FirstStart(t)
	u.SaveElsewhere(filepath.Join(u.Project.Root, "class/alice.lua"), "function tick() end")
	u.SaveElsewhere(filepath.Join(u.Project.Root, "class/bob.lua"), `require("alice")`)
	fyne.DoAndWait(u.Project.Rescan)
	u.Press("ctrl+t")
	u.Read("bob loads code that belongs to alice.")
}

func TestAFileNamedAtTheStartIsNotCoveredByTheLastTournament(t *testing.T) {
	u := apptest.FirstStart(t)
	u.SetUpLeague()
	u.Click("Run the tournament")
	u.Await("the end", func() bool { return u.Report().Over })
	config := u.Config
	config.Path = filepath.Join(u.Project.Root, "bots/apprentice/wolf.minion")
	u.Leave()

	u = apptest.Start(t, config)
	u.Await("all to be open", func() bool { return !u.Project.Opening.Busy() })
	if shown := apptest.Ask(func() string { return u.Tabs.Active().Path() }); shown != config.Path {
		t.Errorf("%s is in front", shown)
	}
}
