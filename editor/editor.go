// Package editor is the code widget. Make an [Editor] with [New], and Close it when its tab closes.
//
// The text is a language.Document: a buffer.Buffer that knows its language. The Editor joins it to these parts:
//
//	viewport   which lines and columns are in view, and where each is on screen; wrapping breaks long lines
//	caret      blinking, and where a key moves the cursor
//	checker    finds problems in the background
//	codeView   draws the visible lines and takes the mouse; gutter and scrollbar lie beside it
//	assistant  completion and hints; tooltip explains what the pointer rests on
//	finder     the find bar; picker goes to a line or symbol
//
// [NewViewer] and [NewComparison] make editors for looking only.
// An [Assembly] stands beside the editor of a minion's Lua, and shows what that compiles to.
//
// Whatever changes the document must end in Editor.sync, which redraws and calls the callbacks. The helpers edit, move
// and jump do so. [Menu] lists the commands for the window's Edit menu, with their keys.
//
// An Editor belongs to the main goroutine. Its exported methods count lines and columns from 1, and everything inside
// counts from 0.
package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"grimoire/assets/source"
	"grimoire/editor/buffer"
	"grimoire/editor/language"
	"grimoire/editor/ui"
)

// Config describes a new editor. Its zero value is an empty, plain text.
type Config struct {
	Language language.Language
	// Text has "\n" line ends.
	Text     string
	ReadOnly bool
}

// An Editor shows and edits one text. Lines and columns in its methods count from 1.
type Editor struct {
	widget.BaseWidget

	// OnChanged, OnCursor and OnBreakpoints follow every change, whether the
	// user made it or a method. OnProblems follows every check.
	OnChanged, OnCursor, OnBreakpoints func()
	OnProblems                         func(source.Diagnostics)
	// OnHistory follows Undo and Redo.
	OnHistory func()
	// OnEditBreakpoint is called for a secondary tap in the gutter, on a line with or without a breakpoint.
	OnEditBreakpoint func(line int)
	// OnOpen is asked to show a definition that lies in another file.
	OnOpen func(source.Place)
	// OnDefinition is asked to go to a definition that the text alone does not settle.
	// It returns true if it did.
	OnDefinition func() bool
	// OnRename and OnUses are asked to rename the name at the caret, and to list its uses.
	OnRename, OnUses func()
	// OnKey is asked first about every key that is not a shortcut, and returns true if it handled it.
	OnKey func(*fyne.KeyEvent) bool
	// ValueOf, unless nil, is asked what a name such as me.x holds when the pointer rests on it.
	ValueOf func(expression string) (string, bool)
	// MenuItems adds to the menu that a secondary tap on the text opens.
	MenuItems func() []*fyne.MenuItem

	document *language.Document
	readOnly bool
	// isListing marks the editor of an Assembly, whose gutter has no numbers and no breakpoints.
	isListing bool
	// isViewer marks one that has no breakpoints either, and compared is set if it shows two texts together.
	isViewer bool
	compared comparison
	// modifiers returns the keys held, which a key event does not carry.
	modifiers func() fyne.KeyModifier
	reported  report

	view       viewport
	caret      caret
	checker    checker
	marks      debugMarks
	notes      annotations
	code       *codeView
	gutter     *gutter
	scrollbars [2]*scrollbar
	finder     *finder
	picker     *picker
	assistant  *assistant
	tooltip    *tooltip
	backdrop   *layer

	// copiedLine is the clipboard's text if that came from copying with nothing selected.
	copiedLine string
}

// A report is what the callbacks have been told.
type report struct {
	version   int
	selection buffer.Selection
	marks     []buffer.Mark
}

// New returns an unmodified editor with the cursor at the start.
func New(config Config) *Editor {
	if config.Language == nil {
		config.Language = language.Plain()
	}
	e := &Editor{
		document:  language.NewDocument(config.Text, config.Language),
		readOnly:  config.ReadOnly,
		modifiers: ui.Modifiers,
		backdrop:  newLayer(),
	}
	e.ExtendBaseWidget(e)
	e.view.document = e.document
	e.caret.redraw = e.redraw
	e.checker = checker{document: e.document, onChecked: func(problems source.Diagnostics) {
		notify(true, e.notes.onAnalysis)
		e.redraw()
		if e.OnProblems != nil {
			e.OnProblems(problems)
		}
	}}
	e.code = newCodeView(e)
	e.gutter = newGutter(e)
	e.scrollbars = [2]*scrollbar{newScrollbar(e, &e.view.lines), newScrollbar(e, &e.view.columns)}
	e.finder = newFinder(e)
	e.picker = newPicker(e)
	e.assistant = newAssistant(e)
	e.tooltip = newTooltip(e)
	e.document.Watch(e.view.follow)
	e.document.Watch(e.checker.follow)
	e.document.Watch(e.marks.follow)
	e.document.Watch(e.notes.follow)
	e.checker.firstCheck(len(config.Text))
	return e
}

