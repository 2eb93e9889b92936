package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// CanvasOf returns the canvas that shows an object, or nil if none has yet.
func CanvasOf(object fyne.CanvasObject) fyne.Canvas {
	return fyne.CurrentApp().Driver().CanvasForObject(object)
}

// OrWindow replaces a nil canvas with the window's. Input can reach a page before it is first drawn, and so before CanvasOf knows of it.
func OrWindow(c fyne.Canvas) fyne.Canvas {
	if c != nil {
		return c
	}
	windows := fyne.CurrentApp().Driver().AllWindows()
	return windows[len(windows)-1].Canvas()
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
