package editor

import "grimoire/editor/buffer"

// ReadOnly reports whether the user is kept from changing the text.
func (e *Editor) ReadOnly() bool { return e.readOnly }

// Adjust is an edit to other text, for a control outside the editor. The caret and the view stay.
// All such edits until EndAdjusting are undone together.
func (e *Editor) Adjust(text string) {
	if e.readOnly {
		return
	}
	e.assistant.dismiss()
	e.document.Group(buffer.Adjusting, func() { e.document.Reload(text) })
	e.sync()
}

// EndAdjusting makes the next adjustment an undo step of its own.
func (e *Editor) EndAdjusting() { e.document.EndStep() }

// CancelAdjusting undoes the adjustments under way, if there are any.
func (e *Editor) CancelAdjusting() {
	if e.document.InRun(buffer.Adjusting) {
		e.document.Undo()
		e.sync()
	}
}
