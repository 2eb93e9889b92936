//go:build linux && cgo

package shell_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"grimoire/app/apptest"
	"grimoire/arena/event"
	"grimoire/arena/timeline"
	"grimoire/arena/tournament"
)

func TestFirstStartPlaysAMatchThatCanBeWatchedEveryWay(t *testing.T) {
	u := startPlaying(t, apptest.NewHome(t))
	view := apptest.Ask(u.Matches.ShownView)
	u.See("Welcome to Grimoire")
	u.Await("the match to play by itself", func() bool { return view.Playing() && view.Tick() >= 2 })
	if count := u.sand(); count < 40_000 {
		t.Errorf("only %d pixels of desert are on the screen", count)
	}

	u.Press("space", "Home", "Right")
	u.Await("one step", func() bool { return view.Tick() == 1 && !view.Playing() })
	u.Press("End")
	u.See(" wins")
	end := apptest.Ask(view.Tick)
	counter := u.See(fmt.Sprintf("%d/%d", end, end))
	u.Drag(counter.AddXY(600, 4), counter.AddXY(450, 4), counter.AddXY(300, 4))
	u.Await("scrubbing backward", func() bool { return view.Tick() > 0 && view.Tick() < end/2 })

	u.Press("Home")
	summoner := apptest.Ask(func() timeline.Entity { return view.Scene().Entities[6] })
	u.ClickAt(u.Tile(summoner.At))
	u.See("100 / 100")
	whole := u.sand()
	u.Press("v")
	if seen := u.sand(); seen > whole/2 || seen == 0 {
		t.Errorf("one bot sees %d pixels of desert, of %d", seen, whole)
	}
}

func TestTheWelcomeLeadsToAnEditThatChangesTheMatch(t *testing.T) {
	u := firstStart(t)
	before := apptest.Ask(u.Hash)
	u.Click("Edit the apprentice")
	u.Press("ctrl+e", "Home", "Right")
	u.Await("one step", func() bool { return u.View().Tick() == 1 })
	u.Press("ctrl+e", "ctrl+e", "ctrl+e")
	u.Type("20")
	u.Press("ctrl+s")
	u.See("it first differs in tick")
	u.See("apprentice: 8th → ")
	if !apptest.Ask(func() bool { return u.Hash() != before && u.View().Tick() == 1 && u.View().Difference() >= 0 }) {
		t.Error("the match did not change, or lost its tick")
	}
	if !strings.Contains(u.ReadFile(apptest.Ask(u.Tabs.Active().Path)), "local TEMPER = 20\n") {
		t.Error("the edit was not saved")
	}
}

func TestClosingAsksAboutUnsavedText(t *testing.T) {
	u := firstStart(t)
	path := u.Open(apptest.WolfFile)
	original := u.ReadFile(path)
	u.Type(";one")
	u.Press("ctrl+w")
	u.See("Save the changes to wolf.minion?")
	u.Press("Escape")
	u.AwaitText(";one", true)
	u.Press("ctrl+w")
	u.Click("Discard")
	u.Open(apptest.WolfFile)
	u.AwaitText(original, false)
	u.Type(";two")
	u.Press("ctrl+q")
	u.Click("Save")
	u.Await("the window to close", func() bool { return u.Project.Closed() })
	if drafts, _ := u.Drafts(); u.ReadFile(path) != ";two"+original || len(drafts) > 0 {
		t.Errorf("the file starts %.10q, and %d drafts are left", u.ReadFile(path), len(drafts))
	}
}

func register(u *apptest.User, n int) string {
	return apptest.Ask(func() string { return u.Debugger.Minion().Cursor().Register(n).String() })
}

func TestABrokenMinionIsFoundSteppedBackFixedAndLives(t *testing.T) {
	u := firstStart(t)
	u.Press("Home")
	healthy := apptest.Ask(u.Hash)
	path := u.Open("bots/stalker/hunter.minion")
	cause, fault := u.LineOf(path, "Add x, a, right"), u.LineOf(path, "CMP right, a")
	replaceLastWord := func(word string) {
		u.GoToLine(cause)
		u.Press("End", "ctrl+BackSpace")
		u.Type(word)
		u.Press("Escape", "ctrl+s")
	}

	replaceLastWord("best")
	u.Click(fmt.Sprintf("stalker's wolf vanished: hunter.minion:%d: r6 (right) is null", fault))
	u.AwaitLine(fault)
	u.See("Fault on line")
	wolf, tick := apptest.Ask(func() event.ID {
		return u.Debugger.Minion().Trace().Entity
	}), apptest.Ask(func() int { return u.View().Tick() })
	survives := func() bool {
		return u.View().Match().Timeline.Playhead().Seek(float64(tick+1)).Scene.Entity(wolf) != nil
	}
	if apptest.Ask(survives) {
		t.Fatal("the wolf did not vanish")
	}

	for range 20 {
		if apptest.Ask(func() int { return u.Debugger.Minion().Cursor().Line() }) != cause {
			u.Press("shift+F10")
		}
	}
	u.AwaitLine(cause)
	u.Press("F10")
	if right, best := register(u.User, 6), register(u.User, 14); right != "null" || best == "null" {
		t.Errorf("after the cause, right is %s and best is %s", right, best)
	}

	replaceLastWord("right")
	u.Await("the same wolf, in the mended match", func() bool {
		d := u.Debugger.Minion()
		return u.Hash() == healthy && d != nil && !d.Stale() && d.Trace().Entity == wolf &&
			d.Cursor().Turn().Tick == tick
	})
	if register(u.User, 6) == "null" || !apptest.Ask(survives) || apptest.Ask(u.View().Log.Faults) != 0 ||
		apptest.Ask(u.View().Difference) != tick {
		t.Error("the wolf is still broken, or the difference is not marked")
	}
}

