// Package keyboard stands between the window system and Fyne, and mends what Fyne 2.7.1 makes of keys:
//
//   - It names a key by the symbol typed, on any layout, and by its position where that symbol is not Latin.
//   - The Alt of Alt+Tab, of a drag with Alt, or AltGr does not open the menu bar.
//   - The letter that opens a prompt is not typed into it.
//
// Call Attach once the window is shown.
package keyboard

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// A stroke is one press of a key that types something.
type stroke struct {
	// position is what the key types on a US layout, in upper case.
	position rune
	// typed is what it types here, with Shift and AltGr as they are held. It is 0 if that is not in Latin-1.
	typed rune
	held  fyne.KeyModifier
}

// commandSymbols are those that a command may have for its key. Plus counts as the equals sign.
const commandSymbols = `[]\/-=+,.`

func isLetter(r rune) bool { return r <= unicode.MaxASCII && unicode.IsLetter(r) }

// chord is the key that a stroke stands for. A Shift that was needed to type a symbol is no part of it.
func (s stroke) chord() desktop.CustomShortcut {
	name, held := unicode.ToUpper(s.typed), s.held
	switch {
	case isLetter(s.typed):
	case unicode.IsDigit(s.typed) || strings.ContainsRune(commandSymbols, s.typed):
		held &^= fyne.KeyModifierShift
	case s.typed == 0 || unicode.IsDigit(s.position): // the French top row has its digits on Shift
		name = s.position
	}
	if name == '+' {
		name = '='
	}
	return desktop.CustomShortcut{KeyName: fyne.KeyName(name), Modifier: held}
}

// deliver gives a stroke to whatever it is for. It reports false for a shortcut that Fyne should have instead.
func (s stroke) deliver(window fyne.Window) bool {
	chord, canvas := s.chord(), window.Canvas()
	if s.held&^fyne.KeyModifierShift == 0 {
		typeKey(canvas, &fyne.KeyEvent{Name: chord.KeyName})
		return true
	}
	item := findItem(window.MainMenu(), chord)
	if item == nil && !isLetter(s.typed) { // if its symbol is no shortcut, go by the key's position
		item = findItem(window.MainMenu(), desktop.CustomShortcut{KeyName: fyne.KeyName(s.position), Modifier: s.held})
	}
	if item != nil {
		item.Action()
		return true
	}
	// Fyne finds a letter by its position with Ctrl, but not with Alt.
	if focused, ok := canvas.Focused().(fyne.Shortcutable); ok && s.held == fyne.KeyModifierAlt {
		focused.TypedShortcut(&chord)
		return true
	}
	return false
}

func typeKey(canvas fyne.Canvas, event *fyne.KeyEvent) {
	if focused := canvas.Focused(); focused != nil {
		focused.TypedKey(event)
	} else if typed := canvas.OnTypedKey(); typed != nil {
		typed(event)
	}
}

// findItem returns the menu item that has a chord for its shortcut, or nil.
func findItem(bar *fyne.MainMenu, chord desktop.CustomShortcut) *fyne.MenuItem {
	if bar == nil {
		return nil
	}
	var items []*fyne.MenuItem
	for _, menu := range bar.Items {
		items = append(items, menu.Items...)
	}
	for i := 0; i < len(items); i++ {
		if shortcut, ok := items[i].Shortcut.(*desktop.CustomShortcut); ok && *shortcut == chord {
			return items[i]
		}
		if submenu := items[i].ChildMenu; submenu != nil {
			items = append(items, submenu.Items...)
		}
	}
	return nil
}
