package debugger

import (
	"context"

	"fyne.io/fyne/v2"

	"grimoire/arena/trace"
	"grimoire/editor"
	"grimoire/editor/ui"
	"grimoire/vm/debug"
)

// MinionConfig joins a minion's session to the window.
type MinionConfig struct {
	Host
	// Editor shows the minion's program, and holds its breakpoints.
	Editor *editor.Editor
	// Moved is called whenever the session stands somewhere else.
	Moved func()
	// Retrace asks for the match to be played again with other edits.
	Retrace func([]debug.Edit)
	// Cross asks to go on in a part of the minion's life in which its program had another text.
	Cross func(*trace.Trace, debug.Position)
}

// A Minion is a Session that steps one minion.
type Minion struct {
	*panel
	config  MinionConfig
	name    string
	trace   *trace.Trace
	cursor  *debug.Cursor
	marked  editorMarks[tracedTurn]
	watched debug.RegisterSet
	running ui.Task
	// news says how the session came to be where it is.
	news    string
	newsInk ui.Ink

	whatIf    fyne.CanvasObject
	registers *registers
}

type tracedTurn struct {
	trace *trace.Trace
	turn  int
}

// NewMinion returns a session. Attach gives it a minion.
func NewMinion(config MinionConfig) *Minion {
	s := &Minion{config: config}
	s.registers = newRegisters(s)
	s.makePanel()
	return s
}

// Attach puts the session at a position in a minion's life. Watches stay.
func (s *Minion) Attach(name string, traced *trace.Trace, at debug.Position) {
	s.running.Cancel()
	s.name = name
	s.trace = traced
	s.cursor = traced.Cursor()
	s.Seek(at)
}

// Close takes the session's marks out of the editor.
func (s *Minion) Close() {
	s.running.Cancel()
	s.marked.move(editorMarks[tracedTurn]{}, nil)
}

// Values implements Session.
func (s *Minion) Values() *ui.List { return s.registers.list }

// Trace is the life being stepped.
func (s *Minion) Trace() *trace.Trace { return s.trace }

// Cursor is where the session stands. It must not be moved.
func (s *Minion) Cursor() *debug.Cursor { return s.cursor }

// Stale reports whether the editor's text is no longer the program that ran.
func (s *Minion) Stale() bool { return !s.config.Editor.Holds(s.trace.Program.Source) }

// Refresh follows a change to the editor's text.
func (s *Minion) Refresh() {
	if s.trace != nil {
		s.markCode()
		s.refreshPanel()
	}
}

// markCode keeps the editor's marks those of the cursor, and takes them away while the text is not what ran.
func (s *Minion) markCode() {
	at, marks := s.cursor.Position(), editorMarks[tracedTurn]{}
	if !s.Stale() {
		marks = editorMarks[tracedTurn]{
			s.config.Editor, tracedTurn{s.trace, at.Turn}, at.Step, s.cursor.Line(), s.cursor.Faulted(),
		}
	}
	s.marked.move(marks, func() map[int]int { return s.trace.Profile(at.Turn) })
}

// move carries out a command, unless the lines on show no longer match the program's.
func (s *Minion) move(command func()) {
	if !s.Stale() {
		s.running.Cancel()
		command()
		s.stopAt("")
	}
}

// stopAt ends a command. The caret comes along, so that a breakpoint or an edit lands where the eye is.
func (s *Minion) stopAt(news string) {
	s.config.Editor.GoTo(s.cursor.Line(), 1)
	s.arrive(news, ui.Text)
}

func (s *Minion) arrive(news string, ink ui.Ink) {
	s.news, s.newsInk = news, ink
	s.Refresh()
	s.registers.refresh()
	s.config.Moved()
}

// Seek goes to a position.
func (s *Minion) Seek(to debug.Position) {
	s.running.Cancel()
	s.cursor.Seek(to)
	s.arrive("", ui.Text)
}

// Step runs one instruction.
func (s *Minion) Step() { s.move(s.cursor.Step) }

// StepBack undoes one instruction.
func (s *Minion) StepBack() { s.move(s.cursor.StepBack) }

// NextTick goes to the start of the next turn, or to the end of the last.
func (s *Minion) NextTick() {
	if later := s.trace.Later; later != nil && s.cursor.Position().Turn == len(s.trace.Turns)-1 {
		s.config.Cross(later, debug.Position{})
		return
	}
	s.move(func() {
		if turn := s.cursor.Position().Turn; turn+1 < len(s.trace.Turns) {
			s.cursor.Seek(debug.Position{Turn: turn + 1})
		} else {
			s.cursor.Seek(s.trace.EndOf(turn))
		}
	})
}

// PreviousTick goes to the start of the turn before.
func (s *Minion) PreviousTick() {
	if earlier := s.trace.Earlier; earlier != nil && s.cursor.Position().Turn == 0 && !s.Stale() {
		s.config.Cross(earlier, debug.Position{Turn: len(earlier.Turns) - 1})
		return
	}
	s.move(func() { s.cursor.Seek(debug.Position{Turn: s.cursor.Position().Turn - 1}) })
}

// Run goes on to the next breakpoint, watched change or fault.
func (s *Minion) Run() { s.search(s.trace.Run) }

// RunBack goes back to the last one.
func (s *Minion) RunBack() { s.search(s.trace.RunBack) }

// RunToCursor is Run with one more breakpoint, on the caret's line.
func (s *Minion) RunToCursor() {
	line, _ := s.config.Editor.Cursor()
	s.search(s.trace.Run, debug.Breakpoint{Line: line})
}

type searcher func(context.Context, debug.Position, debug.Stops) (debug.Position, debug.Reason, error)

type stop struct {
	at  debug.Position
	why debug.Reason
}

func (s *Minion) search(find searcher, extra ...debug.Breakpoint) {
	if s.Stale() {
		return
	}
	stops := debug.Stops{Breakpoints: extra, Watched: s.watched}
	for _, breakpoint := range s.config.Editor.Breakpoints() {
		parsed, err := minionBreakpoint(breakpoint.Line, breakpoint.Condition, s.trace.Program)
		if err != nil {
			s.arrive(err.Error(), ui.Danger)
			return
		}
		stops.Breakpoints = append(stops.Breakpoints, parsed)
	}
	from := s.cursor.Position()
	ui.Start(&s.running, func(ctx context.Context) (found stop, err error) {
		found.at, found.why, err = find(ctx, from, stops)
		return found, err
	}, func(found stop, _ error) { // only cancelling fails, and that is not delivered
		s.cursor.Seek(found.at)
		s.stopAt(s.explain(found.why))
	})
	s.refreshPanel()
}

func (s *Minion) explain(why debug.Reason) string {
	switch {
	case why == debug.AtEnd && s.trace.Later != nil:
		return "That was its last turn with this text. The next tick has the new code."
	case why == debug.AtStart && s.trace.Earlier != nil:
		return "This is its first turn with this text. The tick before has the old code."
	default:
		return reasons[why]
	}
}

var reasons = map[debug.Reason]string{
	debug.AtBreakpoint: "Stopped before this line.",
	debug.AtChange:     "A watched register changed.",
	debug.AtEnd:        "That was its last turn.",
	debug.AtStart:      "Nothing stopped it before the start of its first turn.",
}

// UndoEdits goes back to the match as it was played.
func (s *Minion) UndoEdits() { s.config.Retrace(nil) }

// Interrupt abandons a run.
func (s *Minion) Interrupt() {
	s.running.Cancel()
	s.refreshPanel()
}

// Running reports whether a run is looking for its stop.
func (s *Minion) Running() bool { return s.running.Busy() }
