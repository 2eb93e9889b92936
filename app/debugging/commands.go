package debugging

import (
	"fmt"

	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/views/matchview"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
)

func (d *Debugger) activeCode() *documents.Code { return documents.Active[*documents.Code](d.tabs) }

// breakableCode is the code in front if it can have breakpoints, or nil. Those in a script only bring a warning.
func (d *Debugger) breakableCode() *documents.Code {
	code := d.activeCode()
	if code != nil && (code.IsMinion() || code.IsMinionLua() || code.IsLua() || botcode.IsScript(code.Name())) {
		return code
	}
	return nil
}

// minionWithCalls is the session if it is of a minion in Lua, or of one with macros. Otherwise it is nil.
func (d *Debugger) minionWithCalls() *debugger.Minion {
	if t := targetOf[*minionTarget](d); t != nil && (t.code.IsMinionLua() || t.minion.Trace().Lines().HasCalls()) {
		return t.minion
	}
	return nil
}

// A callStepper is a session that has calls to step into and out of.
type callStepper interface {
	StepIn()
	StepOut()
}

func (d *Debugger) callStepper() callStepper {
	if lua := d.Lua(); lua != nil {
		return lua
	}
	if minion := d.minionWithCalls(); minion != nil {
		return minion
	}
	return nil
}

func cursorLine(code *documents.Code) int {
	line, _ := code.Editor.Cursor()
	return line
}

// sharedCommands are in both the Debug menu and the editor's own.
func (d *Debugger) sharedCommands() (bench, runToCursor, watch, toggle commands.Command) {
	bench = commands.New("Open on the test bench", commands.Plain(fyne.KeyF7), d.OpenBench).
		When(func() bool { return d.CanBench() && d.minionWithCalls() == nil }) // F7 then steps in
	runToCursor = commands.On(d.Session)("Run to cursor", commands.Plain(fyne.KeyF4), debugger.Session.RunToCursor)
	watch = commands.On(d.Lua)("Watch an expression…", commands.CtrlShift(fyne.KeyW), (*debugger.Lua).AddWatch)
	toggle = commands.On(d.breakableCode)("Toggle breakpoint", commands.Plain(fyne.KeyF9), func(code *documents.Code) {
		code.Editor.ToggleBreakpoint(cursorLine(code))
	})
	return bench, runToCursor, watch, toggle
}

func (d *Debugger) editorMenu() []*fyne.MenuItem {
	bench, runToCursor, watch, toggle := d.sharedCommands()
	return commands.MenuItems(commands.Group{bench, runToCursor, watch, toggle})
}

