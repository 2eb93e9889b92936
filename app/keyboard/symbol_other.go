//go:build cgo && !windows && (!linux || wayland)

package keyboard

import (
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// altGrHolds is what the system says is held while AltGr is.
const altGrHolds = 0

// symbol is what a key types when it is pressed alone, which is all that GLFW knows, or 0 if that is not in Latin-1.
func symbol(key glfw.Key, scancode int, _, _ bool) rune {
	if found, _ := utf8.DecodeRuneInString(glfw.GetKeyName(key, scancode)); found <= unicode.MaxLatin1 {
		return found
	}
	return 0
}

// isAltGr is false, since these systems report AltGr as Alt.
func (*filter) isAltGr(*glfw.Window, glfw.Key, int, glfw.ModifierKey) bool { return false }
