package documents

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/announce"
	"grimoire/app/preferences"
	"grimoire/app/project"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/assets/source"
	"grimoire/editor"
)

// A Format is a kind of file that has an editor of its own, and can also be edited as text.
type Format struct {
	Kind workspace.Kind
	// Open returns nil if the text is not of this format.
	Open func(path, text string) FileDocument
	// Check says what is wrong with a file's text, if anything.
	Check func(path, text string) error
}

// Files opens and saves the documents that have files.
type Files struct {
	Problems *Problems
	// Breakpoints are by path, and outlast their files' tabs.
	Breakpoints map[string][]editor.Breakpoint

	// Changed says that the text, breakpoints, banner or saved state of a document is different.
	Changed announce.Signal
	// Written gives the files that have new content on disk: once, whichever program saved them.
	Written announce.Event[[]string]
	// CodeCreated lets other parts set the hooks of each new editor.
	CodeCreated announce.Event[*Code]

	project *project.Project
	tabs    *Tabs
	gameOf  func(path string) arena.Game
	formats []Format
	openers map[workspace.Kind]func(path string)
	drafts  *workspace.Drafts
	texts   openTexts
	changes []*change
	// announced is the version of each file when Written last gave it.
	announced map[string]string
}

// NewFiles needs to be told which game a file of code is for, so as to complete and check that game's API.
func NewFiles(p *project.Project, tabs *Tabs, gameOf func(path string) arena.Game) *Files {
	fs := &Files{
		project: p, tabs: tabs, gameOf: gameOf, Breakpoints: map[string][]editor.Breakpoint{},
		openers: map[workspace.Kind]func(string){}, announced: map[string]string{},
	}
	fs.drafts = &workspace.Drafts{Store: p.Store(), OnError: func(err error) { fyne.Do(func() { p.WarnOfStore(err) }) }}
	fs.Problems = newProblems(p, tabs, func(place source.Place) { fs.openAt(place, false) }, fs.fix)
	fs.OpenWith(workspace.Picture, fs.openPicture)
	fs.OpenWith(workspace.WebPage, fs.offerBrowser)
	p.ChangedOnDisk.Listen(fs.changedOnDisk)
	tabs.Removed.Listen(func(d Document) {
		if f, isFile := d.(FileDocument); isFile && f.Path() != "" && !f.file().keepsDraft {
			fs.drafts.Discard(f.Path())
			fs.Problems.Check([]string{f.Path()})
		}
	})
	return fs
}

// Close leaves unsaved text as drafts, and frees every document.
func (fs *Files) Close() {
	fs.Problems.stop()
	for _, d := range All[FileDocument](fs.tabs) {
		d.file().keepDraft()
	}
	for _, d := range fs.tabs.All() {
		d.Close()
	}
	fs.drafts.Close()
}

// OpenWith says how to open one kind of file.
func (fs *Files) OpenWith(kind workspace.Kind, open func(path string)) { fs.openers[kind] = open }

// AddFormat adds an editor. Formats are tried in the order in which they were added.
func (fs *Files) AddFormat(format Format) {
	fs.formats = append(fs.formats, format)
	fs.OpenWith(format.Kind, func(path string) { fs.OpenAs(format.Kind, path, false) })
}

// Open shows a file of any kind.
func (fs *Files) Open(path string) {
	if d := Find(fs.tabs, func(d Document) bool { return d.Path() == path }); d != nil {
		fs.tabs.Activate(d)
	} else if open := fs.openers[workspace.KindOfFile(path)]; open != nil {
		open(path)
	} else if code := fs.OpenCode(source.Place{File: path}); code != nil {
		code.offerSource()
	}
}

// InFront is the path of the document in front, or "".
func (fs *Files) InFront() string {
	if d := fs.tabs.Active(); d != nil {
		return d.Path()
	}
	return ""
}

// At returns the open document of a file, or nil.
func (fs *Files) At(path string) FileDocument {
	return Find(fs.tabs, func(d FileDocument) bool { return d.Path() == path })
}

