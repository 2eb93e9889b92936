package documents

import (
	"errors"
	"fmt"
	"slices"

	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// Save saves one document, and then proceeds. proceed may be nil, here and below.
func (fs *Files) Save(d FileDocument, proceed func()) { fs.saveEach([]FileDocument{d}, proceed) }

// SaveAll saves every document.
func (fs *Files) SaveAll() { fs.saveEach(All[FileDocument](fs.tabs), nil) }

// SaveIf saves the documents whose paths pass a test, and then proceeds.
func (fs *Files) SaveIf(wanted func(path string) bool, proceed func()) {
	unwanted := func(d FileDocument) bool { return !wanted(d.Path()) }
	fs.saveEach(slices.DeleteFunc(All[FileDocument](fs.tabs), unwanted), proceed)
}

// SaveWithin saves the documents in a folder, and then proceeds.
func (fs *Files) SaveWithin(folder string, proceed func()) {
	fs.SaveIf(func(path string) bool { return workspace.Within(folder, path) }, proceed)
}

// SaveCodeOf saves the documents that the bot in a folder could load, and then proceeds.
func (fs *Files) SaveCodeOf(folder string, proceed func()) {
	fs.SaveIf(func(path string) bool { return botcode.Reaches(folder, path) }, proceed)
}

// saveEach stops at the first document that cannot be saved. Written is sent once, after proceed.
func (fs *Files) saveEach(list []FileDocument, proceed func()) {
	var saved []string
	defer func() {
		if len(saved) > 0 {
			fs.Written.Send(saved)
			fs.Changed.Send()
		}
	}()
	for i, d := range list {
		f := d.file()
		if !f.Unsaved() {
			continue
		}
		switch err := f.disk.Save(d.Text()); {
		case errors.Is(err, workspace.ErrConflict):
			fs.askToOverwrite(d, func() { fs.saveEach(list[i:], proceed) })
			return
		case err != nil:
			fs.project.ErrorDialog("Could not save "+f.name,
				fmt.Errorf("%w. Your work is still here, and the file is as it was", err))
			return
		}
		f.markSaved()
		fs.drafts.Discard(f.Path())
		fs.announced[f.Path()] = f.disk.Version
		saved = append(saved, f.Path())
		fs.project.Status.Show("Saved "+f.Path()+".", ui.Muted)
	}
	if proceed != nil {
		proceed()
	}
}

func (fs *Files) askToOverwrite(d FileDocument, retry func()) {
	f := d.file()
	fs.tabs.Activate(d)
	f.compareWithDisk()
	overwrite := func() {
		f.keepMine()
		retry()
	}
	ui.Ask(fs.project.Canvas, f.name+" has changed on disk",
		"Another program saved it after you began your edits. Overwriting loses that program's changes.",
		ui.Choice{Text: "Overwrite", Do: overwrite}, ui.Choice{Text: "Load theirs", Do: f.loadTheirs}, ui.Cancel)
}

// SaveCopy asks for a name that no file has yet, and opens the new file in place of a document, which may be nil.
func (fs *Files) SaveCopy(title, folder, stem, extension, text string, replaced Document) {
	ui.Prompt{
		Title: title, Confirm: "Save", Text: stem + extension,
		Extra: ui.NewParagraph(fs.project.GoesIn(folder), ui.Style{Ink: ui.Muted}),
		Accept: func(name string) error {
			path, err := workspace.NewPath(folder, workspace.WithExtension(name, extension))
			if err == nil {
				err = workspace.CreateFile(path, []byte(text))
			}
			if err == nil {
				fs.project.Rescan()
				fs.Open(path)
				fs.tabs.Remove(replaced)
			}
			return err
		},
	}.Show(fs.project.Canvas)
}

// RestoreDrafts brings back what was unsaved in windows that have ended. Undo leads to the saved text.
func (fs *Files) RestoreDrafts() {
	drafts, waiting, err := fs.drafts.Recover()
	restored := 0
	for _, draft := range drafts {
		differs, failure := fs.restore(draft)
		err = errors.Join(err, failure)
		if differs {
			restored++
		}
	}
	if restored > 0 {
		fs.project.Status.ShowImportant(
			fmt.Sprintf("Recovered the unsaved changes to %s.", wording.Count(restored, "file")), ui.Gold)
	}
	if waiting > 0 {
		ui.Ask(fs.project.Canvas, "Several windows had changed the same file",
			"The newest changes are shown. Save or discard them, "+
				"and the earlier ones return when this workspace is next opened.",
			ui.Choice{Text: "OK"})
	}
	fs.project.Status.ShowError(err)
}

// restore opens a draft, and reports whether it held anything that the file does not.
func (fs *Files) restore(draft workspace.Draft) (differs bool, err error) {
	d, err := fs.Load(draft.Path, false)
	if err != nil {
		return false, err
	}
	if d.Text() == draft.Text && d.file().disk.Version != "" {
		fs.drafts.Discard(draft.Path)
		return false, nil
	}
	if d.Load(draft.Text) != nil { // a map that was being edited as text
		d.file().keepsDraft = true
		fs.tabs.Remove(d)
		if d, err = fs.Load(draft.Path, true); err != nil {
			return false, err
		}
		if err = d.Load(draft.Text); err != nil {
			return false, err
		}
	}
	f := d.file()
	f.disk.Version = draft.Base
	f.overriding = f.overriding || f.lossy
	f.setLossy(false)
	f.compareWithDisk()
	fs.tabs.Activate(d)
	return true, nil
}
