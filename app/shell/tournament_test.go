//go:build linux && cgo

package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/arena/tournament"
	"grimoire/arena/tournament/rating"
)

func (u *user) report() *tournament.Report {
	if d := u.activeTournament(); d != nil {
		return d.view.Report()
	}
	return &tournament.Report{}
}

// setUpContest opens the page with three bots and short matches.
func (u *user) setUpContest() {
	ask(func() bool {
		u.contest = tournament.Plan{Bots: u.bots[:3], Set: []string{"max_ticks=40"}, Rounds: 2}
		return true
	})
	u.click("Tournament")
}

func TestALeagueLeadsFromACellToTheDebuggerAndIsExported(t *testing.T) {
	u := firstStart(t)
	u.setUpContest()
	u.see("6 matches.")
	u.click("Start")
	u.await("the end", func() bool { return u.report().Over })
	report, path := ask(u.report), ask(func() string { return u.active.path() })

	u.click("Head to head")
	u.click("%")
	first, last := report.Standings[0], report.Standings[2]
	u.see("against " + last.Name)
	u.click("Match 4")
	u.await("the match", func() bool {
		return u.active == u.stage && u.stage.title == "league-1, match 4" && u.stage.view.Selected() != nil
	})
	if name := ask(func() string {
		return u.stage.view.Match().Names()[u.stage.view.Selected().Seat]
	}); name != first.Name {
		t.Errorf("%s is selected, not %s", name, first.Name)
	}
	u.press("F6")
	u.await("the debugger", func() bool { return u.lua() != nil && u.lua().State() != nil })
	u.press("shift+F6")

	u.open("tournaments/league-1.tournament")
	u.command("Export the standings")
	u.press("Return")
	u.see("Saved tournaments/league-1-standings.csv")
	if csv := u.readFile(strings.TrimSuffix(path, tournament.Extension) + "-standings.csv"); !strings.Contains(csv,
		"\n1,"+first.Name+",6,") {
		t.Errorf("the export is %q", csv)
	}
}

func TestALiveTournamentTakesASavedBotAndIsPausedReopenedAndThrownAway(t *testing.T) {
	u := firstStart(t)
	ask(func() bool {
		u.contest = tournament.Plan{Bots: u.bots[:2], Set: []string{"max_ticks=20"}}
		return true
	})
	u.press("ctrl+t")
	u.click("Live")
	u.press("F5")
	u.await("a round", func() bool { return u.report().Matches > 0 })
	u.saveElsewhere(filepath.Join(u.root, "bots/apprentice/bot.lua"), "function tick() end")
	u.see("apprentice v2")
	u.click("Pause")
	u.see("paused")
	played := ask(u.report).Matches

	u.press("ctrl+w")
	path := u.open("tournaments/league-1.tournament")
	if kept := ask(u.report).Matches; kept < played {
		t.Errorf("%d matches were played, and %d kept", played, kept)
	}
	u.click("Continue")
	u.await("more rounds", func() bool { return u.report().Matches > played+2 })
	u.click("Cancel")
	u.click("Throw away")
	u.see("Moved league-1.tournament")
	if _, err := os.Stat(path); err == nil {
		t.Error("the file is still there")
	}
}

func TestAKnockoutDrawsItsBracket(t *testing.T) {
	u := firstStart(t)
	u.setUpContest()
	u.click("Knockout")
	u.click("Start")
	u.see("wins the final")
	u.see("SEMI-FINALS")
	u.see("bye")
}

func TestAKeptVersionIsComparedWithAWorseOne(t *testing.T) {
	u := firstStart(t)
	ask(func() bool {
		u.plan.Bots, u.plan.Set = u.plan.Bots[:2], []string{"max_ticks=30"}
		return true
	})
	u.open("bots/apprentice/bot.lua")
	u.press("ctrl+shift+r")
	u.click("Keep this version")
	u.see("Kept as kept/apprentice-1")
	u.press("ctrl+End")
	u.typeText("tick = error")
	u.press("Escape", "ctrl+shift+r")
	u.see("The new version is worse")
	if report := ask(u.report); report.Comparison.Verdict != rating.Worse || len(report.Comparison.Losses) == 0 {
		t.Fatalf("%+v", report.Comparison)
	}
	u.click("the old version there")
	u.await("the lost match", func() bool { return u.active == u.stage && u.stage.view.Log.Faults() > 0 })
}
