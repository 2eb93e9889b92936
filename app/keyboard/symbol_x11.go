//go:build cgo && linux && !wayland

package keyboard

/*
#cgo LDFLAGS: -lX11
#include <X11/XKBlib.h>
#include <X11/keysym.h>

// lookup returns what a key means in the layout in use.
static KeySym lookup(Display *display, KeyCode code, int shift, int altGr) {
	XkbStateRec state = {0};
	XkbGetState(display, XkbUseCoreKbd, &state);
	unsigned int held = shift ? ShiftMask : 0, consumed;
	if (altGr) {
		held |= XkbKeysymToModifiers(display, XK_ISO_Level3_Shift);
	}
	KeySym found = NoSymbol;
	XkbLookupKeySym(display, code, XkbBuildCoreState(held, state.group), &consumed, &found);
	return found;
}
*/
import "C"

import (
	"unicode"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// altGrHolds is what the system says is held while AltGr is.
const altGrHolds = 0

func keysym(scancode int, shift, altGr bool) C.KeySym {
	var cShift, cAltGr C.int
	if shift {
		cShift = 1
	}
	if altGr {
		cAltGr = 1
	}
	display := (*C.Display)(unsafe.Pointer(glfw.GetX11Display()))
	return C.lookup(display, C.KeyCode(scancode), cShift, cAltGr)
}

// symbol is what a key types, or 0 if that is not in Latin-1. GLFW knows it only for a key pressed alone.
func symbol(_ glfw.Key, scancode int, shift, altGr bool) rune {
	if found := keysym(scancode, shift, altGr); found <= unicode.MaxLatin1 { // these are their own code points
		return rune(found)
	}
	return 0
}

func (*filter) isAltGr(_ *glfw.Window, _ glfw.Key, scancode int, _ glfw.ModifierKey) bool {
	return keysym(scancode, false, false) == C.XK_ISO_Level3_Shift
}
