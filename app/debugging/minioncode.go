package debugging

import (
	"grimoire/app/documents"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/assets/source"
	"grimoire/editor"
	luadebug "grimoire/scripting/debug"
)

// This file makes a minionTarget a debugger.MinionCode.

// libraryName stands for a bot's name in the tabs of the minions' bundled library.
const libraryName = "the library"

func (t *minionTarget) files() []string { return t.minion.Trace().Lines().Files() }

// holderOf is the minion's bot, or the library as it was played if the file is one of those.
func (t *minionTarget) holderOf(file string) botcode.Bot {
	if compiled := t.minion.Trace().Program.Compiled; compiled != nil && compiled.Library[file] != "" {
		return botcode.Bot{Name: libraryName, Files: compiled.Library}
	}
	return t.bot
}

func (t *minionTarget) isMain(file string) bool { return file == t.minion.Trace().Program.File }

// codeOf is nil for a file that is not open.
func (t *minionTarget) codeOf(file string) *documents.Code {
	if t.isMain(file) {
		return t.code
	}
	return t.owner.files.CodeOf(t.holderOf(file), file)
}

// fileOf is the program's name for some code, or "".
func (t *minionTarget) fileOf(code *documents.Code) string {
	for _, file := range t.files() {
		if code != nil && t.codeOf(file) == code {
			return file
		}
	}
	return ""
}

func (t *minionTarget) Editor(file string) *editor.Editor {
	if code := t.codeOf(file); code != nil {
		return code.Editor
	}
	return nil
}

func (t *minionTarget) Assembly(file string) *editor.Assembly {
	if code := t.codeOf(file); code != nil {
		return code.Assembly()
	}
	return nil
}

// Show leaves the match in front, if the user has put it there.
func (t *minionTarget) Show(place source.Place) {
	switch code := t.codeOf(place.File); {
	case code == nil:
		t.owner.matches.OpenBotCode(t.session.match.View.Game(), t.holderOf(place.File), place)
	case t.owner.tabs.Active() != t.session.match && t.owner.tabs.Active() != code:
		code.Show(place)
	case place.Line > 0:
		code.Editor.GoTo(place.Line, 1)
	}
}

func (t *minionTarget) Breakpoints() (all []luadebug.Breakpoint) {
	for _, file := range t.files() {
		if t.isMain(file) {
			all = append(all, inFile(file, t.code.Editor.Breakpoints())...)
		} else {
			all = append(all, inFile(file, t.owner.files.BreakpointsOf(t.holderOf(file), file))...)
		}
	}
	return all
}

func (t *minionTarget) Caret() source.Place {
	code := t.owner.activeCode()
	if t.fileOf(code) == "" {
		code = t.code
	}
	return source.Place{File: t.fileOf(code), Line: cursorLine(code)}
}

// edited is open code whose text is not what ran, or nil.
func (t *minionTarget) edited() *documents.Code {
	for _, file := range t.files() {
		played := t.minion.Trace().Program.Source
		if !t.isMain(file) {
			holder := t.holderOf(file)
			played = workspace.AsShown(holder.Text(file))
		}
		if code := t.codeOf(file); code != nil && !code.Editor.Holds(played) {
			return code
		}
	}
	return nil
}

func (t *minionTarget) Edited() *editor.Editor {
	if code := t.edited(); code != nil {
		return code.Editor
	}
	return nil
}
