//go:build cgo

package keyboard

import (
	"errors"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// longestTap is how long Alt may be held and still open the menu bar. Any longer, and it was for the window manager.
const longestTap = 500 * time.Millisecond

// A filter takes a window's keys from GLFW, and hands on to Fyne's callbacks those that it does not deliver itself.
type filter struct {
	window    fyne.Window
	fyneKey   glfw.KeyCallback
	fyneChar  glfw.CharCallback
	fyneFocus glfw.FocusCallback

	altGr   bool
	altDown time.Time
	// spent says that the last key moved the keyboard elsewhere, so its character must not follow it there.
	spent bool
}

// Attach filters the keys of a window that has been shown. It belongs to the main goroutine.
func Attach(window fyne.Window) error {
	// Fyne has no accessor for its GLFW window, but makes it the current one while it draws.
	var native *glfw.Window
	if drawable, ok := window.(interface{ RunWithContext(func()) }); ok {
		drawable.RunWithContext(func() { native = glfw.GetCurrentContext() })
	}
	if native == nil {
		return errors.New("the window could not be opened: it needs OpenGL 2.1")
	}
	f := &filter{window: window}
	f.fyneKey = native.SetKeyCallback(f.key)
	f.fyneChar = native.SetCharCallback(f.char)
	f.fyneFocus = native.SetFocusCallback(f.focus)
	return nil
}

func (f *filter) key(native *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
	isAlt := key == glfw.KeyLeftAlt || key == glfw.KeyRightAlt
	isAltGr := f.isAltGr(native, key, scancode, mods)
	if f.altGr {
		mods &^= altGrHolds
	}
	switch {
	case isAltGr:
		f.altGr = action != glfw.Release
	case action == glfw.Release:
		if isAlt && time.Since(f.altDown) > longestTap {
			f.forgetAlt(native, mods)
		}
		f.fyneKey(native, key, scancode, action, mods)
	default:
		if isAlt && action == glfw.Press {
			f.altDown = time.Now()
		}
		focused := f.window.Canvas().Focused()
		if !f.deliver(native, key, scancode, mods) {
			f.fyneKey(native, key, scancode, action, mods)
		}
		types := key >= glfw.KeySpace && key <= glfw.KeyWorld2 && mods&^glfw.ModShift == 0
		f.spent = types && f.window.Canvas().Focused() != focused
	}
}

func isLayoutLatin() bool {
	return symbol(glfw.KeyA, glfw.GetKeyScancode(glfw.KeyA), false, false) != 0
}

// deliver reports false for a key that Fyne should have.
func (f *filter) deliver(native *glfw.Window, key glfw.Key, scancode int, mods glfw.ModifierKey) bool {
	s := stroke{position: rune(key), held: modifiers(mods)}
	switch {
	case key == glfw.KeyKPAdd:
		s.typed = '+'
	case key == glfw.KeyKPSubtract:
		s.typed = '-'
	case key == glfw.KeyKPDivide:
		s.typed = '/'
	case key == glfw.KeySlash && !isLayoutLatin(): // Russian has a full stop here, and Ctrl+. is by position too
		s.typed = 0
	case key > glfw.KeySpace && key <= glfw.KeyWorld2: // the main block, whose codes are US characters
		s.typed = symbol(key, scancode, mods&glfw.ModShift != 0, f.altGr)
	default:
		return false
	}
	f.forgetAlt(native, mods)
	return s.deliver(f.window)
}

// forgetAlt keeps the coming release of Alt from opening the menu bar. Any other key does that, so it releases one
// that nothing uses.
func (f *filter) forgetAlt(native *glfw.Window, mods glfw.ModifierKey) {
	f.fyneKey(native, glfw.KeyPrintScreen, 0, glfw.Release, mods)
}

func (f *filter) char(native *glfw.Window, char rune) {
	if !f.spent {
		f.fyneChar(native, char)
	}
	f.spent = false
}

func (f *filter) focus(native *glfw.Window, focused bool) {
	if !focused { // GLFW is about to release every key that is down
		f.forgetAlt(native, 0)
		f.altGr = false
	}
	f.fyneFocus(native, focused)
}

func modifiers(mods glfw.ModifierKey) (held fyne.KeyModifier) {
	for bit, modifier := range map[glfw.ModifierKey]fyne.KeyModifier{
		glfw.ModShift: fyne.KeyModifierShift, glfw.ModControl: fyne.KeyModifierControl,
		glfw.ModAlt: fyne.KeyModifierAlt, glfw.ModSuper: fyne.KeyModifierSuper,
	} {
		if mods&bit != 0 {
			held |= modifier
		}
	}
	return held
}
