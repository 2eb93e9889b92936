package editor

import (
	"slices"

	"grimoire/editor/buffer"
	"grimoire/editor/ui"
)

// A Breakpoint stops a debugger at a line, if its condition is empty or holds.
type Breakpoint struct {
	Line      int
	Condition string
}

// debugMarks is what a debugger shows in the text. Its lines count from 0, and follow the edits.
type debugMarks struct {
	executing, fault bool
	execution        int
	gas              map[int]int
	mostGas          int
}

func (m *debugMarks) follow(change buffer.Change) {
	if change.NewEnd.Line == change.Old.End.Line {
		return
	}
	shift := func(line int) int { return change.Shift(buffer.Position{Line: line}).Line }
	m.execution = shift(m.execution)
	if m.gas != nil {
		shifted := make(map[int]int, len(m.gas))
		for line, gas := range m.gas {
			shifted[shift(line)] = max(shifted[shift(line)], gas)
		}
		m.gas = shifted
	}
}

// Breakpoints returns the breakpoints in order of line.
func (e *Editor) Breakpoints() []Breakpoint {
	var breakpoints []Breakpoint
	for _, mark := range e.document.Marks() {
		breakpoints = append(breakpoints, Breakpoint{mark.Line + 1, mark.Note})
	}
	return breakpoints
}

// SetBreakpoints replaces the breakpoints, leaving out those on lines that do not exist.
func (e *Editor) SetBreakpoints(breakpoints []Breakpoint) {
	marks := make([]buffer.Mark, len(breakpoints))
	for i, b := range breakpoints {
		marks[i] = buffer.Mark{Line: b.Line - 1, Note: b.Condition}
	}
	e.document.SetMarks(marks)
	e.sync()
}

// ToggleBreakpoint removes a line's breakpoint, or sets one if it has none.
func (e *Editor) ToggleBreakpoint(line int) {
	all := e.Breakpoints()
	others := slices.DeleteFunc(all, func(b Breakpoint) bool { return b.Line == line })
	if len(others) == len(all) {
		others = append(others, Breakpoint{Line: line})
	}
	e.SetBreakpoints(others)
}

// SetExecution marks the line about to run, or the one that faulted, and scrolls to it. Line 0 clears the mark.
func (e *Editor) SetExecution(line int, fault bool) {
	at := e.document.Locate(line, 1)
	e.marks.executing = line > 0
	e.marks.execution = at.Line
	e.marks.fault = fault
	if line > 0 {
		e.view.wanted = &target{at: at, centred: true}
	}
	e.redraw()
}

// SetProfile shows the gas that each line has used in the gutter. Nil hides it.
func (e *Editor) SetProfile(gasByLine map[int]int) {
	e.marks.gas, e.marks.mostGas = nil, 0
	if gasByLine != nil {
		e.marks.gas = make(map[int]int, len(gasByLine))
	}
	for line, gas := range gasByLine {
		e.marks.gas[line-1] = gas
		e.marks.mostGas = max(e.marks.mostGas, gas)
	}
	e.redraw()
}

// washLines tints the caret's line and the debugger's across a layer.
func (m *debugMarks) washLines(s *layer, v *viewport) {
	wash := func(line int, ink ui.Ink) { s.Fill(v.lineBox(line, s.Size().Width), ink, 0) }
	if v.document.Selected().Empty() {
		wash(v.document.Caret().Line, ui.CurrentLine)
	}
	if m.executing && m.fault {
		wash(m.execution, ui.DangerWash)
	} else if m.executing {
		wash(m.execution, ui.GoldWash)
	}
}
