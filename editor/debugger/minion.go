package debugger

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"grimoire/arena/trace"
	"grimoire/editor"
	"grimoire/editor/ui"
	"grimoire/vm/debug"
)

// MinionCode is a program's files as the window shows them.
type MinionCode interface {
	LuaCode
	// Assembly is the pane beside a file. It is nil if the file is not open, or is itself assembly.
	Assembly(file string) *editor.Assembly
}

// MinionConfig joins a minion's session to the window.
type MinionConfig struct {
	Host
	Code MinionCode
	// IsLua says that the program is written in Lua.
	IsLua bool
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

	// calls are those under way, the innermost first. The variables on show are the chosen one's.
	calls  []debug.Call
	chosen int

	whatIf, stackPart fyne.CanvasObject
	values            *values
	stack             *ui.List
}

type tracedTurn struct {
	trace *trace.Trace
	turn  int
}

// NewMinion returns a session. Attach gives it a minion.
func NewMinion(config MinionConfig) *Minion {
	s := &Minion{config: config}
	s.values = newValues(s)
	s.makeStack()
	s.makePanel()
	return s
}

// Attach puts the session at a position in a minion's life. Watches stay.
func (s *Minion) Attach(name string, traced *trace.Trace, at debug.Position) {
	s.running.Cancel()
	s.markInstruction(false)
	s.name = name
	s.trace = traced
	s.cursor = traced.Cursor()
	s.Seek(at)
}

// Close takes the session's marks out of the editor.
func (s *Minion) Close() {
	s.running.Cancel()
	s.marked.move(editorMarks[tracedTurn]{}, nil)
	s.markInstruction(false)
}

// Values implements Session.
func (s *Minion) Values() *ui.List { return s.values.list }

// Trace is the life being stepped.
func (s *Minion) Trace() *trace.Trace { return s.trace }

// Cursor is where the session stands. It must not be moved.
func (s *Minion) Cursor() *debug.Cursor { return s.cursor }

// Stale reports whether the text of any of the program's files is no longer what ran.
func (s *Minion) Stale() bool { return s.config.Code.Edited() != nil }

// Refresh follows a change to the editor's text.
func (s *Minion) Refresh() {
	if s.trace != nil {
		s.markCode()
		s.refreshPanel()
	}
}

// markCode keeps the editor's marks those of the cursor, and takes them away while the text is not what ran.
func (s *Minion) markCode() {
	at, place := s.cursor.Position(), s.calls[s.chosen].Place
	marks := editorMarks[tracedTurn]{}
	if !s.Stale() {
		marks = editorMarks[tracedTurn]{
			s.config.Code.Editor(place.File), tracedTurn{s.trace, at.Turn}, at.Step, place.Line, s.cursor.Faulted(),
		}
	}
	if marks != s.marked {
		s.markInstruction(marks.editor != nil)
	}
	s.marked.move(marks, func() map[int]int { return s.trace.Profile(at.Turn, place.File) })
}

// markInstruction holds the pane of each file to the instructions that ran, or lets them all go.
func (s *Minion) markInstruction(holds bool) {
	if s.trace == nil {
		return
	}
	for _, file := range s.trace.Lines().Files() {
		if pane := s.config.Code.Assembly(file); pane != nil && holds {
			pane.Show(s.trace.Program, file)
			pane.SetExecution(s.cursor.Instruction(), s.cursor.Faulted())
		} else if pane != nil {
			pane.Show(nil, "")
		}
	}
}

// move carries out a command, unless the lines on show no longer match the program's.
func (s *Minion) move(command func()) {
	if !s.Stale() {
		s.running.Cancel()
		command()
		s.stopAt("", ui.Text)
	}
}

// stopAt ends a command. The caret comes along, so that a breakpoint or an edit lands where the eye is.
func (s *Minion) stopAt(news string, ink ui.Ink) {
	s.config.Code.Show(s.cursor.Place())
	s.arrive(news, ink)
}

