//go:build linux && cgo

package shell

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"grimoire/arena/event"
	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
	"grimoire/editor/debugger"
	"grimoire/vm"
)

func (u *user) minion() *debugger.Minion { return sessionOf[*debugger.Minion](u.Shell) }

func (u *user) awaitLine(line int) {
	u.t.Helper()
	u.await(fmt.Sprint("the debugger on line ", line), func() bool {
		return u.debugging != nil && !u.minion().Running() && u.minion().Cursor().Line() == line
	})
}

func (u *user) register(n int) string {
	return ask(func() string { return u.minion().Cursor().Register(n).String() })
}

func TestABrokenMinionIsFoundSteppedBackFixedAndLives(t *testing.T) {
	u := firstStart(t)
	u.press("Home")
	healthy := ask(u.hash)
	path := u.open("bots/stalker/hunter.minion")
	cause, fault := u.lineOf(path, "Add x, a, right"), u.lineOf(path, "CMP right, a")
	replaceLastWord := func(word string) {
		u.goToLine(cause)
		u.press("End", "ctrl+BackSpace")
		u.typeText(word)
		u.press("Escape", "ctrl+s")
	}

	replaceLastWord("best")
	u.click(fmt.Sprintf("stalker's wolf vanished: hunter.minion:%d: r6 (right) is null", fault))
	u.awaitLine(fault)
	u.see("Fault on line")
	wolf, tick := ask(func() event.ID {
		return u.minion().Trace().Entity
	}), ask(func() int { return u.stage.view.Tick() })
	survives := func() bool {
		return u.stage.view.Match().Timeline.Playhead().Seek(float64(tick+1)).Scene.Entity(wolf) != nil
	}
	if ask(survives) {
		t.Fatal("the wolf did not vanish")
	}

	for range 20 {
		if ask(func() int { return u.minion().Cursor().Line() }) != cause {
			u.press("shift+F10")
		}
	}
	u.awaitLine(cause)
	u.press("F10")
	if right, best := u.register(6), u.register(14); right != "null" || best == "null" {
		t.Errorf("after the cause, right is %s and best is %s", right, best)
	}

	replaceLastWord("right")
	u.await("the same wolf, in the mended match", func() bool {
		d := u.minion()
		return u.hash() == healthy && d != nil && !d.Stale() && d.Trace().Entity == wolf &&
			d.Cursor().Turn().Tick == tick
	})
	if u.register(6) == "null" || !ask(survives) || ask(u.stage.view.Log.Faults) != 0 ||
		ask(u.stage.view.Difference) != tick {
		t.Error("the wolf is still broken, or the difference is not marked")
	}
}

func TestAReplayIsDebuggedWithConditionsAndAWhatIf(t *testing.T) {
	u := firstStart(t)
	line := u.lineOf(filepath.Join(u.root, "bots/stalker/hunter.minion"), "GetTileInformation column")
	u.press("ctrl+s", "Return")
	u.see("Saved replays/match-263.replay")
	u.open("replays/match-263.replay")
	view := ask(u.shownMatch)
	var wolf timeline.Entity
	u.press("Home")
	u.await("a hunter", func() bool {
		view.Seek(view.Tick() + 1)
		i := slices.IndexFunc(view.Scene().Entities, func(e timeline.Entity) bool {
			return e.Program == "hunter.minion"
		})
		wolf = view.Scene().Entities[max(i, 0)]
		return i >= 0
	})
	u.clickAt(u.tile(wolf.At), "1")
	u.click("Debug this turn")
	u.see("as it was played")

	u.goToLine(line)
	u.press("shift+F9")
	u.typeText("row >")
	u.press("Return")
	u.see("missing at the end")
	u.press("End")
	u.typeText(" y and column == x")
	u.press("Return", "F5")
	u.awaitLine(line)
	asked := grid.Point{X: wolf.At.X, Y: wolf.At.Y + 1}
	if squares := ask(u.minion().Overlays).Squares; len(squares) != 2 || squares[0].Centre != wolf.At ||
		squares[1].Centre != asked {
		t.Errorf("the board shows %+v; want the vision round %v and the query at %v", squares, wolf.At, asked)
	}

	u.click("r8")
	u.typeText("-1")
	u.press("Return")
	u.see("What-if")
	u.press("F10")
	u.see("Fault on line")
	u.click("Undo edits")
	u.await("the real match", func() bool { return !u.shows("Undo edits") && !u.minion().Cursor().Faulted() })
	u.press("shift+F5")
	u.awaitLine(line)
	u.press("shift+F6")
	u.await("the end of the session", func() bool { return u.debugging == nil })
}

func TestANewMinionRunsOnTheBenchAmongPiecesPlacedByMouse(t *testing.T) {
	u := firstStart(t)
	u.click("wolf.minion")
	u.press("ctrl+shift+n")
	u.typeText("walker")
	u.press("Return", "F7")
	u.see("tester's wolf")
	start := ask(func() grid.Point { return u.stage.bench.Subject().At })
	moved := start.Add(grid.Point{Y: 3})
	u.drag(u.tile(start), u.tile(start.Add(grid.Point{Y: 1})), u.tile(moved))
	u.await("the moved wolf", func() bool { return u.minion().Trace().Moments[0].At == moved })
	u.clickAt(u.tile(moved.Step(grid.Right)), "1")
	u.await("a third summoner", func() bool { return len(u.stage.view.Scene().Seats) == 3 })
	u.click("null, 3")
	u.typeText("{4, 5}")
	u.await("r0", func() bool { return u.minion().Cursor().Register(0).String() == "{0=4, 1=5}" })

	u.press("F10", "F10")
	if paths := ask(u.minion().Overlays).Paths; len(paths) != 1 || paths[0].Tiles[1] != moved.Step(grid.Right) {
		t.Errorf("the path is %+v", paths)
	}
	u.press("F11")
	u.await("the bite", func() bool {
		return u.stage.view.Scene().EntityAt(moved.Step(grid.Right)).Stats[ritual.StatLife] == 75
	})
	u.press("shift+F11")
	u.await("the tick before", func() bool {
		return u.stage.view.Tick() == 0 && u.minion().Cursor().Register(1).Type() == vm.Null
	})
}

func TestALoopThatOnlyLogsFaultsAndTheWindowGoesOn(t *testing.T) {
	u := firstStart(t)
	path := u.open("bots/apprentice/wolf.minion")
	u.saveElsewhere(path, "again:\n    Log r0\n    JMP again\n")
	u.click("wolf.minion:2: out of gas")
	u.awaitLine(2)
	u.press("shift+F10", "shift+F10")
	u.awaitLine(3)
	u.see("19999 / 20000")
}

func TestABreakpointStaysOnItsInstructionThroughAnEditAndUndo(t *testing.T) {
	u := firstStart(t)
	line := u.lineOf(u.open("bots/apprentice/wolf.minion"), "MoveTo")
	onLine := func(want int) {
		t.Helper()
		u.await(fmt.Sprint("a breakpoint on line ", want), func() bool {
			breakpoints := u.activeEditor().Breakpoints()
			return len(breakpoints) == 1 && breakpoints[0].Line == want
		})
	}
	u.goToLine(line)
	u.press("F9", "ctrl+Home", "Return")
	onLine(line + 1)
	u.press("ctrl+z")
	onLine(line)
}
