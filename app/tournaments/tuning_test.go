package tournaments_test

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/arena/tournament"
)

// A walker stands still unless WALK is high, and the fog then takes it no later than its rival.
const walker = `local WALK = param("WALK", 2, 0, 9)
function tick(world) if WALK > 5 then return move(world.step_to(world.width / 2, world.height / 2)) end end
`

// tuneWalker returns the path of the bot, once its gain is proved.
func tuneWalker(u *apptest.User) string {
	path, idle := filepath.Join(u.Project.Root, "bots/walker.lua"), filepath.Join(u.Project.Root, "bots/idle.lua")
	u.SaveElsewhere(path, walker)
	u.SaveElsewhere(idle, "function tick() end")
	fyne.DoAndWait(func() {
		plan := tournament.Plan{Seed: new(int64(1)), Set: []string{"fog_start=0", "fog_interval=3"}, Margin: 1}
		u.Tournaments.Begin("tune", plan.Tuning(path, []string{idle}, tournament.SearchPlan{Matches: 64}), nil)
	})
	u.Read("The tuned bot is better.")
	return path
}

func TestTunedValuesAreAppliedAndTheOldVersionIsKept(t *testing.T) {
	u := apptest.FirstStart(t)
	path := tuneWalker(u)
	u.See("matters")
	u.Click("Apply")
	u.See("The old version is kept as kept/walker-1")
	if text := u.ReadFile(path); text == walker || len(text) != len(walker) {
		t.Errorf("the bot is %q", text)
	}
	if kept := u.ReadFile(filepath.Join(u.Project.Root, "kept/walker-1/bot.lua")); kept != walker {
		t.Errorf("it kept %q", kept)
	}
	u.Click("Apply")
	u.See("walker has these values already")
}

func TestValuesReachABotThatHasChangedOnlyAfterAQuestion(t *testing.T) {
	u := apptest.FirstStart(t)
	path := tuneWalker(u)
	u.SaveElsewhere(path, walker+"-- later")
	u.Click("Apply")
	u.See("has changed since it was tuned")
	if u.ReadFile(path) != walker+"-- later" {
		t.Fatal("it was written before the answer")
	}
	u.Press("Return")
	u.See("Applied.")
	if text := u.ReadFile(path); strings.HasPrefix(text, walker) || !strings.HasSuffix(text, "-- later") {
		t.Errorf("the bot is %q", text)
	}
}

func TestTheSlidersLeadToATuningAgainstTheOtherBundledBots(t *testing.T) {
	u := apptest.FirstStart(t)
	u.Open("bots/apprentice/bot.lua")
	u.Command("Tune the parameters")
	u.See("apprentice has nothing to tune")
	u.Press("Return")
	u.Open("bots/stalker/bot.lua")
	u.Click("Tune")
	u.Read("3000 matches search 7 parameters.")
	u.Click("Run the tuning")
	u.Read("so nothing is proved yet")
	u.Click("Pause")
	if r := apptest.Ask(u.Report); len(r.Players) != 9 || r.Spec.Seats != 8 || apptest.Ask(func() bool {
		return u.Shows("Apply")
	}) {
		t.Errorf("%d players at %d seats, or Apply shows too soon", len(r.Players), r.Spec.Seats)
	}
}
