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
	// OnFocus hears that it has been given the keyboard.
	OnFocus func()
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