// Commands are the groups of the Debug menu. While inTeam holds, F6 is left to the team, unless a unit is selected.
func (d *Debugger) Commands(inTeam func() bool) []commands.Group {
	step := commands.On(d.Session)
	lua := commands.On(d.Lua)
	minion := commands.On(d.Minion)
	calls := commands.On(d.minionWithCalls)
	inAndOut := commands.On(d.callStepper)
	code := commands.On(d.breakableCode)
	key, shift, none := commands.Plain, commands.Shift, commands.NoKey
	open, runToCursor, watch, toggle := d.sharedCommands()
	luaErrors := commands.Submenu("Lua errors", commands.Group{
		commands.Toggle("Stop on Lua errors", none, &d.LuaChoices.PassErrors, d.Changed.Send).
			Checked(func() bool { return !d.LuaChoices.PassErrors }),
		commands.Toggle("Stop on errors that Lua catches", none, &d.LuaChoices.StopOnCaught, d.Changed.Send),
	})
	otherSteps := commands.Submenu("Other steps", commands.Group{
		step("Next tick", key(fyne.KeyF11), debugger.Session.NextTick),
		step("Previous tick", shift(fyne.KeyF11), debugger.Session.PreviousTick),
	}, commands.Group{
		minion("Step one instruction", commands.Ctrl(fyne.KeyF10), (*debugger.Minion).StepInstruction),
		minion("Back one instruction", commands.CtrlShift(fyne.KeyF10), (*debugger.Minion).StepInstructionBack),
		calls("Step back into a call", commands.Ctrl(fyne.KeyF7), (*debugger.Minion).StepBackIn),
		calls("Step back to the caller", commands.CtrlShift(fyne.KeyF7), (*debugger.Minion).StepBackOut),
	})
	return []commands.Group{{
		commands.On(d.matches.Current)("Debug this turn", key(fyne.KeyF6), d.debugTurn).
			When(func() bool { return !inTeam() || d.canDebugSelected() }),
		open,
		commands.On(d.savableBench)("Save the bench as a situation…", none, (*bench).save),
		commands.New("Stop debugging", shift(fyne.KeyF6), d.Stop).When(d.Active),
	}, append(commands.Group{
		step("Step", key(fyne.KeyF10), debugger.Session.Step),
		step("Step back", shift(fyne.KeyF10), debugger.Session.StepBack),
		inAndOut("Step in", key(fyne.KeyF7), callStepper.StepIn),
		inAndOut("Step out", shift(fyne.KeyF7), callStepper.StepOut),
		step("Run on", key(fyne.KeyF5), debugger.Session.Run),
		step("Run backward", shift(fyne.KeyF5), debugger.Session.RunBack),
		runToCursor,
	}, otherSteps...), {
		step("Go to the registers or variables", none, func(s debugger.Session) { d.project.Canvas.Focus(s.Values()) }),
		watch,
		lua("Show the profile", none, (*debugger.Lua).ShowProfile),
		minion("Undo the what-if edits", none, (*debugger.Minion).UndoEdits),
	}, append(commands.Group{
		toggle,
		code("Breakpoint with a condition…", shift(fyne.KeyF9), func(c *documents.Code) {
			d.editBreakpoint(c, cursorLine(c))
		}),
		code("Remove this file's breakpoints", none, func(c *documents.Code) { c.Editor.SetBreakpoints(nil) }),
	}, luaErrors...)}
}

func (d *Debugger) canDebugSelected() bool {
	return d.matches.Shown() != nil && d.matches.ShownView().CanDebug()
}

// debugTurn debugs the selected entity in the tick on show, or else whoever runs the open file.
func (d *Debugger) debugTurn(m *play.Match) {
	switch {
	case m.View.Match().Played() == nil:
		d.project.Status.ShowImportant("There is nothing to debug yet. A hosted game has to end first.", ui.Caution)
		return
	case d.canDebugSelected():
		m.View.DebugSelected()
		return
	}
	open := documents.All[*documents.Code](d.tabs)
	advice := "Click a bot or minion on the board, or open its code, and press F6 again."
	if code := d.activeCode(); code != nil {
		open = []*documents.Code{code}
		advice = fmt.Sprintf("Nothing in this match runs %s. Set up (Ctrl+M) chooses the bots.", code.Name())
	}
	for _, code := range open {
		if id := d.runnerOf(m.View, code); id != 0 {
			m.View.Pause()
			d.Debug(m, id, m.View.Tick(), false)
			return
		}
	}
	d.project.Status.ShowImportant(advice, ui.Caution)
}

// runnerOf is an entity that runs some code, or 0. It prefers one that is on the board, and then the latest to have
// appeared.
func (d *Debugger) runnerOf(view *matchview.View, code *documents.Code) (best event.ID) {
	record := view.Match().Played()
	cast := debugger.CastOf(view.Game(), record)
	for _, r := range cast.Runners {
		bot := record.Setup.Bots[r.Seat]
		for file := range bot.Files {
			switch {
			case d.files.CodeOf(bot, file) != code || !cast.MayRun(r, file):
			case view.Scene().Entity(r.Entity) != nil:
				return r.Entity
			case best == 0 || r.Since <= view.Tick():
				best = r.Entity
			}
		}
	}
	return best
}
