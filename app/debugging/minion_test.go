package debugging_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"grimoire/app/apptest"
	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
	"grimoire/vm"
)

func TestAReplayIsDebuggedWithConditionsAndAWhatIf(t *testing.T) {
	u := apptest.FirstStart(t)
	line := u.LineOf(filepath.Join(u.Project.Root, "bots/stalker/hunter.minion"), "GetTileInformation column")
	u.Press("ctrl+s", "Return")
	u.See("Saved replays/seed-263.replay")
	u.Open("replays/seed-263.replay")
	view := apptest.Ask(u.Matches.ShownView)
	var wolf timeline.Entity
	u.Press("Home")
	u.Await("a hunter", func() bool {
		view.Seek(view.Tick() + 1)
		i := slices.IndexFunc(view.Scene().Entities, func(e timeline.Entity) bool {
			return e.Program == "hunter.minion"
		})
		wolf = view.Scene().Entities[max(i, 0)]
		return i >= 0
	})
	u.ClickAt(u.Tile(wolf.At))
	u.Click("Debug this turn")
	u.See("as it was played")

	u.GoToLine(line)
	u.Press("shift+F9")
	u.Type("row >")
	u.Press("Return")
	u.See("missing at the end")
	u.Press("End")
	u.Type(" y and column == x")
	u.Press("Return", "F5")
	u.AwaitLine(line)
	asked := grid.Point{X: wolf.At.X, Y: wolf.At.Y + 1}
	if squares := apptest.Ask(u.Debugger.Minion().Overlays).Squares; len(squares) != 2 ||
		squares[0].Centre != wolf.At ||
		squares[1].Centre != asked {
		t.Errorf("the board shows %+v; want the vision round %v and the query at %v", squares, wolf.At, asked)
	}

	u.Click("r8")
	u.Type("-1")
	u.Press("Return")
	u.See("What-if")
	u.Press("F10")
	u.See("Fault on line")
	u.Click("Undo edits")
	u.Await("the real match", func() bool { return !u.Shows("Undo edits") && !u.Debugger.Minion().Cursor().Faulted() })
	u.Press("shift+F5")
	u.AwaitLine(line)
	u.Press("shift+F6")
	u.Await("the end of the session", func() bool { return !u.Debugger.Active() })
}

func TestANewMinionRunsOnTheBenchAmongPiecesPlacedByMouse(t *testing.T) {
	u := apptest.FirstStart(t)
	u.Click("wolf.minion")
	u.Press("ctrl+shift+n")
	u.Click("Assembly")
	u.Type("walker")
	u.Press("Return", "F7")
	u.Await("the debugger", u.Debugger.Active)
	u.See("tester's wolf")
	start := apptest.Ask(func() grid.Point { return u.Debugger.Minion().Trace().Moments[0].At })
	moved := start.Add(grid.Point{Y: 3})
	u.Drag(u.Tile(start), u.Tile(start.Add(grid.Point{Y: 1})), u.Tile(moved))
	u.Await("the moved wolf", func() bool { return u.Debugger.Minion().Trace().Moments[0].At == moved })
	u.ClickAt(u.Tile(moved.Step(grid.Right)))
	u.Await("a third summoner", func() bool { return len(u.View().Scene().Seats) == 3 })
	u.ClickAt(u.Tile(moved))
	u.Click("null, 3")
	u.Type("{4, 5}")
	u.Await("r0", func() bool { return u.Debugger.Minion().Cursor().Register(0).String() == "{0=4, 1=5}" })

	u.Press("F10", "F10")
	if paths := apptest.Ask(u.Debugger.Minion().Overlays).Paths; len(paths) != 1 ||
		paths[0].Tiles[1] != moved.Step(grid.Right) {
		t.Errorf("the path is %+v", paths)
	}
	u.Press("F11")
	u.Await("the bite", func() bool {
		return u.View().Scene().EntityAt(moved.Step(grid.Right)).Stats[ritual.StatLife] == 75
	})
	u.Press("shift+F11")
	u.Await("the tick before", func() bool {
		return u.View().Tick() == 0 && u.Debugger.Minion().Cursor().Register(1).Type() == vm.Null
	})
}

func TestALoopThatOnlyLogsFaultsAndTheWindowGoesOn(t *testing.T) {
	u := apptest.FirstStart(t)
	path := u.Open("bots/apprentice/wolf.minion")
	u.SaveElsewhere(path, "again:\n    Log r0\n    JMP again\n")
	u.Click("wolf.minion:2: out of gas")
	u.AwaitLine(2)
	u.Press("shift+F10", "shift+F10")
	u.AwaitLine(3)
	u.See("19999 / 20000")
}

func TestABreakpointStaysOnItsInstructionThroughAnEditAndUndo(t *testing.T) {
	u := apptest.FirstStart(t)
	line := u.LineOf(u.Open("bots/apprentice/wolf.minion"), "MoveTo")
	onLine := func(want int) {
		t.Helper()
		u.Await(fmt.Sprint("a breakpoint on line ", want), func() bool {
			breakpoints := u.Tabs.ActiveEditor().Breakpoints()
			return len(breakpoints) == 1 && breakpoints[0].Line == want
		})
	}
	u.GoToLine(line)
	u.Press("F9", "ctrl+Home", "Return")
	onLine(line + 1)
	u.Press("ctrl+z")
	onLine(line)
}

func TestTheBenchKeepsItsSubjectAndIsSavedAsASituationThatPlaysTheSame(t *testing.T) {
	u := apptest.FirstStart(t)
	u.Open("bots/apprentice/wolf.minion")
	u.Press("F7")
	u.Await("the debugger", u.Debugger.Active)
	traced := apptest.Ask(u.Debugger.Minion().Trace)
	u.RightClickAt(u.Tile(traced.Moments[0].At))
	u.See("the bench needs that minion")
	u.Command("Save the bench as a situation")
	u.Press("Return")
	u.See("ready to play")
	u.Press("F5")
	u.Await("its match", func() bool { return u.View().Record() != nil && u.View().Record().Setup.Position != nil })
	if tick := apptest.Ask(u.View().Match).Timeline.FirstDifference(traced.Timeline); tick != -1 {
		t.Errorf("the file plays otherwise from tick %d", tick)
	}
}
