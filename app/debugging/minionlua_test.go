package debugging_test

import (
	"os"
	"path/filepath"
	"testing"

	"grimoire/app/apptest"
	"grimoire/assets/source"
)

func awaitPlace(u *apptest.User, file string, line int) {
	u.T.Helper()
	place := source.Place{File: file, Line: line}
	u.Await(place.String(), func() bool {
		session := u.Debugger.Minion()
		return session != nil && !session.Running() && session.Cursor().Place() == place && u.Code().Name() == file
	})
}

func wantValues(u *apptest.User, values map[string]string) {
	u.T.Helper()
	for name, want := range values {
		if got := u.ValueOf(name); got != want {
			u.T.Errorf("%s is %q, not %q", name, got, want)
		}
	}
}

const (
	scout = `local tactics, counting = require("tactics"), require("counting")
local x, y = me()
local wasted, seen, best = x * y, { x, 7 }, { mood = "calm", near = x > 99 }
memory.ticks = counting.after(memory.ticks)
print(tactics.distance(x, y, 0, 0), seen[1], best.mood, best.near)
if memory.ticks == 3 then move_to(seen[5], y) end
`
	counting = `return { after = function(n)
  -- nothing at first
  return (n or 0) + 1
end }
`
)

func TestTheBenchStepsLuaThroughItsModulesAndTheLibraryToAFault(t *testing.T) {
	u := apptest.FirstStart(t)
	folder := filepath.Join(u.Project.Root, "bots/apprentice")
	u.SaveElsewhere(filepath.Join(folder, "scout.minion.lua"), scout)
	u.SaveElsewhere(filepath.Join(folder, "counting.lua"), counting)
	module := u.Open("bots/apprentice/counting.lua")
	u.GoToLine(2)
	u.Press("shift+F9")
	u.Type("n == 1")
	u.Press("Return")
	u.Open("bots/apprentice/scout.minion.lua")
	u.Press("F7")
	u.Await("the debugger", u.Debugger.Active)
	u.Press("F5")
	awaitPlace(u, "counting.lua", 3)
	u.See("tick 1")
	u.See("since line 2")
	wantValues(u, map[string]string{"n": "1", "memory.ticks": "1"})

	u.Press("shift+F7")
	awaitPlace(u, "scout.minion.lua", 5)
	wantValues(u, map[string]string{
		"memory": "{ticks = 2}", "wasted": "optimised away", "seen": "{22, 7}", "best": `{mood = "calm", near = false}`,
	})
	u.Press("F7")
	awaitPlace(u, "tactics.minion.lua", 8)
	wantValues(u, map[string]string{"x1": "22", "x2": "0"})
	u.Click("the tick")
	u.Await("the caller", func() bool { return u.Code().Name() == "scout.minion.lua" })
	wantValues(u, map[string]string{"x": "22", "x1": ""})

	u.Press("F5")
	awaitPlace(u, "scout.minion.lua", 6)
	u.See("seen[5] is nil")
	u.Press("shift+F5")
	awaitPlace(u, "counting.lua", 3)

	u.SaveElsewhere(module, "return { after = function(n) return (n or 0) + 10 end }")
	u.Await("the bench with the new module", func() bool {
		session := u.Debugger.Minion()
		return !session.Stale() && len(session.Trace().Turns) > 3
	})
}

func TestAReplayOfALuaMinionIsInspectedAndDebuggedAsItRan(t *testing.T) {
	u := apptest.FirstStart(t)
	path := u.OpenWolfInLua()
	line := u.LineOf(path, "local down")
	u.Command("Save the replay")
	u.Press("Return")
	u.See("Saved replays/")
	u.GoToLine(line)
	u.Press("shift+F9")
	u.Type("acros > 1")
	u.Press("Return")
	u.See("did you mean")
	u.Press("Escape", "ctrl+w")
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	u.Open("replays/seed-263.replay")
	view := apptest.Ask(u.Matches.ShownView)
	u.Press("Home")
	u.Await("a hunter", func() bool {
		view.Seek(view.Tick() + 1)
		for _, e := range view.Scene().Entities {
			if e.Program == "hunter.minion.lua" {
				view.Select(e.ID)
				return true
			}
		}
		return false
	})
	u.See("goal_x")
	u.Click("Debug this turn")
	u.See("as it was played")
	u.GoToLine(line)
	u.Press("F4")
	awaitPlace(u, "hunter.minion.lua", line)
	if !apptest.Ask(func() bool { return u.Code().Assembly().Program() == u.Debugger.Minion().Trace().Program }) {
		t.Error("the pane does not show the instructions that ran")
	}
	u.Press("shift+F6", "F7")
	u.See("tester's wolf")
	if u.ValueOf("memory.radius") == "nil" {
		t.Error("the bench does not start with the wolf's memory")
	}
}
