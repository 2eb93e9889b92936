package shell

import (
	"fmt"

	"fyne.io/fyne/v2"

	"grimoire/app/views/designer"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/trace"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor"
	"grimoire/editor/language"
	"grimoire/editor/ui"
)

// A codeDocument is text in an editor: a file, or code as it was played.
type codeDocument struct {
	file
	editor *editor.Editor
	page   fyne.CanvasObject
	// origin names the bot of code that exists only in a match.
	origin string
	// disassembled marks the source of a bytecode file, whose name is then the origin.
	disassembled bool
	// bench is how the program was last arranged on the test bench, or nil.
	bench *trace.TestBench
}

// An editorBody can load any text.
type editorBody struct{ *editor.Editor }

func (b editorBody) Load(text string) error {
	b.Reload(text)
	return nil
}

func (d *codeDocument) content() fyne.CanvasObject { return d.page }

func (d *codeDocument) tab() ui.Tab {
	tab := d.file.tab()
	if d.disassembled {
		tab.Note, tab.Tip = "as source", d.origin+" as source"
	} else if d.disk == nil {
		tab.Note, tab.Tip = "as played", wording.Possessive(d.origin)+" code, as it was played"
	}
	return tab
}

func (d *codeDocument) isMinion() bool { return workspace.KindOf(d.name) == workspace.Minion }

func (d *codeDocument) isLua() bool { return workspace.KindOf(d.name) == workspace.Lua }

func (d *codeDocument) close() {
	d.drafting.Stop()
	d.editor.Close()
}

func languageOf(name string, game arena.Game) language.Language {
	switch workspace.KindOf(name) {
	case workspace.Lua:
		return language.Lua(name, game.API())
	case workspace.Minion:
		return language.Minion(name)
	default:
		return language.Plain()
	}
}

// gameOf is the game of the match if that uses a file, or else that of the file's folder.
func (s *Shell) gameOf(path string) arena.Game {
	if s.teamOf(path) != "" {
		return designer.Game()
	}
	if game := workspace.GameOf(path); game != games.All.Default() || !s.plan.Uses(path) {
		return game
	}
	return s.game()
}

func (s *Shell) newCodeDocument(name, text string, game arena.Game) *codeDocument {
	d := &codeDocument{editor: editor.New(editor.Config{Language: languageOf(name, game), Text: text})}
	d.file = file{shell: s, body: editorBody{d.editor}, name: name, banner: ui.Column(0)}
	d.page = ui.Column(0, d.banner, ui.Grow(d.editor))
	d.editor.OnChanged = d.edited
	d.editor.OnCursor = func() { s.frame.refreshPosition() }
	d.editor.OnProblems = func(found source.Diagnostics) { s.problems.report(d.path(), found) }
	d.editor.OnBreakpoints = func() { s.rememberBreakpoints(d) }
	d.editor.OnEditBreakpoint = func(line int) { s.editBreakpoint(d, line) }
	d.editor.ValueOf = func(expression string) (string, bool) { return s.valueOf(d, expression) }
	d.editor.OnKey = func(key *fyne.KeyEvent) bool { return ui.IsFunctionKey(key) && s.runKey(key) }
	d.editor.MenuItems = func() []*fyne.MenuItem {
		return s.menus.items(commandRunToCursor, commandBreakpoint, commandWatch, commandBench)
	}
	return d
}

// openCode shows a place in a file of code. It returns nil if the file cannot be read.
func (s *Shell) openCode(place source.Place) *codeDocument {
	code, _ := s.openAt(place, true).(*codeDocument)
	return code
}

func (s *Shell) findPlayed(origin, name, text string) *codeDocument {
	text = workspace.AsShown(text)
	return findDocument(s, func(d *codeDocument) bool {
		return d.origin == origin && d.name == name && d.editor.Holds(text)
	})
}

// openPlayed shows code that cannot be edited, since it comes from a replay or a bundled bot.
func (s *Shell) openPlayed(game arena.Game, origin string, place source.Place, text string) *codeDocument {
	name := place.File
	if workspace.KindOf(name) == workspace.Bytecode {
		name += ".minion" // the text is its disassembly
	}
	d := s.findPlayed(origin, name, text)
	if d == nil {
		d = s.newCodeDocument(name, text, game)
		d.origin = origin
		d.editor.SetReadOnly(true)
		d.editor.SetBreakpoints(s.breakpointsOfPlayed(origin, name, text))
		d.showBanner(ui.Selection,
			fmt.Sprintf("This is %s code as it was played. It cannot be changed here.", wording.Possessive(origin)))
		s.add(d)
	}
	s.showPlace(d, place)
	return d
}
