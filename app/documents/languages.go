package documents

import (
	"path/filepath"
	"sync"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/bottest"
	"grimoire/arena/challenge"
	"grimoire/assets/source"
	"grimoire/editor/language"
)

// openTexts has the text of each open file of code by its path, for checks in the background.
type openTexts struct{ sync.Map }

// OpenTexts returns the text of each open file of code, by its path. It may be called on any goroutine.
func (fs *Files) OpenTexts() map[string]string {
	texts := map[string]string{}
	for path, text := range fs.texts.Range {
		texts[path.(string)] = text.(string) //nolint:forcetypeassert // share stores nothing else
	}
	return texts
}

// folderOf returns the bot's folder that a file lies in, and the file's name there.
func (fs *Files) folderOf(path string) (folder language.Folder, file string) {
	root, file := botcode.Locate(path)
	return language.Folder{
		Find: func(name string) string { return botcode.PathIn(root, name) },
		Path: root, List: func() []string { return botcode.ListCode(root) },
		Read: func(name string) (string, error) {
			if text, isOpen := fs.texts.Load(botcode.PathIn(root, name)); isOpen {
				return text.(string), nil //nolint:forcetypeassert // share stores nothing else
			}
			return new(botcode.Nobody(root)).Read(name)
		},
		CheckParams: func(name, text string, found source.Diagnostics) source.Diagnostics {
			path := filepath.Join(root, filepath.FromSlash(name))
			all := botcode.CheckParams(path, text, fs.OpenTexts(), found)
			for i := len(found); i < len(all); i++ {
				all[i].File = name
			}
			return all
		},
	}, file
}

// languageOf also reports whether the code is compiled for a minion. Code that exists only in a match has no folder.
func languageOf(file string, folder language.Folder, game arena.Game) (l language.Language, compiles bool) {
	switch kind := workspace.KindOf(file); {
	case kind == workspace.Lua && botcode.IsTest(file):
		return language.LuaWith(file, bottest.API, "tests", folder), false
	case kind == workspace.Lua && folder.Path != "" && workspace.IsGoal(filepath.Join(folder.Path, file)):
		return language.LuaWith(file, challenge.API, "challenge", folder), false
	case kind == workspace.MinionLua, kind == workspace.Lua && folder.ServesOnlyMinions(file):
		return language.MinionLua(file, folder), true
	case kind == workspace.Lua:
		return language.BotLua(file, game.API(), folder, workspace.SummonedAs), false
	case kind == workspace.Minion:
		return language.MinionIn(file, folder), false
	case kind == workspace.Python:
		return language.Python(file, folder), false
	default:
		return language.Plain(), false
	}
}

func (fs *Files) languageAt(path string) (l language.Language, compiles bool) {
	folder, file := fs.folderOf(path)
	game := fs.gameOf(path)
	folder.Warn = func(name, text string) source.Diagnostics {
		found := workspace.LuaCheck{Game: game, Unsaved: fs.OpenTexts()}.Warnings(path, text)
		for i := range found {
			found[i].File = name
		}
		return found
	}
	l, compiles = languageOf(file, folder, game)
	if workspace.KindOf(path) == workspace.Minion {
		l = language.CheckedAlso(l, func() source.Diagnostics { return botcode.Shadowing(path) })
	}
	return l, compiles
}

// share lets the checks of other files see the code's text.
func (c *Code) share() {
	if c.disk == nil || !c.IsLua() && !workspace.KindOf(c.name).IsProgram() {
		return
	}
	text := c.Text()
	if before, _ := c.files.texts.Swap(c.Path(), text); before != text {
		c.files.recheckBesides(c)
	}
}

func (c *Code) stopSharing() {
	if _, wasShared := c.files.texts.LoadAndDelete(c.Path()); wasShared {
		c.files.recheckBesides(c)
	}
}

// recheckBesides checks again the open code whose problems may depend on a file that was edited.
func (fs *Files) recheckBesides(edited *Code) {
	for _, c := range All[*Code](fs.tabs) {
		if c != edited && c.disk != nil && botcode.Reaches(c.root, edited.Path()) {
			c.Editor.Recheck()
		}
	}
}

// recheckAround follows changes on disk, by which a module may have passed from a summoner to its minions, or back.
func (fs *Files) recheckAround(paths []string) {
	for _, c := range All[*Code](fs.tabs) {
		for _, path := range paths {
			if c.disk == nil || !botcode.Reaches(c.root, path) {
				continue
			}
			if l, compiles := fs.languageAt(c.Path()); compiles != (c.Assembly() != nil) {
				c.setLanguage(l, compiles)
			}
			c.Editor.Recheck()
			break
		}
	}
}

func (c *Code) setLanguage(l language.Language, compiles bool) {
	c.Editor.SetLanguage(l)
	c.layOut(compiles)
}
