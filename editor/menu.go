package editor

import "fyne.io/fyne/v2"

// A Command is something that the editor does for a key, and that the window's menu offers.
type Command struct {
	Name string
	Held fyne.KeyModifier
	Key  fyne.KeyName
	Run  func(*Editor)
	// inFields is set if the key works in the find bar and the picker too.
	inFields bool
}

// Menu lists the commands in groups. Undo and the clipboard are not among them, since other pages have those too.
var Menu = [][]Command{{
	{"Find…", primary, fyne.KeyF, (*Editor).ShowFind, true},
	{"Replace…", control, fyne.KeyH, (*Editor).ShowReplace, true},
	{"Find next", 0, fyne.KeyF3, (*Editor).FindNext, true},
	{"Find previous", shift, fyne.KeyF3, (*Editor).FindPrevious, true},
}, {
	{"Go to line…", primary, fyne.KeyG, (*Editor).ShowGoToLine, true},
	{"Go to label or function…", primary | shift, fyne.KeyO, (*Editor).ShowGoToSymbol, true},
	{"Go to definition", 0, fyne.KeyF12, (*Editor).GoToDefinition, false},
	{"Go to the next problem", 0, fyne.KeyF8, (*Editor).NextProblem, false},
}, {
	{"Complete", control, fyne.KeySpace, (*Editor).Complete, false},
	{"Explain", primary, fyne.KeyI, (*Editor).ShowHelp, false},
	{"Toggle comment", primary, fyne.KeySlash, (*Editor).ToggleComment, false},
	{"Duplicate lines", primary, fyne.KeyD, (*Editor).DuplicateLines, false},
	{"Delete lines", primary | shift, fyne.KeyK, (*Editor).DeleteLines, false},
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