func TestAWolfInLuaStopsInAFunctionStepsBackAndShowsItsVariables(t *testing.T) {
	u := firstStart(t)
	path := u.OpenWolfInLua()
	line := u.LineOf(path, "return math.max(across, down)")
	u.GoToLine(line)
	u.Press("shift+F9")
	u.Type("across == 3 and down < memory.radius")
	u.Press("Return")
	u.Press("F5")
	u.AwaitLine(line)
	session := apptest.Ask(u.Debugger.Minion)
	for _, text := range []string{"distance", "across", "goal_x", "CALL STACK"} {
		u.SeeIn(session.Panel(), text)
	}
	u.See("ASSEMBLY")
	toX, _ := strconv.Atoi(u.ValueOf("to_x"))
	x := apptest.Ask(func() int { return u.View().Selected().At.X })
	if u.ValueOf("across") != "3" || u.ValueOf("x") != strconv.Itoa(x) || max(toX-x, x-toX) != 3 {
		t.Errorf("across is %s from %s to %d, but the wolf is at %d", u.ValueOf("across"), u.ValueOf("x"), toX, x)
	}

	u.Press("shift+F10")
	u.AwaitLine(line - 1)
	if u.ValueOf("down") != "" || u.ValueOf("across") != "3" {
		t.Errorf("a line earlier, across is %q and down is %q", u.ValueOf("across"), u.ValueOf("down"))
	}
	step := func() int { return session.Cursor().Position().Step }
	before := apptest.Ask(step)
	u.Press("ctrl+F10")
	u.Await("one instruction more", func() bool { return step() == before+1 })
	u.Press("ctrl+shift+F7")
	u.AwaitLine(u.LineOf(path, "local gap = distance"))
	if u.ValueOf("tx") != strconv.Itoa(toX) {
		t.Errorf("the caller passes %s, not %d", u.ValueOf("tx"), toX)
	}
	u.Press("F7")
	u.AwaitLine(line - 2)
}

func TestMarksShowAndAreSwitchedForEachBot(t *testing.T) {
	u := firstStart(t)
	u.PlayCounters()
	green := func() bool {
		return u.pixels(func(r, g, b byte) bool { return g > 0xe0 && r < 0x30 && b < 0x30 }) > 200
	}
	u.ClickSummonerAt(3)
	u.Await("the marks", green)
	u.Press("m")
	u.Await("the other bot's marks", green)
	u.Press("n", "m")
	u.Await("no marks", func() bool { return !green() })
}

func TestALeagueLeadsFromACellToTheDebuggerAndIsExported(t *testing.T) {
	u := firstStart(t)
	u.SetUpLeague()
	u.See("6 matches.")
	u.Click("Run the tournament")
	u.Await("the end", func() bool { return u.Report().Over })
	report, path := apptest.Ask(u.Report), apptest.Ask(func() string { return u.Tabs.Active().Path() })

	u.Click("Head to head")
	u.Click("%")
	first, last := report.Standings[0], report.Standings[2]
	u.See("against " + last.Name)
	u.Click("Match 4")
	u.Await("the match", func() bool {
		return u.Tabs.Active() == u.Matches.Current() && u.Matches.Current().Tab().Title == "league-1, match 4" &&
			u.View().Selected() != nil
	})
	if name := apptest.Ask(func() string {
		return u.View().Match().Names()[u.View().Selected().Seat]
	}); name != first.Name {
		t.Errorf("%s is selected, not %s", name, first.Name)
	}
	u.Press("F6")
	u.Await("the debugger", func() bool { return u.Debugger.Lua() != nil && u.Debugger.Lua().State() != nil })
	u.Press("shift+F6")

	u.Open("tournaments/league-1.tournament")
	u.Command("Export the standings")
	u.Press("Return")
	u.See("Saved tournaments/league-1-standings.csv")
	if csv := u.ReadFile(strings.TrimSuffix(path, tournament.Extension) + "-standings.csv"); !strings.Contains(csv,
		"\n1,"+first.Name+",6,") {
		t.Errorf("the export is %q", csv)
	}
}

func TestTheManualShowsAndItsLinksLead(t *testing.T) {
	u := firstStart(t)
	u.Press("F1")
	u.See("1. Watch a match")
	u.See("Tasks")
	u.Command("Minion instructions")
	u.See("InitInteger steps, 0")
	u.Command("Light theme")
	u.Command("Manual")
	u.Click("the Ritual")
	u.Click("a Lua bot")
	u.See("function tick(world)")
	u.Press("shift+F1")
	u.Type("xpcall handler ended")
	u.See("runs after the failed calls")
}
