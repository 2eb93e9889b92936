package editor

import (
	"runtime"
	"unicode"

	"fyne.io/fyne/v2"

	"grimoire/editor/buffer"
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

// TypedShortcut implements fyne.Shortcutable.
func (e *Editor) TypedShortcut(shortcut fyne.Shortcut) { e.press(chordOfShortcut(shortcut)) }

func (e *Editor) press(c chord) {
	if e.assistant.press(c) || e.pressMenuKey(c, false) || e.pressMotion(c) || e.pressTyping(c) {
		return
	}
	if command := textCommands[c]; command != nil {
		command(e)
	}
}

var textCommands = map[chord]func(*Editor){
	{primary, fyne.KeyZ}:         (*Editor).Undo,
	{primary, fyne.KeyY}:         (*Editor).Redo,
	{primary | shift, fyne.KeyZ}: (*Editor).Redo,
	{primary, fyne.KeyX}:         (*Editor).Cut,
	{primary, fyne.KeyC}:         (*Editor).Copy,
	{primary, fyne.KeyV}:         (*Editor).Paste,
	{primary, fyne.KeyA}:         (*Editor).SelectAll,
	{primary, fyne.KeyL}:         (*Editor).SelectLines,
	{alt | shift, fyne.KeyDown}:  (*Editor).DuplicateLines,
	{alt, fyne.KeyUp}:            (*Editor).MoveLinesUp,
	{alt, fyne.KeyDown}:          (*Editor).MoveLinesDown,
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
	to, isMotion := e.destination(chord{c.held &^ shift, c.key}, c.held&shift != 0)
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

func (e *Editor) destination(c chord, selecting bool) (to buffer.Position, isMotion bool) {
	d := e.document
	from, selected := d.Caret(), d.Selected()
	collapses := !selecting && !selected.Empty()
	switch c {
	case chord{0, fyne.KeyLeft}:
		to = d.Left(from)
		if collapses {
			to = selected.Start
		}
	case chord{0, fyne.KeyRight}:
		to = d.Right(from)
		if collapses {
			to = selected.End
		}
	case chord{byWord(), fyne.KeyLeft}:
		to = d.WordLeft(from)
	case chord{byWord(), fyne.KeyRight}:
		to = d.WordRight(from)
	case chord{0, fyne.KeyUp}:
		to = e.linesAway(from, -1)
	case chord{0, fyne.KeyDown}:
		to = e.linesAway(from, 1)
	case chord{0, fyne.KeyPageUp}:
		to = e.linesAway(from, e.view.turnPage(-1))
	case chord{0, fyne.KeyPageDown}:
		to = e.linesAway(from, e.view.turnPage(1))
	case chord{0, fyne.KeyHome}, chord{fyne.KeyModifierSuper, fyne.KeyLeft}:
		to = d.Home(from)
	case chord{0, fyne.KeyEnd}, chord{fyne.KeyModifierSuper, fyne.KeyRight}:
		to = d.LineEnd(from.Line)
	case chord{primary, fyne.KeyHome}, chord{fyne.KeyModifierSuper, fyne.KeyUp}:
		to = buffer.Position{}
	case chord{primary, fyne.KeyEnd}, chord{fyne.KeyModifierSuper, fyne.KeyDown}:
		to = d.End()
	default:
		return from, false
	}
	return to, true
}

// escape puts away one thing at a time.
func (e *Editor) escape() {
	switch {
	case e.tooltip.shown():
		e.tooltip.dismiss()
	case e.finder.open:
		e.finder.close()
	default:
		e.document.MoveTo(e.document.Caret())
	}
	e.settle()
}
