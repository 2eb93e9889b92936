//go:build linux && cgo

package shell_test

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena/tournament"
)

// An early fog and fewer rivals make this quick.
func TestAPlantedWeaknessIsFoundFixedKeptAsATestAndProved(t *testing.T) {
	u := firstStart(t)
	u.Press("Home")
	settings := []string{"fog_start=0", "fog_interval=3"}
	fyne.DoAndWait(func() {
		bots := u.Project.Bots()[:4]
		u.Plans.Update(func(plan *workspace.Plan) { plan.Bots, plan.Set = bots, settings })
		u.Tournaments.Plan = tournament.Plan{Bots: bots, Set: settings, Rounds: 6, Seed: new(int64(1))}
	})
	const file = "bots/apprentice/bot.lua"
	path := u.Open(file)
	editLimit := func(edit func(), want string) {
		u.GoToLine(u.LineOf(path, "if steps and steps >"))
		u.Press("End")
		u.Press(strings.Fields(strings.Repeat("Left ", len(" then return move(way) end")))...)
		edit()
		u.Press("Escape", "ctrl+s")
		u.Await("the save", func() bool { return strings.Contains(u.ReadFile(path), want) })
	}
	editLimit(func() { u.Type("00") }, "steps > 200 then")
	u.Command("Keep this version with a note")
	u.Type("walks nowhere")
	u.Press("Return")
	u.See("Kept as kept/apprentice-1")

	u.Click("Tournament")
	u.Click("Run the tournament")
	u.See("seed 1 ")
	u.Await("the league", func() bool { return u.Report().Over })
	u.Press("y")
	finding := u.See("The fog killed it in")
	u.ClickAt(u.SeeBelow(finding, "Watch match"))
	u.See("died in the fog")

	u.Press("Left", "Left", "Left", "Left", "Left") // before the fog arrives
	u.Click("Improve")
	u.Click("Run this match with my code")
	u.Click("From tick")
	u.See("No change yet")
	u.Open(file)
	editLimit(func() { u.Press("BackSpace", "BackSpace") }, "steps > 2 then")
	u.See("it first differs in tick")

	u.Command("Keep this as a test")
	u.See("It passes now, and fails with the old code.")
	u.Press("Return")
	u.See("It runs whenever you save the bot.")
	if kept, _ := filepath.Glob(filepath.Join(u.Project.Root, "tests", "apprentice-*_test.lua")); len(kept) != 1 {
		t.Errorf("the tests that were kept are %v", kept)
	}

	u.Open(file)
	u.Press("ctrl+shift+r")
	u.See("The new version is better")
	u.Click("See what changed")
	u.See("(fog) fell from")
}
