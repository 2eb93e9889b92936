package versions

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/app/documents"
	"grimoire/app/project"
	"grimoire/app/views/explorer"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor"
	"grimoire/editor/ui"
)

// A page lists a bot's versions and the files that differ from the chosen one, beside one file's difference.
type page struct {
	documents.Page
	owner *Versions
	entry string
	task  ui.Task

	versions []version
	// chosenVersion and chosenFile are paths, so that they outlast reading the versions again.
	chosenVersion, chosenFile string

	versionList, fileList *ui.List
	title                 *ui.Label
	note                  *ui.Field
	tools, noteRow, frame *fyne.Container
	sideWidth             float32

	viewer *editor.Editor
	viewed changedFile
	wraps  bool
	// noted is the version that the note's field is for, and saving waits to write it.
	noted  workspace.Version
	saving ui.Timer
}

// savingDelay is the most of a note that a kill can cost.
const savingDelay = 300 * time.Millisecond

func newPage(owner *Versions, entry string) *page {
	p := &page{owner: owner, entry: entry, frame: container.NewStack(), sideWidth: 19 * ui.Em()}
	p.title = ui.NewLine("", ui.Style{Bold: true})
	p.versionList = ui.NewList(func() int { return len(p.versions) }, p.drawVersion)
	p.versionList.RowHeight = 3.2
	p.versionList.Tip = func(row int) string { return p.versions[row].Note }
	choosing(p.versionList, func(row int) { p.chosenVersion = p.versions[row].Folder }, p.show)
	p.fileList = ui.NewList(func() int { return len(p.version().files) }, p.drawFile)
	choosing(p.fileList, func(row int) { p.chosenFile = p.version().files[row].path }, p.show)

	p.note = ui.NewField("", "What was this version, and how did it do?")
	p.note.OnChanged = func(string) { p.saving.After(savingDelay, p.saveNote) }
	p.note.OnSubmitted = func(string) { owner.project.Canvas.Unfocus() }
	p.note.OnBlur = p.saveNote
	p.noteRow = ui.Row(8, ui.NewLabel("Note", ui.Style{Ink: ui.Muted}), ui.Grow(p.note))
	p.tools = ui.Row(2,
		ui.NewTool(ui.Up, "Previous change (Shift+F3)", func() { p.step(-1) }),
		ui.NewTool(ui.Down, "Next change (F3)", func() { p.step(1) }),
		ui.NewButton(ui.Pencil, "Edit", ui.Flat, p.edit).WithTip("Open the present file at this line"),
		ui.NewButton(ui.Undo, "Bring back", ui.Flat, p.bringBack).
			WithTip("Give this file its kept text, as an edit that can be undone"))

	p.noteRow.Hide()
	p.tools.Hide()

	keep := ui.NewButton(ui.Plus, "Keep", ui.Flat, func() { owner.keep(p.entry) }).
		WithTip("Keep the bot as it is now, with a note")
	side := ui.On(ui.Panel, ui.Column(0, ui.Heading("KEPT VERSIONS", keep), ui.Grow(p.versionList), ui.Rule(),
		ui.Heading("CHANGED FILES"), ui.Grow(p.fileList)))
	heading := ui.Row(4, ui.Grow(ui.AtLeast(0, 2, p.title)), p.tools)
	bar := ui.On(ui.Panel, ui.Pad(10, 6, ui.Column(4, heading, p.noteRow)))
	difference := ui.On(ui.Page, ui.Column(0, bar, ui.Rule(), ui.Grow(p.frame)))
	p.Body = ui.NewDock(ui.AtLeft, &p.sideWidth, 30, side, difference)
	return p
}

// choosing makes a click or an arrow key choose a list's row.
func choosing(list *ui.List, choose func(row int), then func()) {
	list.OnActivate = func(row int, _ float32) {
		choose(row)
		then()
	}
	list.OnKey = func(key *fyne.KeyEvent) bool {
		used := list.Navigate(key)
		if used && list.Selected() >= 0 {
			list.OnActivate(list.Selected(), -1)
		}
		return used
	}
}

// Tab implements documents.Document.
func (p *page) Tab() ui.Tab {
	return ui.Tab{Icon: ui.Scales, IconInk: ui.Info, Title: botcode.NameOf(p.entry), Note: "versions"}
}

