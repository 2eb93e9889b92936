package debugging_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	luadebug "grimoire/scripting/debug"
)

func TestF5StopsAtABreakpointAndF6TakesTheOpenFile(t *testing.T) {
	u := apptest.FirstStart(t)
	path := u.Open("bots/apprentice/bot.lua")
	line := u.LineOf(path, "local x, y = ")
	u.GoToLine(line)
	u.Press("F9", "F5")
	u.AwaitLua(fmt.Sprint("0 bot.lua:", line))
	u.Press("F9", "shift+F6")

	fyne.DoAndWait(func() {
		u.View().Select(0)
		u.View().Seek(5)
	})
	u.Press("F6")
	u.AwaitLua(fmt.Sprint("5 bot.lua:", u.LineOf(path, "local ready")))
	u.Press("shift+F6")

	u.Open("bots/stalker/hunter.minion")
	u.Press("F6")
	u.Await("the minion debugger", func() bool { return u.Debugger.Minion() != nil })
	u.Press("F9", "shift+F6", "F5")
	u.See("Stopped at a breakpoint.")
}

func expectRows(u *apptest.User, rows []luadebug.Row, want string) {
	u.T.Helper()
	var got []string
	for _, row := range slices.DeleteFunc(slices.Clone(rows), func(row luadebug.Row) bool {
		return row.Kind == luadebug.Table
	}) {
		got = append(got, row.Name+"="+row.Value)
	}
	if strings.Join(got, " ") != want {
		u.T.Errorf("the variables are %q, want %s", got, want)
	}
}

func TestALuaBreakpointAtTick80OfASavedReplay(t *testing.T) {
	u := apptest.FirstStart(t)
	u.PlayCounters()
	u.Press("ctrl+s", "Return")
	u.See("Saved replays/seed-263.replay")
	u.Open("replays/seed-263.replay")
	u.ClickSummonerAt(80)
	u.Click("Debug this turn")
	u.See("as it was played")
	u.AwaitLua("80 bot.lua:3")

	u.GoToLine(10)
	u.Press("F9", "F5")
	expectRows(u, u.AwaitLua("80 bot.lua:10").Locals, "before=80 total=30 after=110")
	u.SeeIn(apptest.Ask(u.Debugger.Lua().Panel), "110")

	u.Press("ctrl+shift+w")
	u.Type("sums.add(after, TICK)")
	u.Press("Return")
	u.SeeIn(apptest.Ask(u.Debugger.Lua().Panel), "190")
	u.ClickAt(u.SeeIn(apptest.Ask(u.Debugger.Lua().Panel), "world"))
	u.SeeIn(apptest.Ask(u.Debugger.Lua().Panel), "height")

	u.Press("F9")
	u.GoToLine(7)
	u.Press("shift+F9")
	u.Type("i == 3")
	u.Press("Return", "shift+F5")
	u.AwaitLua("80 bot.lua:7")
	u.Press("F7")
	expectRows(u, u.AwaitLua("80 sums.lua:3").Locals, "a=5 b=9")
	u.Click("bot.lua:7")
	u.AwaitLua("80 bot.lua:7")
	u.Press("shift+F7")
	u.AwaitLua("80 bot.lua:5")
	u.Press("shift+F10", "F11")
	u.AwaitLua("81 bot.lua:3")

	u.Click("Profile")
	u.See("M.add")
	u.See("×4")
}

func TestALuaErrorIsStoppedAtAndMendedInPlace(t *testing.T) {
	u := apptest.FirstStart(t)
	path := u.PlayCounters()
	u.Open("bots/apprentice/bot.lua")
	u.ClickAt(u.SeeIn(apptest.Ask(u.View).Log.List, "Debug"))
	u.AwaitLua("90 bot.lua:11")
	u.See("Error on line 11")

	u.SaveElsewhere(path, strings.Replace(apptest.Counter, "return world.nothing.here", "print(after)", 1))
	u.Await("the mended turn", func() bool {
		return u.View().Log.Faults() == 0 && !u.Debugger.Lua().Busy() && u.Debugger.Lua().State().Raised.Message == ""
	})
	u.AwaitLua("90 bot.lua:12")
	u.Press("shift+F6")
	u.Await("the end of the session", func() bool { return !u.Debugger.Active() })
}
