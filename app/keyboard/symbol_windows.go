//go:build cgo

package keyboard

import (
	"unicode"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grimoire/assets/win32"
)

// altGrHolds is what the system says is held while AltGr is.
const altGrHolds = glfw.ModControl | glfw.ModAlt

// symbol is what a key types, or 0 if that is not in Latin-1. GLFW knows it only for a key pressed alone.
func symbol(_ glfw.Key, scancode int, shift, altGr bool) rune {
	if found := win32.Typed(scancode, shift, altGr); found <= unicode.MaxLatin1 {
		return found
	}
	return 0
}

// isAltGr knows it by the Ctrl that Windows adds to the right Alt, where that is AltGr. GLFW hides that Ctrl's press.
func (f *filter) isAltGr(native *glfw.Window, key glfw.Key, _ int, mods glfw.ModifierKey) bool {
	addsControl := mods&glfw.ModControl != 0 && native.GetKey(glfw.KeyLeftControl) != glfw.Press &&
		native.GetKey(glfw.KeyRightControl) != glfw.Press
	return key == glfw.KeyRightAlt && (f.altGr || addsControl)
}
