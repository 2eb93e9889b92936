package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// CanvasOf returns the canvas that shows an object, or nil if there is no window. Fyne learns of an object only when
// it first draws it, and input can come sooner, so until then the newest window is taken to be the one.
func CanvasOf(object fyne.CanvasObject) fyne.Canvas {
	driver := fyne.CurrentApp().Driver()
	if c := driver.CanvasForObject(object); c != nil {
		return c
	}
	if windows := driver.AllWindows(); len(windows) > 0 {
		return windows[len(windows)-1].Canvas()
	}
	return nil
}

// Focus gives a widget the keyboard at once, so that the very next key reaches it.
func Focus(target interface {
	fyne.CanvasObject
	fyne.Focusable
}) {
	if c := CanvasOf(target); c != nil {
		c.Focus(target)
	}
}

// releaseKeyboard takes the keyboard from whatever has it, so that keys go to the window.
// Fyne leaves it where it was when a focusable widget is tapped.
func releaseKeyboard(tapped fyne.CanvasObject) {
	if c := CanvasOf(tapped); c != nil {
		c.Unfocus()
	}
}

// PositionOf returns where an object is on its canvas.
func PositionOf(object fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
}

// PassKey gives the window a key that the focused widget has no use for.
func PassKey(from fyne.CanvasObject, key *fyne.KeyEvent) {
	if c := CanvasOf(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(key)
	}
}

// IsReturn reports whether a key is either of the two that confirm.
func IsReturn(key *fyne.KeyEvent) bool {
	return key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter
}

// IsFunctionKey reports whether a key is F1 to F12.
func IsFunctionKey(key *fyne.KeyEvent) bool {
	return len(key.Name) > 1 && key.Name[0] == 'F' && key.Name[1] >= '1' && key.Name[1] <= '9'
}

// Modifiers returns the modifier keys that are down. Fyne reports Shift+F10 as plain F10.
func Modifiers() fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}
