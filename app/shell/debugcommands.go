package shell

import (
	"fyne.io/fyne/v2"

	"grimoire/editor/debugger"
)

func (s *Shell) debugCommands() []command {
	step := func(name string, k key, run func(debugger.Session)) command {
		return do(name, k, func() { run(s.debugging.session) }).when(func() bool { return s.debugging != nil })
	}
	minion := on(func() *debugger.Minion { return sessionOf[*debugger.Minion](s) })
	lua := on(func() *debugger.Lua { return sessionOf[*debugger.Lua](s) })
	stopOnErrors := do("Stop on Lua errors", key{}, func() {
		s.luaChoices.PassErrors = !s.luaChoices.PassErrors
		s.refresh()
	})
	stopOnErrors.checked = func() bool { return !s.luaChoices.PassErrors }
	return menu("Debug", []command{
		do("Debug this turn", key{fyne.KeyF6, 0}, s.debugTurn).when(s.canDebugTurn),
		do(commandBench, key{fyne.KeyF7, 0}, s.openBench).when(s.canBench),
		step("Stop debugging", key{fyne.KeyF6, shift}, func(debugger.Session) { s.stopDebugging() }),
	}, []command{
		step("Step", key{fyne.KeyF10, 0}, debugger.Session.Step),
		step("Step back", key{fyne.KeyF10, shift}, debugger.Session.StepBack),
		lua("Step in", key{fyne.KeyF7, 0}, (*debugger.Lua).StepIn),
		lua("Step out", key{fyne.KeyF7, shift}, (*debugger.Lua).StepOut),
		step("Run on", key{fyne.KeyF5, 0}, debugger.Session.Run),
		step("Run backward", key{fyne.KeyF5, shift}, debugger.Session.RunBack),
		step(commandRunToCursor, key{fyne.KeyF4, 0}, debugger.Session.RunToCursor),
		step("Next tick", key{fyne.KeyF11, 0}, debugger.Session.NextTick),
		step("Previous tick", key{fyne.KeyF11, shift}, debugger.Session.PreviousTick),
	}, []command{
		step("Go to the registers or variables", key{}, func(d debugger.Session) {
			s.window.Canvas().Focus(d.Values())
		}),
		lua(commandWatch, key{fyne.KeyW, ctrl | shift}, (*debugger.Lua).AddWatch),
		lua("Show the profile", key{}, (*debugger.Lua).ShowProfile),
		minion("Undo the what-if edits", key{}, (*debugger.Minion).UndoEdits),
	}, append([]command{
		do(commandBreakpoint, key{fyne.KeyF9, 0}, s.toggleBreakpoint).when(s.canBreak),
		do("Breakpoint with a condition…", key{fyne.KeyF9, shift}, func() {
			line, _ := s.activeEditor().Cursor()
			s.editBreakpoint(s.activeCode(), line)
		}).when(s.canBreak),
		do("Remove this file's breakpoints", key{}, func() { s.activeEditor().SetBreakpoints(nil) }).when(s.canBreak),
	}, submenu("Lua errors", []command{
		stopOnErrors,
		toggle("Stop on errors that Lua catches", key{}, &s.luaChoices.StopOnCaught, s.refresh),
	})...))
}

// sessionOf is the debugger's session, or nil if that is of another type.
func sessionOf[S debugger.Session](s *Shell) (found S) {
	if s.debugging != nil {
		found, _ = s.debugging.session.(S)
	}
	return found
}