func (s *Minion) arrive(news string, ink ui.Ink) {
	s.news, s.newsInk = news, ink
	s.calls = s.cursor.Stack()
	s.chosen = 0
	s.stack.Select(0)
	s.Refresh()
	s.values.refresh()
	s.config.Moved()
}

// Seek goes to a position.
func (s *Minion) Seek(to debug.Position) {
	s.running.Cancel()
	s.cursor.Seek(to)
	s.arrive("", ui.Text)
}

// StepInstruction runs one instruction.
func (s *Minion) StepInstruction() { s.move(s.cursor.Step) }

// StepInstructionBack undoes one instruction.
func (s *Minion) StepInstructionBack() { s.move(s.cursor.StepBack) }

// Step runs a line, and any calls that it makes.
func (s *Minion) Step() { s.step(s.trace.Run, s.cursor.Depth()) }

// StepIn runs to the next line of any function.
func (s *Minion) StepIn() { s.step(s.trace.Run, debug.Innermost) }

// StepOut runs to the next line of a caller.
func (s *Minion) StepOut() { s.step(s.trace.Run, s.cursor.Depth()-1) }

// StepBack undoes a Step.
func (s *Minion) StepBack() { s.step(s.trace.RunBack, s.cursor.Depth()) }

// StepBackIn undoes a StepIn.
func (s *Minion) StepBackIn() { s.step(s.trace.RunBack, debug.Innermost) }

// StepBackOut goes back to the line that made this call.
func (s *Minion) StepBackOut() { s.step(s.trace.RunBack, s.cursor.Depth()-1) }

// step never goes beyond the end of a turn, so it need not wait. Breakpoints on the way stop it, but for mistaken ones.
func (s *Minion) step(find searcher, depth int) {
	if s.Stale() {
		return
	}
	s.running.Cancel()
	breakpoints, _ := minionBreakpoints(s.config.Code.Breakpoints(), s.trace.Lines())
	stops := debug.Stops{Breakpoints: breakpoints, Depth: max(depth, 1)}
	found, _ := find(context.Background(), s.cursor.Position(), stops) // only cancelling fails
	s.Reach(found)
}

// Reach goes to where a run stopped, and says why it did.
func (s *Minion) Reach(found debug.Stop) {
	s.cursor.Seek(found.At)
	if found.Failure != nil {
		s.stopAt("This breakpoint's condition failed: "+found.Failure.Error(), ui.Danger)
	} else {
		s.stopAt(s.explain(found), ui.Text)
	}
}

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
	s.search(s.trace.Run, debug.Breakpoint{Place: s.config.Code.Caret()})
}

type searcher func(context.Context, debug.Position, debug.Stops) (debug.Stop, error)

func (s *Minion) search(find searcher, extra ...debug.Breakpoint) {
	if s.Stale() {
		return
	}
	breakpoints, err := minionBreakpoints(s.config.Code.Breakpoints(), s.trace.Lines())
	if err != nil {
		s.arrive(err.Error(), ui.Danger)
		return
	}
	from, stops := s.cursor.Position(), debug.Stops{Breakpoints: append(extra, breakpoints...), Watched: s.watched}
	ui.Start(&s.running, func(ctx context.Context) (debug.Stop, error) {
		return find(ctx, from, stops)
	}, func(found debug.Stop, _ error) { s.Reach(found) }) // only cancelling fails, and that is not delivered
	s.refreshPanel()
}

func (s *Minion) explain(found debug.Stop) string {
	switch why := found.Reason; {
	case why == debug.AtBreakpoint && found.Breakpoint != s.cursor.Place():
		return fmt.Sprintf("Stopped before this line, since line %d has no instructions of its own.",
			found.Breakpoint.Line)
	case why == debug.AtEnd && s.trace.Later != nil:
		return "That was its last turn with this text. The next tick has the new code."
	case why == debug.AtEnd && s.trace.IsCutShort():
		return noLaterTurnYet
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