// Text returns the whole text.
func (e *Editor) Text() string { return e.document.Text() }

// Holds reports whether the editor's text is a given one.
func (e *Editor) Holds(text string) bool { return e.document.Holds(text) }

// SelectedText returns the text of the selection.
func (e *Editor) SelectedText() string { return e.document.Slice(e.document.Selected()) }

// Sought is what a search starts with: the selection if it is within a line, or else the word at the caret.
func (e *Editor) Sought() string {
	r := e.document.Selected()
	if r.Empty() {
		r = e.document.WordAt(r.Start)
	}
	if r.Start.Line != r.End.Line {
		return ""
	}
	return e.document.Slice(r)
}

// WordAtCaret returns the word that the caret touches, and where that starts in Text.
func (e *Editor) WordAtCaret() (word string, offset int) {
	r := e.document.WordAt(e.document.Caret())
	return e.document.Slice(r), len(e.document.Slice(buffer.Range{End: r.Start}))
}

// Reload changes the text as one undo step, even if it is read-only. The cursor,
// the view and the breakpoints stay with their lines. It does not mark the text saved.
func (e *Editor) Reload(text string) {
	e.assistant.dismiss()
	row := float64(e.view.rowOf(e.document.Caret())) - e.view.lines.start
	e.document.Reload(text)
	if row >= 0 && row < e.view.lines.shown {
		e.view.lines.start = float64(e.view.rowOf(e.document.Caret())) - row
	}
	e.sync()
}

// Modified reports whether the text differs from the one last marked saved.
func (e *Editor) Modified() bool { return e.document.Modified() }

// MarkSaved makes the present text the saved one.
func (e *Editor) MarkSaved() { e.document.MarkSaved() }

// SetLanguage changes the language.
func (e *Editor) SetLanguage(l language.Language) {
	e.document.SetLanguage(l)
	e.assistant.dismiss()
	e.checker.firstCheck(len(e.Text()))
	e.redraw()
}

// SetReadOnly keeps the user from changing the text, or lets them again.
func (e *Editor) SetReadOnly(readOnly bool) {
	e.readOnly = readOnly
	e.assistant.dismiss()
	e.Refresh()
}

// Close stops the timers and the background check. No callback is called unprompted afterwards.
func (e *Editor) Close() {
	e.checker.stop()
	e.caret.timer.Stop()
	e.tooltip.dismiss()
	e.code.stopSelecting()
}

// Cursor returns the caret's line, and its column in characters.
func (e *Editor) Cursor() (line, column int) { return e.document.Place(e.document.Caret()) }

// GoTo puts the caret as near to a line and column as the text allows, and scrolls there.
func (e *Editor) GoTo(line, column int) { e.Select(line, column, 0) }

// Select selects some characters from a line and column, and scrolls there.
func (e *Editor) Select(line, column, length int) {
	e.jump(buffer.Range{Start: e.document.Locate(line, column), End: e.document.Locate(line, column+length)})
}

// Focus gives the editor the keyboard.
func (e *Editor) Focus() { ui.Focus(e) }

// move runs something that moves the caret, and scrolls just enough to show it.
func (e *Editor) move(action func()) {
	action()
	e.assistant.follow()
	e.view.wanted = &target{at: e.document.Caret()}
	e.sync()
}

// edit is move for something that changes the text.
func (e *Editor) edit(action func()) {
	if !e.readOnly {
		e.move(action)
	}
}

// jump selects a range that may be far away.
func (e *Editor) jump(r buffer.Range) {
	e.assistant.dismiss()
	e.document.Select(r.Start, r.End)
	e.view.wanted = &target{at: r.End, centred: true}
	e.sync()
}

// sync brings the screen and the callbacks up to date with the document.
func (e *Editor) sync() {
	before := e.reported
	e.reported = report{e.document.Version(), e.document.Selection(), e.document.Marks()}
	changed := e.reported.version != before.version
	moved := e.reported.selection != before.selection
	marked := !slices.Equal(e.reported.marks, before.marks)
	if changed {
		e.view.widest = 0
		e.code.pointer.link = buffer.Range{}
		e.finder.search()
		e.checker.checkSoon()
	}
	if changed || moved {
		e.tooltip.dismiss()
		e.caret.wake()
	}
	e.redraw()
	notify(changed, e.OnChanged)
	notify(moved, e.notes.onCaret)
	notify(moved, e.OnCursor)
	notify(marked, e.OnBreakpoints)
}

func notify(happened bool, callback func()) {
	if happened && callback != nil {
		callback()
	}
}
