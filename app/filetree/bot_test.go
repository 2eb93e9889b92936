package filetree_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/app/apptest"
	"grimoire/arena/botcode"
)

func TestANewBotInPythonPlaysOnlyOnceItIsNamedAndThenOnEachSave(t *testing.T) {
	u := apptest.FirstStart(t)
	u.Command("Stop the clock for outside bots")
	u.Press("ctrl+n")
	u.Type("imp")
	u.Click("Python")
	u.Click("Create")
	u.See("Run imp as an outside bot?")
	u.Click("Cancel")
	script := filepath.Join(u.Project.Root, "outside/imp/bot.py")
	u.Await("its code", func() bool { return u.Code() != nil && u.Code().Path() == script })
	u.SaveElsewhere(script, "#\n"+u.ReadFile(script))
	u.See("imp is not among your outside bots")
	isUnnamed := func() bool {
		return len(u.Project.Prefs.OutsideBots()) == 0 &&
			!slices.ContainsFunc(u.Plans.Current().Bots, botcode.IsAddress)
	}
	if !apptest.Ask(isUnnamed) {
		t.Fatal("it was named unasked")
	}

	u.Press("F9")
	u.See("your own debugger")
	u.Press("F5")
	u.Click("Allow and run")
	failsWith := func(text string) func() bool {
		return func() bool {
			record := u.View().Record()
			if record == nil || record.Result.Seats[0].Bot != "imp" {
				return false
			}
			first := record.Result.Seats[0].FirstError
			return record.Setup.StopClock && strings.Contains(first, text) && (first == "") == (text == "")
		}
	}
	u.Await("imp in the first seat", failsWith(""))
	u.SaveElsewhere(filepath.Join(u.Project.Root, "outside/imp/wolf.minion"), "Fly")
	u.Await("the minion's mistake", failsWith("wolf.minion:1"))
	u.SaveElsewhere(script, strings.Replace(u.ReadFile(script), "me = world.me", "me = world.my", 1))
	u.Await("the script's mistake", failsWith("AttributeError"))

	u.RightClickAt(u.SeeIn(u.Tree.Explorer.List, "imp"))
	u.Click("Delete…")
	u.Click("Delete")
	u.Await("its command to go", isUnnamed)
}
