package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A Field is a one-line entry that leaves the window its function keys and Escape.
type Field struct {
	widget.Entry
	// OnKey is asked first about each key, and returns true if it used it.
	OnKey func(*fyne.KeyEvent) bool
	// OnShortcut is the same for shortcuts.
	OnShortcut func(fyne.Shortcut) bool
	// OnFocus and OnBlur are called when it gains and loses the keyboard, with the window or alone.
	OnFocus, OnBlur func()
	// TakesTab gives Tab to OnKey, instead of moving the focus.
	TakesTab bool
}

// NewField returns a field that holds a text, or shows a hint while it is empty.
func NewField(text, hint string) *Field {
	f := &Field{}
	f.Text = text
	f.PlaceHolder = hint
	f.Scroll = fyne.ScrollHorizontalOnly
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	return f
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(key *fyne.KeyEvent) {
	switch {
	case f.OnKey != nil && f.OnKey(key):
	case IsFunctionKey(key) || key.Name == fyne.KeyEscape:
		PassKey(f, key)
	default:
		f.Entry.TypedKey(key)
	}
}

// FocusGained implements fyne.Focusable.
func (f *Field) FocusGained() {
	f.Entry.FocusGained()
	if f.OnFocus != nil {
		f.OnFocus()
	}
}

// FocusLost implements fyne.Focusable.
func (f *Field) FocusLost() {
	f.Entry.FocusLost()
	if f.OnBlur != nil {
		f.OnBlur()
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	if f.OnShortcut == nil || !f.OnShortcut(shortcut) {
		f.Entry.TypedShortcut(shortcut)
	}
}

// AcceptsTab implements fyne.Tabbable.
func (f *Field) AcceptsTab() bool { return f.TakesTab }

// Edit gives the field the keyboard, with all its text selected.
func (f *Field) Edit() {
	Focus(f)
	f.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}