// Moved implements documents.Document.
func (p *page) Moved(move project.Move) {
	p.entry = move.Apply(p.entry)
	p.noted.Folder = move.Apply(p.noted.Folder)
}

// Close implements documents.Document.
func (p *page) Close() {
	p.saveNote()
	p.task.Cancel()
	p.showInstead(nil)
}

// SetWrapping implements documents.WithWrapping.
func (p *page) SetWrapping(wraps bool) {
	p.wraps = wraps
	if p.viewer != nil {
		p.viewer.SetWrapping(wraps)
	}
}

// Editing implements documents.WithEditing.
func (p *page) Editing() documents.Editing { return p.owner.files.EditingOf(p.viewer) }

// Stops implements documents.WithStops.
func (p *page) Stops() []fyne.Focusable {
	if len(p.versions) == 0 {
		return nil
	}
	return []fyne.Focusable{p.versionList, p.fileList, p.note}
}

// TypedKey implements documents.WithKeys.
func (p *page) TypedKey(key *fyne.KeyEvent) bool { return p.stepByKey(key) || p.versionList.OnKey(key) }

func (p *page) stepByKey(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyF3 && ui.Modifiers() == fyne.KeyModifierShift {
		p.step(-1)
	} else if key.Name == fyne.KeyF3 {
		p.step(1)
	}
	return key.Name == fyne.KeyF3
}

func (p *page) step(direction int) {
	if p.viewer != nil {
		p.viewer.GoToChange(direction)
	}
}

func (p *page) load() {
	home, entry, unsaved := p.owner.homeOf(p.entry), p.entry, p.owner.files.UnsavedTexts()
	read := func(context.Context) ([]version, error) { return compare(home, entry, unsaved) }
	ui.Start(&p.task, read, func(versions []version, err error) {
		if len(versions) > len(p.versions) {
			p.chosenVersion = ""
		}
		p.versions = versions
		p.show()
		if err != nil {
			p.say(workspace.Shorten(p.owner.project.Root, err.Error()))
		}
	})
}

// version is the chosen one. It is empty if none has been kept.
func (p *page) version() version {
	if row := p.versionList.Selected(); row >= 0 {
		return p.versions[row]
	}
	return version{}
}

func (p *page) show() {
	chosen := slices.IndexFunc(p.versions, func(v version) bool { return v.Folder == p.chosenVersion })
	p.versionList.Select(max(chosen, 0))
	v, name := p.version(), botcode.NameOf(p.entry)
	p.fileList.Select(max(slices.IndexFunc(v.files, func(f changedFile) bool { return f.path == p.chosenFile }), 0))
	p.showNote(v.Version)
	ui.SetVisible(p.noteRow, v.Folder != "")
	ui.SetVisible(p.tools, len(v.files) > 0)
	p.title.SetText(fmt.Sprintf("From %s to %s as it is now", filepath.Base(v.Folder), name))
	switch {
	case v.Folder == "":
		p.title.SetText("No version of " + name + " has been kept")
		p.say("Keep this one, change the bot, and the difference shows here.")
	case v.err != nil:
		p.say(workspace.Shorten(p.owner.project.Root, v.err.Error()))
	case len(v.files) == 0:
		p.say("Nothing has changed since this version was kept.")
	default:
		p.view(v.files[p.fileList.Selected()])
	}
	p.Body.Refresh()
}

func (p *page) say(text string) {
	p.showInstead(ui.Midway(ui.NewParagraph(text, ui.Style{Ink: ui.Muted, Align: fyne.TextAlignCenter})))
}

func (p *page) showInstead(content fyne.CanvasObject) {
	if p.viewer != nil {
		p.viewer.Close()
	}
	p.viewer, p.viewed = nil, changedFile{}
	ui.Hold(p.frame, content)
}

func (p *page) view(f changedFile) {
	if f.path == p.viewed.path && f.kept == p.viewed.kept && f.now == p.viewed.now {
		return
	}
	viewer := editor.NewComparison(p.owner.files.LanguageOf(f.path), f.lines)
	viewer.SetWrapping(p.wraps)
	viewer.OnKey = func(key *fyne.KeyEvent) bool { return p.stepByKey(key) || viewer.PassFunctionKey(key) }
	if len(f.lines) > 0 && f.lines[0].IsSame() {
		viewer.GoToChange(1)
	}
	p.showInstead(viewer)
	p.viewer, p.viewed = viewer, f
}

