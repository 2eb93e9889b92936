package editor

import (
	"fyne.io/fyne/v2"

	"grimoire/assets/source"
	"grimoire/editor/buffer"
	"grimoire/editor/language"
	"grimoire/editor/ui"
)

// passedToField gives a command to the find bar or picker if one has the
// keyboard, since a menu's shortcuts reach the editor even then.
func (e *Editor) passedToField(command fyne.Shortcut) bool {
	c := ui.CanvasOf(e)
	if c == nil {
		return false
	}
	f, _ := c.Focused().(*ui.Field)
	if f == e.finder.wanted || f == e.finder.replacement || f == e.picker.field {
		f.Entry.TypedShortcut(command)
		return true
	}
	return false
}

// editing turns an edit of a document into a command of its editor.
func editing(edit func(*language.Document)) func(*Editor) {
	return func(e *Editor) { e.command(func() { edit(e.document) }) }
}

// command makes an edit that is not typing, and so closes the completions first.
func (e *Editor) command(action func()) {
	e.assistant.dismiss()
	e.edit(action)
}

// Undo takes back the last step.
func (e *Editor) Undo() {
	if !e.passedToField(&fyne.ShortcutUndo{}) {
		e.command(e.document.Undo)
		notify(true, e.OnHistory)
	}
}

// Redo repeats the step last undone.
func (e *Editor) Redo() {
	if !e.passedToField(&fyne.ShortcutRedo{}) {
		e.command(e.document.Redo)
		notify(true, e.OnHistory)
	}
}

func clipboard() fyne.Clipboard { return fyne.CurrentApp().Clipboard() }

// Copy puts the selection on the clipboard, or else the caret's line.
func (e *Editor) Copy() {
	if e.passedToField(&fyne.ShortcutCopy{Clipboard: clipboard()}) {
		return
	}
	text := e.SelectedText()
	e.copiedLine = ""
	if text == "" {
		text = e.document.Line(e.document.Caret().Line) + "\n"
		e.copiedLine = text
	}
	clipboard().SetContent(text)
}

// Cut is Copy, and deletes what it copied.
func (e *Editor) Cut() {
	if e.passedToField(&fyne.ShortcutCut{Clipboard: clipboard()}) {
		return
	}
	e.Copy()
	if e.document.Selected().Empty() {
		e.command(e.document.DeleteLines)
	} else {
		e.command(func() { e.document.Insert("") })
	}
}

// Paste puts the clipboard's text in place of the selection. A line that was copied whole goes above the caret's.
func (e *Editor) Paste() {
	if e.passedToField(&fyne.ShortcutPaste{Clipboard: clipboard()}) {
		return
	}
	switch text := source.Decode([]byte(clipboard().Content())); {
	case text == "":
	case text == e.copiedLine && e.document.Selected().Empty():
		e.command(func() { e.document.Replace(buffer.Span(e.document.Caret().Line, 0, 0), text) })
	default:
		e.command(func() { e.document.Insert(text) })
	}
}

// SelectAll selects the whole text.
func (e *Editor) SelectAll() {
	if !e.passedToField(&fyne.ShortcutSelectAll{}) {
		e.assistant.dismiss()
		e.document.Select(buffer.Position{}, e.document.End())
		e.sync()
	}
}

// selectLines widens the selection to whole lines, or by one more.
func (e *Editor) selectLines() {
	e.move(func() {
		selected := e.document.Selected()
		lines := e.document.WholeLines(selected.Start.Line, selected.End.Line)
		e.document.Select(lines.Start, lines.End)
	})
}

// goToDefinition goes to where the name at the caret is defined.
func (e *Editor) goToDefinition() {
	e.checker.findSymbols()
	symbol := e.document.SymbolAt(e.document.Caret())
	isSure := symbol != nil && (symbol.IsLocal() || symbol.Elsewhere.File != "")
	if !isSure && e.OnDefinition != nil && e.OnDefinition() {
		return
	}
	switch {
	case symbol == nil:
	case symbol.Elsewhere.File != "" && e.OnOpen != nil:
		e.OnOpen(symbol.Elsewhere)
	default:
		e.jump(buffer.Range{Start: symbol.At, End: symbol.At})
	}
}