// Load returns the document of a file, which it opens behind the active tab if need be. The file may be missing.
// It is Code if it is wanted as text, or if no format takes it.
func (fs *Files) Load(path string, asText bool) (FileDocument, error) {
	if open := fs.At(path); open != nil {
		return open, nil
	}
	reading, err := workspace.Read(path)
	if err != nil {
		return nil, err
	}
	var d FileDocument
	if !asText && !reading.Lossy {
		d = fs.inFormat(path, reading.Text)
	}
	if d == nil {
		code := fs.newCode(path, reading.Text)
		defer code.Editor.SetBreakpoints(fs.Breakpoints[path])
		d = code
	}
	d.file().accept(reading)
	fs.project.WatchAlso(path)
	fs.tabs.InsertAfter(fs.tabs.Active(), d)
	return d, nil
}

func (fs *Files) inFormat(path, text string) FileDocument {
	for _, format := range fs.formats {
		if d := format.Open(path, text); d != nil {
			d.file().format = &format.Kind
			return d
		}
	}
	return nil
}

// openAt shows a place in a file. It returns nil if the file cannot be read.
func (fs *Files) openAt(place source.Place, asText bool) FileDocument {
	var d FileDocument
	_, err := os.Stat(place.File)
	if err == nil || fs.At(place.File) != nil {
		d, err = fs.Load(place.File, asText)
	} else {
		err = source.FileError(place.File, err)
	}
	if err != nil {
		fs.project.ErrorDialog("Could not open the file", err)
		return nil
	}
	if code, isCode := d.(*Code); isCode {
		code.Show(place)
	} else {
		fs.tabs.Activate(d)
	}
	return d
}

// OpenAs opens a file in its format's editor, or as text. A malformed one opens as text, at its error.
func (fs *Files) OpenAs(kind workspace.Kind, path string, asText bool) {
	code, isCode := fs.openAt(source.Place{File: path}, asText).(*Code)
	i := slices.IndexFunc(fs.formats, func(format Format) bool { return format.Kind == kind })
	if !isCode || i < 0 {
		return
	}
	if err := fs.formats[i].Check(path, code.Text()); err != nil {
		code.Show(source.AsDiagnostic(path, err).Place)
		fs.project.Status.ShowError(err)
		fs.project.RevealPane.Send(preferences.ProblemsPane)
	}
}

// Reopen turns an open file from its format's editor to text, or back.
func (fs *Files) Reopen(path string, asText bool) {
	d := fs.At(path)
	kind := *cmp.Or(d.file().format, new(workspace.KindOfFile(path)))
	fs.tabs.ConfirmClosing([]Document{d}, func() {
		fs.tabs.Remove(d)
		fs.OpenAs(kind, path, asText)
	})
}

// ReadText prefers what an open document holds to what is on disk. The name cannot lead out of the folder.
func (fs *Files) ReadText(folder, name string) (string, error) {
	if open := fs.At(botcode.PathIn(folder, name)); open != nil && !open.file().lossy && filepath.IsLocal(name) {
		return open.Text(), nil
	}
	return (&botcode.Bot{Files: map[string]string{}, Folder: folder}).Read(name)
}

func (fs *Files) changedOnDisk(change workspace.Change) {
	for _, d := range All[FileDocument](fs.tabs) {
		holds := func(changed string) bool { return workspace.Within(changed, d.Path()) }
		if d.Path() != "" && slices.ContainsFunc(change.Paths, holds) {
			d.file().compareWithDisk()
		}
	}
	fs.recheckAround(change.Paths)
	fs.Problems.Check(change.Paths)
	fs.Written.Send(slices.DeleteFunc(slices.Clone(change.Paths), fs.markSeen))
}

// markSeen notes what a file holds, and reports whether that was known already.
func (fs *Files) markSeen(path string) bool {
	if stat, err := os.Stat(path); err == nil && stat.IsDir() {
		return true // whatever is new in it is listed too
	}
	if !slices.Contains(checkedKinds, workspace.KindOf(path)) {
		return false
	}
	reading, err := workspace.Read(path)
	last, seen := fs.announced[path]
	fs.announced[path] = reading.Version
	return err == nil && seen && last == reading.Version
}

// IgnoreNew keeps Written from telling of a folder's files as they are now, for a caller that has just made them.
func (fs *Files) IgnoreNew(folder string) {
	for _, path := range fs.project.Tree().Paths(checkedKinds...) {
		if workspace.Within(folder, path) {
			fs.markSeen(path)
		}
	}
}
