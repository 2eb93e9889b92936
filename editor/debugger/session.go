// Package debugger is the controls and panels that step a minion's program, or a bot's Lua.
package debugger

import (
	"fyne.io/fyne/v2"

	"grimoire/editor"
	"grimoire/editor/ui"
)

// A Session is a Minion or a Lua. It belongs to the main goroutine.
type Session interface {
	// Panel holds the controls and the values.
	Panel() fyne.CanvasObject
	// Values is the list of registers or variables, for the keyboard to reach.
	Values() *ui.List
	// OwnSight says that the board should show only what the subject sees.
	OwnSight() bool
	// Moment is where in its tick the session stands: see Playhead.SeekWithin.
	Moment() (tick, offset int)
	// Stale reports whether the code on show is no longer what ran.
	Stale() bool
	// Refresh follows a change to the code on show.
	Refresh()

	Step()
	StepBack()
	NextTick()
	PreviousTick()
	// Run goes on to whatever stops it, and RunBack back to the last such place.
	Run()
	RunBack()
	// RunToCursor is Run with one more breakpoint, on the caret's line.
	RunToCursor()
	// Running reports whether a run is looking for its stop. Interrupt abandons it.
	Running() bool
	Interrupt()

	// Close takes the session's marks out of the code.
	Close()
}

// Host is what any session asks of the window.
type Host struct {
	// Stop ends the session, and Save saves the code that has been edited.
	Stop, Save func()
}

// A spotlight is a session's marks in an editor. Run says whose costs the gutter shows.
type spotlight[Run comparable] struct {
	editor *editor.Editor
	run    Run
	step   int
	line   int
	fault  bool
}

// move asks for the cost of each line only when that has changed. With no editor, the marks go.
func (s *spotlight[Run]) move(to spotlight[Run], costs func() map[int]int) {
	from := *s
	*s = to
	if to == from {
		return
	}
	if from.editor != nil && from.editor != to.editor {
		from.editor.SetExecution(0, false)
		from.editor.SetProfile(nil)
	}
	if to.editor == nil {
		return
	}
	to.editor.SetExecution(to.line, to.fault)
	if to.editor != from.editor || to.run != from.run {
		to.editor.SetProfile(costs())
	}
}
