package documents

import (
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"

	"grimoire/app/project"
	"grimoire/app/views/explorer"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/editor/ui"
)

// draftDelay is the most work that a kill can cost.
const draftDelay = 200 * time.Millisecond

// A Body is what edits a file's text: the code editor, the painter or the designer.
type Body interface {
	Text() string
	// Load shows other text, as one step that can be undone. After an error nothing has changed.
	Load(text string) error
	Modified() bool
	MarkSaved()
}

// A FileDocument is a document that embeds a File.
type FileDocument interface {
	Document
	Body
	Edited()
	Unsaved() bool
	file() *File
}

// A File is the part of a document that is saved, backed up as a draft, and compared with the disk.
type File struct {
	files *Files
	body  Body
	name  string
	// format is the kind of the Format that opened it. Code has none.
	format *workspace.Kind
	// disk is nil for code that exists only in a match.
	disk *workspace.TextFile
	// lossy marks a file that cannot be written back as it is.
	lossy  bool
	banner *fyne.Container
	page   fyne.CanvasObject
	// conflict is what the file holds on disk, while that differs from what the edits began with.
	conflict *workspace.Reading
	// overriding says that the user kept this text over a newer file. It is then unsaved, even if every edit is undone.
	overriding bool
	drafting   ui.Timer
	// keepsDraft leaves the draft in the store when the tab is closed.
	keepsDraft bool
}

// NewFile makes the File for a document to embed. The document then calls SetContent, and Edited after each edit.
func (fs *Files) NewFile(path string, body Body) *File {
	return &File{
		files: fs, body: body, name: filepath.Base(path), disk: &workspace.TextFile{Path: path}, banner: ui.Column(0),
	}
}

func (f *File) file() *File { return f }

// SetContent puts the body's widget under the banner.
func (f *File) SetContent(content fyne.CanvasObject) {
	f.page = ui.Column(0, f.banner, ui.Grow(content))
}

// Content implements Document.
func (f *File) Content() fyne.CanvasObject { return f.page }

// Name is the file's, without its folder.
func (f *File) Name() string { return f.name }

// Path implements Document.
func (f *File) Path() string {
	if f.disk == nil {
		return ""
	}
	return f.disk.Path
}

// Close implements Document.
func (f *File) Close() { f.drafting.Stop() }

// Moved implements Document.
func (f *File) Moved(move project.Move) {
	if f.disk == nil || !workspace.Within(move.From, f.Path()) {
		return
	}
	f.files.drafts.Discard(f.Path())
	delete(f.files.Breakpoints, f.Path())
	f.disk.Path = move.Apply(f.Path())
	f.name = filepath.Base(f.Path())
	f.keepDraft()
}

// Unsaved reports whether closing would lose work: it is edited, or its file has gone.
func (f *File) Unsaved() bool {
	return f.disk != nil && !f.lossy && (f.body.Modified() || f.overriding || f.conflict != nil || f.disk.Version == "")
}

// Tab implements Document. It puts the folder first where the name alone would not tell two files apart.
func (f *File) Tab() ui.Tab {
	tab := ui.Tab{Title: workspace.ShortName(f.name), Tip: f.files.project.Relative(f.Path()), Modified: f.Unsaved()}
	kind := workspace.KindOf(f.name)
	if f.format != nil {
		kind = *f.format
	}
	tab.Icon, tab.IconInk = explorer.Looks(kind)
	namesake := func(other FileDocument) bool { return other.file() != f && other.file().name == f.name }
	if f.disk != nil && (botcode.LeadsFolder(f.name) || Find(f.files.tabs, namesake) != nil) {
		tab.Title = filepath.Base(filepath.Dir(f.Path())) + "/" + f.name
	}
	return tab
}

// Edited announces an edit, and backs it up shortly.
func (f *File) Edited() {
	f.drafting.After(draftDelay, f.keepDraft)
	f.files.Changed.Send()
}

func (f *File) keepDraft() {
	switch {
	case f.Unsaved():
		f.files.drafts.Keep(workspace.Draft{Path: f.Path(), Text: f.body.Text(), Base: f.disk.Version})
	case f.disk != nil && !f.lossy:
		f.files.drafts.Discard(f.Path())
	}
}

// showBanner puts a message and any buttons above the body.
func (f *File) showBanner(ink ui.Ink, message string, buttons ...fyne.CanvasObject) {
	text := ui.Grow(ui.Pad(0, 3, ui.NewParagraph(message, ui.Style{Size: -1})))
	ui.Fill(f.banner, ui.On(ink, ui.Pad(10, 3, ui.Row(6, append([]fyne.CanvasObject{text}, buttons...)...))))
	f.files.Changed.Send()
}

// clearConflict also takes away the banner.
func (f *File) clearConflict() {
	f.conflict = nil
	ui.Fill(f.banner)
}

func (f *File) setLossy(lossy bool) {
	f.lossy = lossy
	if code, isCode := f.body.(*Code); isCode {
		code.Editor.SetReadOnly(lossy)
	}
}

// accept makes the document show what is on disk, if it can.
func (f *File) accept(reading workspace.Reading) {
	if err := f.body.Load(reading.Text); err != nil {
		f.conflict = &reading
		f.showBanner(ui.DangerWash, "The file on disk can no longer be read, so this is what it held before. "+
			workspace.Shorten(f.files.project.Root, err.Error()),
			ui.NewButton("", "Keep this", ui.Solid, f.keepMine),
			ui.NewButton("", "Edit it as text", ui.Solid, func() { f.files.Reopen(f.Path(), true) }))
		return
	}
	f.disk.Accept(reading)
	f.markSaved()
	f.setLossy(reading.Lossy)
	if reading.Lossy {
		f.showBanner(ui.GoldWash, "This file is not UTF-8 or UTF-16 text. Saving it would lose bytes, "+
			"so it cannot be changed here. Save it as UTF-8 in the editor that made it.")
	}
}

func (f *File) markSaved() {
	f.body.MarkSaved()
	f.overriding = false
	f.clearConflict()
}

// compareWithDisk reloads the document if its file has changed, or asks if that would lose edits.
func (f *File) compareWithDisk() {
	reading, err := workspace.Read(f.Path())
	switch {
	case err != nil:
		f.files.project.Status.ShowError(err)
	case reading.Version == f.disk.Version && reading.Version != "":
		if f.conflict != nil { // the other program has put the file back
			f.clearConflict()
		}
	case reading.Version == "":
		f.disk.Accept(reading)
		f.clearConflict()
		f.showBanner(ui.GoldWash, "The file is no longer on disk. Saving writes it again.")
	case !f.body.Modified() && !f.overriding || reading.Text == f.body.Text():
		f.accept(reading)
	default:
		f.conflict = &reading
		f.showBanner(ui.DangerWash, "The file has changed on disk, and you have unsaved edits.",
			ui.NewButton("", "Keep mine", ui.Solid, f.keepMine),
			ui.NewButton("", "Load theirs", ui.Solid, f.loadTheirs).WithTip("Undo brings your edits back"))
	}
	f.keepDraft()
	f.files.Changed.Send()
}

func (f *File) keepMine() {
	if f.conflict != nil {
		f.disk.Accept(*f.conflict)
		f.overriding = true
		f.clearConflict()
		f.Edited()
	}
}

func (f *File) loadTheirs() {
	if f.conflict != nil {
		f.accept(*f.conflict)
		f.Edited()
	}
}
