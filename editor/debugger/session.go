// Package debugger is the controls and panels that step a minion's program or a bot's Lua, forward and back.
//
// Both kinds are a [Session], which is all that the window's commands need. A [Minion] walks a trace that is already
// in memory, so its steps take effect at once. A [Lua] session queues its commands for a worker process and moves when
// the answer comes, so its State is nil at first. Make either with its New function, and then Attach it.
//
// [Runners] lists who in a match can be debugged, and [FirstStop] finds the first breakpoint that a match reaches.
//
// A session debugs the code that was played. Once the editor's text differs, it is Stale and refuses to step.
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

// noLaterTurnYet is said at the end of a match that is still being computed.
const noLaterTurnYet = "No later turn had been computed yet."

// Host is what any session asks of the window.
type Host struct {
	// Stop ends the session, and Save saves the code that has been edited.
	Stop, Save func()
}

// editorMarks is what a session shows in an editor. Run says whose costs the gutter shows.
type editorMarks[Run comparable] struct {
	editor *editor.Editor
	run    Run
	step   int
	line   int
	fault  bool
}

// move replaces the marks, or removes them if to has no editor. It calls costs only for another editor or run.
func (s *editorMarks[Run]) move(to editorMarks[Run], costs func() map[int]int) {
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
