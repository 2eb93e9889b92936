package editor

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"grimoire/assets/wording"
	"grimoire/editor/buffer"
	"grimoire/editor/language"
	"grimoire/editor/ui"
	"grimoire/vm"
)

// restDelay keeps a pointer that only passes over one side from scrolling the other.
const restDelay = 200 * time.Millisecond

// An Assembly is the pane that shows what an editor's Lua compiles to. It puts gas beside the lines of both, and
// lights at each side what belongs to the line under the pointer, or the caret, at the other.
//
// It follows the source as that is typed, unless [Assembly.Show] holds it to a program.
type Assembly struct {
	Content fyne.CanvasObject
	// Editor holds the instructions, and is read-only. Its lines are those of the program's statements.
	Editor *Editor

	source  *Editor
	listing *language.Listing
	// held is the program that Show was given, and heldFile the source's name in it.
	held     *vm.Program
	heldFile string
	summary  *ui.Label
	// leader is the side whose caret moved last.
	leader *Editor
	rest   ui.Timer
}

// NewAssembly joins a pane to an editor, with some buttons in its heading. Close it when it is no longer wanted.
func NewAssembly(source *Editor, buttons ...fyne.CanvasObject) *Assembly {
	a := &Assembly{
		Editor: New(Config{ReadOnly: true}), source: source, leader: source,
		summary: ui.NewLine("", ui.Style{Ink: ui.Muted, Size: -1}),
	}
	a.Editor.checker.stop()
	a.Editor.isListing = true
	heading := ui.Row(8, slices.Concat(
		[]fyne.CanvasObject{ui.NewLabel("ASSEMBLY", ui.Caption), ui.Grow(a.summary)}, buttons)...)
	a.Content = ui.Column(0, ui.On(ui.Panel, ui.Pad(8, 0, heading)), ui.Rule(), ui.Grow(a.Editor))
	for _, e := range []*Editor{source, a.Editor} {
		e.notes.costs = map[int]language.Cost{}
		e.notes.onCaret = func() { a.followCaret(e) }
		e.notes.onPointer = func() { a.followPointer(e) }
	}
	source.notes.onAnalysis = a.followSource
	a.followSource()
	return a
}

// Close takes the gas and the lights out of the source.
func (a *Assembly) Close() {
	a.rest.Stop()
	a.Editor.Close()
	a.source.notes = annotations{}
	a.source.redraw()
}

// Program is the one that is shown, or nil.
func (a *Assembly) Program() *vm.Program {
	if a.listing == nil {
		return nil
	}
	return a.listing.Program
}

// Stale reports whether what is shown came of another text than the source's, as last checked.
func (a *Assembly) Stale() bool { return a.source.notes.stale }

// Show holds the pane to a compiled program, in which the source is a file of some name. Nil lets it follow the source
// again. Giving the same again costs nothing.
func (a *Assembly) Show(program *vm.Program, file string) {
	if program == a.held && file == a.heldFile {
		return
	}
	a.held, a.heldFile = program, file
	a.Editor.SetExecution(0, false)
	if program == nil {
		a.followSource()
		return
	}
	listing := language.NewListing(program, file)
	if file == program.File && !a.source.Holds(buffer.New(program.Source).Text()) {
		listing.SourceCosts = map[int]language.Cost{} // its lines are not these
	}
	a.list(listing)
}

// SetExecution marks the instruction about to run, or the one that faulted, and scrolls to it. An index that the
// program does not have, such as -1, clears the mark.
func (a *Assembly) SetExecution(instruction int, fault bool) {
	line := 0
	if program := a.Program(); program != nil && instruction >= 0 && instruction < len(program.Statements) {
		line = program.Statements[instruction].Line
	}
	a.Editor.SetExecution(line, fault)
}

