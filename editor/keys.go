package editor

import (
	"runtime"
	"unicode"

	"grimoire/editor/language"
	"grimoire/editor/ui"

	"fyne.io/fyne/v2"
)

const (
	shift   = fyne.KeyModifierShift
	alt     = fyne.KeyModifierAlt
	control = fyne.KeyModifierControl
	// primary is Control, or Command on a Mac.
	primary = fyne.KeyModifierShortcutDefault
)

// A chord is a key with the modifiers held.
type chord struct {
	held fyne.KeyModifier
	key  fyne.KeyName
}

// byWord is the modifier that makes a key act on a word.
func byWord() fyne.KeyModifier {
	if runtime.GOOS == "darwin" {
		return alt
	}
	return control
}

// chordOfKey adds Shift, the one modifier that does not turn a key into a shortcut.
func (e *Editor) chordOfKey(event *fyne.KeyEvent) chord {
	return chord{e.modifiers() & shift, event.Name}
}

func chordOfShortcut(shortcut fyne.Shortcut) chord {
	if keys, hasKeys := shortcut.(fyne.KeyboardShortcut); hasKeys {
		return chord{keys.Mod(), keys.Key()}
	}
	return chord{}
}

func (e *Editor) windowTookKey(event *fyne.KeyEvent) bool { return e.OnKey != nil && e.OnKey(event) }

// PassFunctionKey is an OnKey for a viewer, which leaves those keys to the window.
func (e *Editor) PassFunctionKey(key *fyne.KeyEvent) bool {
	if ui.IsFunctionKey(key) {
		ui.PassKey(e, key)
	}
	return ui.IsFunctionKey(key)
}

// AcceptsTab implements fyne.Tabbable.
func (e *Editor) AcceptsTab() bool { return !e.readOnly }

// TypedRune implements fyne.Focusable.
func (e *Editor) TypedRune(r rune) {
	if unicode.IsControl(r) {
		return
	}
	e.edit(func() {
		e.document.Type(r)
		e.assistant.typed(r)
	})
}

// TypedKey implements fyne.Focusable.
func (e *Editor) TypedKey(event *fyne.KeyEvent) {
	if !e.windowTookKey(event) {
		e.press(e.chordOfKey(event))
	}
}

// TypedShortcut implements fyne.Shortcutable. Fyne chooses the keys of the standard shortcuts.
func (e *Editor) TypedShortcut(shortcut fyne.Shortcut) {
	switch shortcut.(type) {
	case *fyne.ShortcutUndo:
		e.Undo()
	case *fyne.ShortcutRedo:
		e.Redo()
	case *fyne.ShortcutCut:
		e.Cut()
	case *fyne.ShortcutCopy:
		e.Copy()
	case *fyne.ShortcutPaste:
		e.Paste()
	case *fyne.ShortcutSelectAll:
		e.SelectAll()
	default:
		e.press(chordOfShortcut(shortcut))
	}
}

// newField returns a field for the find bar or the picker. Its keys go to the window, then to press, then to the
// editor's menu, and last to the field itself.
func newField(e *Editor, hint string, press func(chord) bool) *ui.Field {
	handled := func(c chord) bool { return press(c) || e.pressMenuKey(c, true) }
	f := ui.NewField("", hint)
	f.TakesTab = true
	f.OnShortcut = func(shortcut fyne.Shortcut) bool { return handled(chordOfShortcut(shortcut)) }
	f.OnKey = func(key *fyne.KeyEvent) bool {
		return e.windowTookKey(key) || handled(e.chordOfKey(key)) || key.Name == fyne.KeyTab || ui.IsFunctionKey(key)
	}
	return f
}

func (e *Editor) press(c chord) {
	if e.assistant.press(c) || e.pressMenuKey(c, false) || e.pressMotion(c) || e.pressTyping(c) {
		return
	}
	if command := textCommands[c]; command != nil {
		command(e)
	}
}

// textCommands are those that no menu lists.
var textCommands = map[chord]func(*Editor){
	{primary | shift, fyne.KeyZ}: (*Editor).Redo,
	{primary, fyne.KeyL}:         (*Editor).selectLines,
	{alt | shift, fyne.KeyDown}:  editing((*language.Document).DuplicateLines),
	{alt, fyne.KeyUp}:            editing((*language.Document).MoveLinesUp),
	{alt, fyne.KeyDown}:          editing((*language.Document).MoveLinesDown),
	{0, fyne.KeyEscape}:          (*Editor).escape,
	{control, fyne.KeyUp}:        func(e *Editor) { e.scrollBy(0, -1) },
	{control, fyne.KeyDown}:      func(e *Editor) { e.scrollBy(0, 1) },
}

func (e *Editor) pressTyping(c chord) bool {
	d := e.document
	switch c {
	case chord{c.held & shift, fyne.KeyReturn}, chord{c.held & shift, fyne.KeyEnter}:
		e.command(d.NewLine)
	case chord{c.held & shift, fyne.KeyBackspace}:
		e.edit(d.Backspace)
	case chord{0, fyne.KeyDelete}:
		e.edit(func() { d.Erase(d.Right) })
	case chord{byWord(), fyne.KeyBackspace}:
		e.command(func() { d.Erase(d.WordLeft) })
	case chord{byWord(), fyne.KeyDelete}:
		e.command(func() { d.Erase(d.WordRight) })
	case chord{0, fyne.KeyTab}:
		e.command(d.Tab)
	case chord{shift, fyne.KeyTab}:
		e.command(d.BackTab)
	default:
		return false
	}
	return true
}

// pressMotion moves the caret, and with Shift selects on the way.
func (e *Editor) pressMotion(c chord) bool {
	to, isMotion := e.caret.destination(&e.view, chord{c.held &^ shift, c.key}, c.held&shift != 0)
	if !isMotion {
		return false
	}
	e.assistant.closeList()
	e.move(func() {
		if c.held&shift != 0 {
			e.document.Select(e.document.Selection().Origin, to)
		} else {
			e.document.MoveTo(to)
		}
	})
	return true
}

// escape closes the tooltip, or else the find bar, or else drops the selection.
func (e *Editor) escape() {
	switch {
	case e.tooltip.shown():
		e.tooltip.dismiss()
	case e.finder.open:
		e.finder.close()
	default:
		e.document.MoveTo(e.document.Caret())
	}
	e.sync()
}
