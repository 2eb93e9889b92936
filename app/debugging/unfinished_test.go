package debugging_test

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
)

// dawdler takes so long over its later turns that its match is never finished in a test.
const dawdler = `function tick(world)
  local twice = 2 * world.tick
  for _ = 1, world.tick > 20 and 1e6 or 0 do twice = tostring(twice):len() end
end`

func TestBothDebuggersStartWhileTheMatchIsComputed(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for a match to count as long")
	}
	u := apptest.FirstStart(t)
	folder := filepath.Join(u.Project.Root, "bots", "apprentice")
	u.SaveElsewhere(filepath.Join(folder, "bot.lua"), dawdler)
	fyne.DoAndWait(func() {
		u.Files.IgnoreNew(folder)
		u.Plans.Update(func(plan *workspace.Plan) {
			plan.Bots = []string{folder, filepath.Join(u.Project.Root, "bots", "stalker"), folder, folder}
			plan.Set = []string{"lua_budget=20000000"}
		})
	})
	u.Open("bots/apprentice/bot.lua")
	u.GoToLine(3)
	u.Press("F9", "F5")
	u.AwaitLua("0 bot.lua:3")
	u.Press("F11", "F11", "shift+F11", "F10")
	if state := u.AwaitLua("1 bot.lua:3"); state.Locals[1].Value != "2" {
		t.Errorf("the locals are %+v", state.Locals)
	}
	u.Press("shift+F6")

	fyne.DoAndWait(func() { u.View().Select(0) })
	u.Open("bots/stalker/hunter.minion")
	u.Press("F6")
	u.Await("the minion debugger", func() bool { return u.Debugger.Minion() != nil })
	if !apptest.Ask(func() bool { return u.View().ShowsRun() && u.Debugger.Minion().Trace().Unfinished }) {
		t.Error("the debuggers waited for the match")
	}

	later := apptest.Ask(func() int { return u.Debugger.Minion().Trace().Timeline.Ticks() })
	u.Await("another tick", func() bool { return u.View().Match().Timeline.Ticks() > later })
	fyne.DoAndWait(func() { u.View().Seek(later) })
	u.Await("the minion to follow", func() bool { return u.Debugger.Minion().Cursor().Turn().Tick == later })
}
