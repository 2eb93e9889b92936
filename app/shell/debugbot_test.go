//go:build linux && cgo

package shell

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/editor/debugger"
	"grimoire/scripting/debug"
)

// counter walks to the middle, so that it lives past tick 80 beside a copy of itself.
const counter = `local sums = require("sums")
function tick(world)
  local before = world.tick
  local total = 0
  for i = 1, 4 do
    local square = i * i
    total = sums.add(total, square)
  end
  local after = total + before
  for x = 20, 29 do draw.line(x, 15, x, 35, "#00ff00") end
  if world.tick == 90 then return world.nothing.here end
  return move(world.step_to(25, 25))
end
`

// playCounters plays two copies of counter, and returns the path of its bot.lua.
func playCounters(u *user) string {
	folder := filepath.Join(u.root, "bots", "apprentice")
	path := filepath.Join(folder, "bot.lua")
	u.saveElsewhere(filepath.Join(folder, "sums.lua"),
		"local M = {}\nfunction M.add(a, b)\n  return a + b\nend\nreturn M\n")
	u.saveElsewhere(path, counter)
	ask(func() bool {
		u.plan.Bots = []string{folder, folder}
		return true
	})
	u.press("F5")
	u.await("the duel", func() bool {
		return u.stage.view.Record() != nil && len(u.stage.view.Record().Setup.Bots) == 2
	})
	return path
}

func (u *user) lua() *debugger.Lua { return sessionOf[*debugger.Lua](u.Shell) }

// awaitLua waits for a stop such as "80 bot.lua:9", and returns what the bot holds there.
func (u *user) awaitLua(stop string) *debug.State {
	u.t.Helper()
	u.await("the debugger at "+stop, func() bool {
		lua := u.lua()
		return lua != nil && !lua.Busy() && lua.State() != nil &&
			fmt.Sprint(lua.State().At.Tick, " ", lua.State().Place) == stop
	})
	return ask(u.lua().State)
}

func TestF5StopsAtABreakpointAndF6TakesTheOpenFile(t *testing.T) {
	u := firstStart(t)
	path := u.open("bots/apprentice/bot.lua")
	line := u.lineOf(path, "local x, y = ")
	u.goToLine(line)
	u.press("F9", "F5")
	u.awaitLua(fmt.Sprint("0 bot.lua:", line))
	u.press("F9", "shift+F6")

	fyne.DoAndWait(func() {
		u.stage.view.Select(0)
		u.stage.view.Seek(5)
	})
	u.press("F6")
	u.awaitLua(fmt.Sprint("5 bot.lua:", u.lineOf(path, "local ready")))
	u.press("shift+F6")

	u.open("bots/stalker/hunter.minion")
	u.press("F6")
	u.await("the minion debugger", func() bool { return sessionOf[*debugger.Minion](u.Shell) != nil })
	u.press("F9", "shift+F6", "F5")
	u.see("Stopped at a breakpoint in tick")
}

func (u *user) expectRows(rows []debug.Row, want string) {
	u.t.Helper()
	var got []string
	for _, row := range slices.DeleteFunc(slices.Clone(rows), func(row debug.Row) bool {
		return row.Kind == debug.Table
	}) {
		got = append(got, row.Name+"="+row.Value)
	}
	if strings.Join(got, " ") != want {
		u.t.Errorf("the variables are %q, want %s", got, want)
	}
}

func (u *user) clickSummonerAt(tick int) {
	view := ask(u.shownMatch)
	u.await("the tick", func() bool {
		view.Seek(tick)
		return true
	})
	u.clickAt(u.tile(ask(view.Scene).Entities[0].At), "1")
}

func TestALuaBreakpointAtTick80OfASavedReplay(t *testing.T) {
	u := firstStart(t)
	playCounters(u)
	u.press("ctrl+s", "Return")
	u.see("Saved replays/match-263.replay")
	u.open("replays/match-263.replay")
	u.clickSummonerAt(80)
	u.click("Debug this turn")
	u.see("as it was played")
	u.awaitLua("80 bot.lua:3")

	u.goToLine(10)
	u.press("F9", "F5")
	u.expectRows(u.awaitLua("80 bot.lua:10").Locals, "before=80 total=30 after=110")
	u.seeIn(ask(u.lua().Panel), "110")

	u.press("ctrl+shift+w")
	u.typeText("sums.add(after, TICK)")
	u.press("Return")
	u.seeIn(ask(u.lua().Panel), "190")
	u.clickAt(u.seeIn(ask(u.lua().Panel), "world"), "1")
	u.seeIn(ask(u.lua().Panel), "height")

	u.press("F9")
	u.goToLine(7)
	u.press("shift+F9")
	u.typeText("i == 3")
	u.press("Return", "shift+F5")
	u.awaitLua("80 bot.lua:7")
	u.press("F7")
	u.expectRows(u.awaitLua("80 sums.lua:3").Locals, "a=5 b=9")
	u.click("bot.lua:7")
	u.awaitLua("80 bot.lua:7")
	u.press("shift+F7")
	u.awaitLua("80 bot.lua:5")
	u.press("shift+F10", "F11")
	u.awaitLua("81 bot.lua:3")

	u.click("Profile")
	u.see("M.add")
	u.see("×4")
}

func TestALuaErrorIsStoppedAtAndMendedInPlace(t *testing.T) {
	u := firstStart(t)
	path := playCounters(u)
	u.open("bots/apprentice/bot.lua")
	u.clickAt(u.seeIn(ask(func() *matchDocument { return u.stage }).view.Log.List, "Debug"), "1")
	u.awaitLua("90 bot.lua:11")
	u.see("Error on line 11")

	u.saveElsewhere(path, strings.Replace(counter, "return world.nothing.here", "print(after)", 1))
	u.await("the mended turn", func() bool {
		return u.stage.view.Log.Faults() == 0 && !u.lua().Busy() && u.lua().State().Raised.Message == ""
	})
	u.awaitLua("90 bot.lua:12")
	u.press("shift+F6")
	u.await("the end of the session", func() bool { return u.debugging == nil })
}

func TestMarksShowAndAreSwitchedForEachBot(t *testing.T) {
	u := firstStart(t)
	playCounters(u)
	green := func() bool {
		return u.pixels(func(r, g, b byte) bool { return g > 0xe0 && r < 0x30 && b < 0x30 }) > 200
	}
	u.clickSummonerAt(3)
	u.await("the marks", green)
	u.press("m")
	u.await("the other bot's marks", green)
	u.press("n", "m")
	u.await("no marks", func() bool { return !green() })
}
