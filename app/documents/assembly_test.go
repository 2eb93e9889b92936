package documents_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
)

func TestAMinionInLuaIsMadeHiddenRenamedAndConverted(t *testing.T) {
	u := apptest.FirstStart(t)
	folder := filepath.Dir(u.Open("bots/apprentice/bot.lua"))
	u.Press("ctrl+shift+n")
	u.Type("scout")
	u.Press("Return")
	u.See("instructions")
	if found := workspace.CheckFile(filepath.Join(folder, "scout.minion.lua")); len(found) > 0 {
		t.Error(found)
	}
	u.Press("ctrl+shift+a")
	u.Await("the pane to go", func() bool { return !u.Shows("ASSEMBLY") && !u.Project.Prefs.ShowAssembly })
	u.Press("ctrl+shift+a")

	u.Command("Rename")
	u.Type("wolf")
	u.Press("Return")
	u.See("it reads its memory by name") // the match plays again, and its error brings up the log
	u.Click("Problems")
	u.See(`summoning "wolf" runs wolf.minion.lua`)

	u.Command("Convert Lua to assembly")
	u.Press("Return")
	u.Await("the assembly", func() bool { return u.Code().Name() == "wolf_asm.minion" })
	lua := u.Open("bots/apprentice/wolf.minion.lua")
	u.Command("Export as contest bytecode")
	u.Press("Return")
	u.Await("the bytecode", func() bool { // the status may be of the match that the renaming plays again
		_, err := os.Stat(filepath.Join(folder, "wolf.json"))
		return err == nil
	})
	for _, name := range []string{"wolf_asm.minion", "wolf.json"} {
		want, err := workspace.ConvertProgram(lua, u.ReadFile(lua), nil, workspace.KindOf(name))
		if err != nil || u.ReadFile(filepath.Join(folder, name)) != want {
			t.Errorf("%s is not what convert makes: %v", name, err)
		}
	}
}

func TestTheUnsavedTextOfAModuleCountsForItsMinion(t *testing.T) {
	u := apptest.FirstStart(t)
	folder := filepath.Join(u.Project.Root, "bots", "apprentice")
	u.SaveElsewhere(filepath.Join(folder, "steps.lua"), "\nreturn function() wait() end\n")
	u.SaveElsewhere(filepath.Join(folder, "pack", "pup.minion.lua"), "local step = require('steps')\nstep()\n")
	u.Open("bots/apprentice/pack/pup.minion.lua")
	u.See("DoNothing")
	pup := apptest.Ask(u.Code)
	u.Open("bots/apprentice/steps.lua")
	u.See("of pack/pup.minion.lua")
	u.Type("print(world) ")
	u.Await("one problem, in the module", func() bool {
		found := pup.Editor.Problems()
		return len(found) == 1 && strings.HasSuffix(found[0].File, "steps.lua") && pup.Assembly().Stale() &&
			len(u.Code().Editor.Problems()) == 1 && u.Files.Problems.Count() == 1
	})
	u.Press("ctrl+w")
	u.Click("Discard")
	u.Await("the saved text", func() bool { return !pup.Assembly().Stale() && u.Files.Problems.Count() == 0 })
}