// followSource takes the source's latest listing, or dims the last while there is none.
func (a *Assembly) followSource() {
	switch listing := a.source.document.Analysis().Listing; {
	case a.held != nil:
	case listing != nil:
		a.list(listing)
	case a.source.Problems().Err() == nil:
	case a.listing == nil:
		a.summary.Set("Mend the error to see it", ui.Caution)
	default:
		a.summary.Set("From before the error", ui.Caution)
		a.setStale(true)
	}
}

func (a *Assembly) list(listing *language.Listing) {
	isFirst := a.listing == nil
	a.listing = listing
	a.source.notes.costs = listing.SourceCosts
	a.Editor.notes.costs = listing.Costs
	a.Editor.replaceDocument(listing.Document)
	summary := wording.Count(len(listing.Program.Statements), "instruction")
	if listing.File != listing.Program.File {
		summary = "of " + listing.Program.File
	}
	a.summary.Set(summary, ui.Muted)
	if isFirst && len(listing.Program.Statements) > 0 { // the names at the top are of less interest
		a.Editor.view.lines.start = float64(max(listing.Program.Statements[0].Line-2, 0))
	}
	a.setStale(false)
	a.light(a.leader, a.leader.document.Caret().Line)
	if a.leader == a.source {
		a.Editor.revealLit()
	}
}

func (a *Assembly) setStale(stale bool) {
	for _, e := range []*Editor{a.source, a.Editor} {
		e.notes.stale = stale
		e.redraw()
	}
}

func (a *Assembly) followCaret(e *Editor) {
	a.rest.Stop()
	a.leader = e
	a.light(e, e.document.Caret().Line)
	a.opposite(e).revealLit()
}

func (a *Assembly) followPointer(e *Editor) {
	a.rest.Stop()
	if e.notes.pointed == 0 {
		a.light(a.leader, a.leader.document.Caret().Line)
		return
	}
	a.light(e, e.notes.pointed-1)
	a.rest.Restart(restDelay, a.opposite(e).revealLit)
}

func (a *Assembly) opposite(e *Editor) *Editor {
	if e == a.source {
		return a.Editor
	}
	return a.source
}

// light marks a line of one side, and what belongs to it at the other.
func (a *Assembly) light(from *Editor, line int) {
	var compiled, instructions []int
	cost, hasCost := a.source.notes.costs[line]
	switch {
	case a.listing == nil:
	case from == a.Editor:
		compiled = a.listing.Sources[line]
		if len(compiled) > 0 {
			instructions = a.listing.Assembly[compiled[0]]
		}
	case hasCost:
		compiled, instructions = []int{cost.Line}, a.listing.Assembly[cost.Line]
	}
	a.source.setLit(a.source.notes.present(compiled))
	a.Editor.setLit(instructions)
}

func (e *Editor) setLit(lines []int) {
	if !slices.Equal(lines, e.notes.lit) {
		e.notes.lit = lines
		e.redraw()
	}
}

// revealLit scrolls to the first lit line, unless that is in view, or the debugger has stopped at one of them.
func (e *Editor) revealLit() {
	lit := e.notes.lit
	if len(lit) == 0 || e.marks.executing && slices.Contains(lit, e.marks.execution) {
		return
	}
	v := &e.view
	if first := float64(lit[0]); first < v.lines.start || first+3 > v.lines.start+v.lines.shown {
		v.lines.start = first - float64(int(v.lines.shown/4))
		e.tooltip.dismiss()
		e.redraw()
	}
}

// replaceDocument shows another text, with the caret on the same line. There is nothing to undo afterwards.
func (e *Editor) replaceDocument(d *language.Document) {
	d.MoveTo(buffer.Position{Line: e.document.Caret().Line})
	e.document = d
	e.view.document = d
	e.checker.document = d
	e.reported = report{d.Version(), d.Selection(), d.Marks()}
	e.view.widest = 0
	e.tooltip.dismiss()
	e.finder.search()
}

// File is the source's name in the program that is shown.
func (a *Assembly) File() string {
	if a.listing == nil {
		return ""
	}
	return a.listing.File
}