// showNote leaves the field alone while it is the same version's, since it may be ahead of the file.
func (p *page) showNote(v workspace.Version) {
	if v.Folder != p.noted.Folder {
		p.saveNote()
		p.noted = v
		p.note.SetText(v.Note)
	}
}

func (p *page) saveNote() {
	p.saving.Stop()
	if p.noted.Folder == "" || p.note.Text == p.noted.Note {
		return
	}
	if err := workspace.SetNote(p.owner.project.Root, p.noted.Folder, p.note.Text); err != nil {
		p.owner.project.Status.ShowError(fmt.Errorf("the note could not be saved: %w", err))
		return
	}
	p.noted.Note = p.note.Text
	if i := slices.IndexFunc(p.versions, func(v version) bool { return v.Folder == p.noted.Folder }); i >= 0 {
		p.versions[i].Note = p.noted.Note
	}
	p.versionList.Refresh()
}

// edit opens the present file at the caret's line or, for one that was removed, where that was.
func (p *page) edit() {
	if p.viewer == nil {
		return
	}
	caret, _ := p.viewer.Cursor()
	line := 1
	for _, shown := range p.viewed.lines[:min(caret, len(p.viewed.lines))] {
		line = cmp.Or(shown.New, line)
	}
	p.owner.files.OpenCode(source.Place{File: p.viewed.path, Line: line})
}

func (p *page) bringBack() {
	f, status := p.viewed, p.owner.project.Status
	if f.isNew || p.viewer == nil {
		status.ShowImportant("The kept version does not have this file.", ui.Caution)
		return
	}
	d, err := p.owner.files.Load(f.path, true)
	if err == nil {
		rewrite := documents.Rewrite{Path: f.path, Before: d.Text(), After: f.kept}
		err = p.owner.files.Change("bringing back", []documents.Rewrite{rewrite})
	}
	if err != nil {
		status.ShowError(err)
		return
	}
	p.owner.files.Open(f.path)
	status.ShowImportant(fmt.Sprintf("This is the text of %s, not yet saved. Ctrl+Z undoes it.",
		filepath.Base(p.version().Folder)), ui.Good)
}

func (p *page) drawVersion(row int, cells *ui.Cells) {
	v, half := p.versions[row], cells.Height/2-2
	above := ui.NewCells(cells.Drawing, ui.NewBox(cells.X, cells.Y+3, cells.Width, half))
	above.WriteRight(v.When.Format("2 Jan 15:04"), ui.Style{Ink: ui.Muted, Size: -2})
	above.Write(filepath.Base(v.Folder), ui.Style{Bold: true})
	below := ui.NewCells(cells.Drawing, ui.NewBox(cells.X, cells.Y+half+1, cells.Width, half))
	added, removed := 0, 0
	for _, f := range v.files {
		added += f.added
		removed += f.removed
	}
	drawCounts(below, added, removed)
	if v.Note == "" {
		below.Write("No note", ui.Style{Ink: ui.Faint, Size: -1})
	} else {
		below.Write(wording.Clip(v.Note, 200), ui.Style{Ink: ui.Muted, Size: -1})
	}
}

func drawCounts(cells *ui.Cells, added, removed int) {
	if removed > 0 {
		cells.WriteRight(fmt.Sprint("−", removed), ui.Style{Ink: ui.Danger, Size: -2})
	}
	if added > 0 {
		cells.WriteRight(fmt.Sprint("+", added), ui.Style{Ink: ui.Good, Size: -2})
	}
}

func (p *page) drawFile(row int, cells *ui.Cells) {
	f := p.version().files[row]
	cells.AddIcon(explorer.Looks(workspace.KindOf(f.name)))
	drawCounts(cells, f.added, f.removed)
	cells.Write(f.name, ui.Style{})
	switch note := (ui.Style{Ink: ui.Muted, Size: -2}); {
	case f.isNew:
		cells.Write("new", note)
	case f.isGone:
		cells.Write("gone", note)
	case !workspace.Within(filepath.Dir(p.entry), f.path):
		cells.Write("in lib", note)
	}
}
