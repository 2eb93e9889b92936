package keyboard

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func TestAKeyIsItsSymbolOrElseItsPosition(t *testing.T) {
	const ctrl, shift = fyne.KeyModifierControl, fyne.KeyModifierShift
	for _, c := range []struct {
		about  string
		stroke stroke
		name   fyne.KeyName
		held   fyne.KeyModifier
	}{
		{"US Ctrl+Shift+P", stroke{'P', 'P', ctrl | shift}, fyne.KeyP, ctrl | shift},
		{"US Ctrl++", stroke{'=', '+', ctrl | shift}, fyne.KeyEqual, ctrl},
		{"Dvorak Z", stroke{'/', 'z', ctrl}, fyne.KeyZ, ctrl},
		{"German Z", stroke{'Y', 'z', 0}, fyne.KeyZ, 0},
		{"German Ctrl+/", stroke{'7', '/', ctrl | shift}, fyne.KeySlash, ctrl},
		{`German Ctrl+\`, stroke{'-', '\\', ctrl}, fyne.KeyBackslash, ctrl},
		{"German Ctrl++", stroke{']', '+', ctrl}, fyne.KeyEqual, ctrl},
		{"German ]", stroke{'9', ']', 0}, fyne.KeyRightBracket, 0},
		{"German ü", stroke{'[', 'ü', 0}, "Ü", 0},
		{"French Ctrl+-", stroke{'6', '-', ctrl}, fyne.KeyMinus, ctrl},
		{"French Ctrl+2", stroke{'2', 'é', ctrl}, fyne.Key2, ctrl},
		{"French Ctrl+2, with Shift", stroke{'2', '2', ctrl | shift}, fyne.Key2, ctrl},
		{"Russian Shift+N", stroke{'N', 0, shift}, fyne.KeyN, shift},
		{"Russian ]", stroke{']', 0, 0}, fyne.KeyRightBracket, 0},
	} {
		if got := c.stroke.chord(); got != (desktop.CustomShortcut{KeyName: c.name, Modifier: c.held}) {
			t.Errorf("%s is %+v", c.about, got)
		}
	}
}
