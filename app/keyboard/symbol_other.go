//go:build cgo && (!linux || wayland)

package keyboard

import (
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// symbol is what a key types when it is pressed alone, which is all that GLFW knows, or 0 if that is not in Latin-1.
func symbol(key glfw.Key, scancode int, _, _ bool) rune {
	if found, _ := utf8.DecodeRuneInString(glfw.GetKeyName(key, scancode)); found <= unicode.MaxLatin1 {
		return found
	}
	return 0
}

// isAltGr is false, since these systems report AltGr as Alt.
func isAltGr(int) bool { return false }
