package shell

import (
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/views/explorer"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/assets/source"
	"grimoire/editor/ui"
)

// A body is what edits a file's text: the code editor, the painter or the designer.
type body interface {
	Text() string
	// Load shows other text, as one step that can be undone. After an error nothing has changed.
	Load(text string) error
	Modified() bool
	MarkSaved()
}

// A file is the part of a document that is saved, backed up and watched.
type file struct {
	shell *Shell
	body  body
	name  string
	// disk is nil for code that exists only in a match.
	disk *workspace.TextFile
	// lossy marks a file that cannot be written back as it is.
	lossy  bool
	banner *fyne.Container
	// conflict is what the file holds on disk, while that differs from what the edits began with.
	conflict *workspace.Reading
	// overriding says that the user kept this text over a newer file, so it is unsaved even if undone to where it
	// began.
	overriding bool
	drafting   ui.Timer
}

// A fileDocument is a document that has a file.
type fileDocument interface {
	document
	base() *file
}

func (f *file) base() *file { return f }

func (f *file) path() string {
	if f.disk == nil {
		return ""
	}
	return f.disk.Path
}

// modified reports whether closing would lose work: it is edited, or its file has gone.
func (f *file) modified() bool {
	return f.disk != nil && !f.lossy && (f.body.Modified() || f.overriding || f.conflict != nil || f.disk.Version == "")
}

// tab puts the folder first where the name alone would not tell two files apart.
func (f *file) tab() ui.Tab {
	tab := ui.Tab{
		Title: workspace.ShortName(f.name), Tip: workspace.Relative(f.shell.root, f.path()), Modified: f.modified(),
	}
	kind := workspace.KindOf(f.name)
	if _, painted := f.body.(*mapDocument); painted {
		kind = workspace.Map
	}
	tab.Icon, tab.IconInk = explorer.Looks(kind)
	namesake := func(other fileDocument) bool { return other.base() != f && other.base().name == f.name }
	if f.disk != nil && (botcode.LeadsFolder(f.name) || slices.ContainsFunc(f.shell.files(), namesake)) {
		tab.Title = filepath.Base(filepath.Dir(f.path())) + "/" + f.name
	}
	return tab
}

func (f *file) edited() {
	f.drafting.After(draftDelay, func() { f.shell.keepDraft(f) })
	f.shell.refresh()
}

// showBanner puts a message and any buttons above the body.
func (f *file) showBanner(ink ui.Ink, message string, buttons ...fyne.CanvasObject) {
	text := ui.Grow(ui.Pad(0, 3, ui.NewParagraph(message, ui.Style{Size: -1})))
	ui.Fill(f.banner, ui.On(ink, ui.Pad(10, 3, ui.Row(6, append([]fyne.CanvasObject{text}, buttons...)...))))
}

// settle forgets any conflict, and takes away the banner.
func (f *file) settle() {
	f.conflict = nil
	ui.Fill(f.banner)
}

func (s *Shell) files() []fileDocument { return documentsOf[fileDocument](s) }

// fileAt returns the open document of a file, or nil.
func (s *Shell) fileAt(path string) fileDocument {
	return findDocument(s, func(d fileDocument) bool { return d.path() == path })
}

// load returns the document of a file, which it opens behind the active tab if need be. The file may be missing.
// A map goes to the painter and a team to the designer, unless it is wanted as text or is malformed.
func (s *Shell) load(path string, asText bool) (fileDocument, error) {
	if open := s.fileAt(path); open != nil {
		return open, nil
	}
	reading, err := workspace.Read(path)
	if err != nil {
		return nil, err
	}
	var d fileDocument
	if !asText && !reading.Lossy {
		if m, game, err := mapfile.Parse(games.All, path, reading.Text); err == nil {
			d = s.newMapDocument(filepath.Base(path), game, m)
		} else {
			d = s.newTeamDocument(path, reading.Text)
		}
	}
	if d == nil {
		code := s.newCodeDocument(filepath.Base(path), reading.Text, s.gameOf(path))
		defer code.editor.SetBreakpoints(s.breakpoints[path])
		d = code
	}
	d.base().disk = &workspace.TextFile{Path: path}
	s.accept(d.base(), reading)
	if !workspace.Within(s.root, path) && s.watcher != nil {
		s.complain(s.watcher.Also(path))
	}
	s.documents = slices.Insert(s.documents, slices.Index(s.documents, s.active)+1, document(d))
	return d, nil
}

// openAt shows a place in a file. It returns nil if the file cannot be read.
func (s *Shell) openAt(place source.Place, asText bool) fileDocument {
	var d fileDocument
	_, err := os.Stat(place.File)
	if err == nil || s.fileAt(place.File) != nil {
		d, err = s.load(place.File, asText)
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

func (s *Shell) showPlace(d fileDocument, place source.Place) {
	s.activate(d)
	if code, isCode := d.(*codeDocument); isCode && place.Line > 0 {
		code.editor.GoTo(place.Line, max(place.Column, 1))
	}
}
