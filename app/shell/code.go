package shell

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/explorer"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/trace"
	"grimoire/assets/look"
	"grimoire/editor"
	"grimoire/editor/language"
	"grimoire/scripting/source"
)

// A codeDocument is text in an editor: a file, or code as it was played.
type codeDocument struct {
	shell  *Shell
	editor *editor.Editor
	// file is nil for code that exists only in a match. Then origin names its bot.
	file         *workspace.TextFile
	name, origin string

	page   fyne.CanvasObject
	banner *fyne.Container
	// conflict is what the file holds on disk, while that differs from what the edits began with.
	conflict *workspace.Reading
	// overriding says that the user kept this text over a newer file, so it is unsaved even if undone to where it began.
	overriding bool
	drafting   look.Timer
	// bench is how the program was last arranged on the test bench, or nil.
	bench *trace.Bench
}

func (d *codeDocument) path() string {
	if d.file == nil {
		return ""
	}
	return d.file.Path
}

func (d *codeDocument) content() fyne.CanvasObject { return d.page }

// modified reports whether closing would lose text: it is edited, or its file has gone.
func (d *codeDocument) modified() bool {
	return d.file != nil && !d.editor.ReadOnly() && (d.editor.Modified() || d.overriding || d.file.Version == "")
}

func (d *codeDocument) tab() look.Tab {
	tab := look.Tab{Title: d.name, Note: d.origin, Tip: d.origin + "'s code, as it was played", Modified: d.modified()}
	tab.Icon, tab.IconInk = explorer.Looks(workspace.KindOf(d.name))
	if d.file != nil {
		tab.Tip = workspace.Relative(d.shell.root, d.path())
		namesake := func(other *codeDocument) bool { return other != d && other.name == d.name }
		if d.name == arena.EntryFile || slices.ContainsFunc(d.shell.codeDocuments(), namesake) {
			tab.Note = filepath.Base(filepath.Dir(d.path()))
		}
	}
	return tab
}

func (d *codeDocument) isMinion() bool { return workspace.KindOf(d.name) == workspace.Minion }

func (d *codeDocument) close() {
	d.drafting.Stop()
	d.editor.Close()
}

func languageOf(name string) language.Language {
	switch workspace.KindOf(name) {
	case workspace.Lua:
		return language.Lua(name, games.Default().API())
	case workspace.Minion:
		return language.Minion(name)
	default:
		return language.Plain()
	}
}

func (s *Shell) newCodeDocument(name, text string) *codeDocument {
	d := &codeDocument{shell: s, name: name, editor: editor.New(editor.Config{Language: languageOf(name), Text: text}), banner: look.Column(0)}
	d.page = look.Column(0, d.banner, look.Grow(d.editor))
	d.editor.OnChanged = func() { s.edited(d) }
	d.editor.OnCursor = func() { s.frame.refreshPosition() }
	d.editor.OnProblems = func(found source.Diagnostics) { s.problems.report(d.path(), found) }
	d.editor.OnBreakpoints = s.refresh
	d.editor.OnEditBreakpoint = func(line int) { s.editBreakpoint(d, line) }
	d.editor.OnKey = func(key *fyne.KeyEvent) bool { return look.IsFunctionKey(key) && s.runKey(key) }
	d.editor.MenuItems = func() []*fyne.MenuItem { return s.menus.items(commandRunToCursor, commandBreakpoint, commandBench) }
	return d
}

func (s *Shell) edited(d *codeDocument) {
	d.drafting.After(draftDelay, func() { s.keepDraft(d) })
	if s.debugging != nil && s.debugging.code == d {
		s.debugging.session.Refresh()
	}
	s.refresh()
}

// loadCode returns the document of a file, which it opens in the background if need be. The file may be missing.
func (s *Shell) loadCode(path string) (*codeDocument, error) {
	if open := findDocument(s, func(d *codeDocument) bool { return d.path() == path }); open != nil {
		return open, nil
	}
	reading, err := workspace.Read(path)
	if err != nil {
		return nil, err
	}
	d := s.newCodeDocument(filepath.Base(path), reading.Text)
	d.file = &workspace.TextFile{Path: path}
	s.accept(d, reading)
	if !workspace.Within(s.root, path) && s.watcher != nil {
		s.complain(s.watcher.Also(path))
	}
	s.documents = slices.Insert(s.documents, slices.Index(s.documents, s.active)+1, document(d))
	return d, nil
}

// openCode shows a place in a file. It returns nil if the file cannot be read.
func (s *Shell) openCode(place source.Place) *codeDocument {
	var d *codeDocument
	_, err := os.Stat(place.File)
	if err == nil || findDocument(s, func(d *codeDocument) bool { return d.path() == place.File }) != nil {
		d, err = s.loadCode(place.File)
	} else {
		err = source.FileError(place.File, err)
	}
	if err != nil {
		s.fail("Could not open the file", err)
		return nil
	}
	s.showPlace(d, place)
	return d
}

// openPlayed shows code that cannot be edited, since it comes from a replay or a bundled bot.
func (s *Shell) openPlayed(origin string, place source.Place, text string) *codeDocument {
	name := place.File
	if workspace.KindOf(name) == workspace.Bytecode {
		name += ".minion" // the text is its disassembly
	}
	d := findDocument(s, func(d *codeDocument) bool { return d.origin == origin && d.name == name && d.editor.Text() == text })
	if d == nil {
		d = s.newCodeDocument(name, text)
		d.origin = origin
		d.editor.SetReadOnly(true)
		d.showBanner(look.Selection, fmt.Sprintf("This is %s's code as it was played. It cannot be changed here.", origin))
		s.add(d)
	}
	s.showPlace(d, place)
	return d
}

func (s *Shell) showPlace(d *codeDocument, place source.Place) {
	if s.activate(d); place.Line > 0 {
		d.editor.GoTo(place.Line, max(place.Column, 1))
	}
}

// showBanner puts a message and any buttons above the text. An empty message takes it away.
func (d *codeDocument) showBanner(ink look.Ink, message string, buttons ...fyne.CanvasObject) {
	if message == "" {
		look.Fill(d.banner)
		return
	}
	text := look.Grow(look.Pad(0, 3, look.NewParagraph(message, look.Style{Size: -1})))
	look.Fill(d.banner, look.On(ink, look.Pad(10, 3, look.Row(6, append([]fyne.CanvasObject{text}, buttons...)...))))
}
