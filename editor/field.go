package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A field is a one-line entry inside the editor. The window, then its owner, then the editor see its keys first.
type field struct {
	widget.Entry
	editor *Editor
	press  func(chord) bool
	// onFocus is told when the field gains or loses the keyboard, with the window or alone.
	onFocus func(focused bool)
}

func newField(e *Editor, placeholder string, press func(chord) bool) *field {
	f := &field{editor: e, press: press, onFocus: func(bool) {}}
	f.PlaceHolder, f.Scroll = placeholder, fyne.ScrollHorizontalOnly
	f.ExtendBaseWidget(f)
	return f
}

// take gives the field the keyboard, with its text selected.
func (f *field) take() {
	f.editor.focus(f)
	f.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (f *field) handled(c chord) bool { return f.press(c) || f.editor.pressMenuKey(c, true) }

// TypedKey implements fyne.Focusable.
func (f *field) TypedKey(event *fyne.KeyEvent) {
	if !f.editor.windowTookKey(event) && !f.handled(f.editor.chordOfKey(event)) && event.Name != fyne.KeyTab {
		f.Entry.TypedKey(event)
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (f *field) TypedShortcut(shortcut fyne.Shortcut) {
	if !f.handled(chordOfShortcut(shortcut)) {
		f.Entry.TypedShortcut(shortcut)
	}
}

// AcceptsTab implements fyne.Tabbable.
func (*field) AcceptsTab() bool { return true }

// FocusLost implements fyne.Focusable.
func (f *field) FocusLost() {
	f.Entry.FocusLost()
	f.onFocus(false)
}

// FocusGained implements fyne.Focusable.
func (f *field) FocusGained() {
	f.Entry.FocusGained()
	f.onFocus(true)
}
