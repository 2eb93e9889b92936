package editor

import (
	"fyne.io/fyne/v2"

	"grimoire/editor/language"
)

// A Command is something that the editor does for a key, and that the window's menu offers.
type Command struct {
	Name string
	Held fyne.KeyModifier
	Key  fyne.KeyName
	Run  func(*Editor)
	// inFields is set if the key works in the find bar and the picker too.
	inFields bool
}

// Menu lists the commands in four groups: finding, going to, names and lines.
// Undo and the clipboard are not among them, since other pages have those too.
var Menu = [][]Command{{
	{"Find…", primary, fyne.KeyF, func(e *Editor) { e.finder.show(false) }, true},
	{"Replace…", control, fyne.KeyH, func(e *Editor) { e.finder.show(true) }, true},
	{"Find next", 0, fyne.KeyF3, func(e *Editor) { e.finder.next() }, true},
	{"Find previous", shift, fyne.KeyF3, func(e *Editor) { e.finder.previous() }, true},
}, {
	{"Go to line…", primary, fyne.KeyG, func(e *Editor) { e.picker.show(false) }, true},
	{"Go to label or function…", primary | shift, fyne.KeyO, func(e *Editor) { e.picker.show(true) }, true},
	{"Go to definition", 0, fyne.KeyF12, (*Editor).goToDefinition, false},
	{"Go to the next problem", 0, fyne.KeyF8, (*Editor).nextProblem, false},
}, {
	{"Complete", control, fyne.KeySpace, func(e *Editor) { e.assistant.complete() }, false},
	{"Explain", primary, fyne.KeyI, func(e *Editor) { e.tooltip.showAtCaret() }, false},
	{"Apply the suggested fix", primary, fyne.KeyPeriod, (*Editor).fixAtCaret, false},
	{"Show the symbol's uses", shift, fyne.KeyF12, func(e *Editor) { notify(true, e.OnUses) }, false},
	{"Rename the symbol…", 0, fyne.KeyF2, func(e *Editor) { notify(true, e.OnRename) }, false},
}, {
	{"Toggle comment", primary, fyne.KeySlash, editing((*language.Document).ToggleComment), false},
	{"Duplicate lines", primary, fyne.KeyD, editing((*language.Document).DuplicateLines), false},
	{"Delete lines", primary | shift, fyne.KeyK, editing((*language.Document).DeleteLines), false},
}}

// pressMenuKey runs the command of a key, and reports whether there is one.
func (e *Editor) pressMenuKey(c chord, inField bool) bool {
	for _, group := range Menu {
		for _, command := range group {
			if c == (chord{command.Held, command.Key}) && (command.inFields || !inField) {
				command.Run(e)
				return true
			}
		}
	}
	return false
}
