package shell

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"grimoire/app/workspace"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// draftDelay is the most work that a kill can cost.
const draftDelay = 200 * time.Millisecond

func (s *Shell) keepDraft(f *file) {
	switch {
	case f.modified():
		s.drafts.Keep(workspace.Draft{Path: f.path(), Text: f.body.Text(), Base: f.disk.Version})
	case f.disk != nil && !f.lossy:
		s.drafts.Discard(f.path())
	}
}

// warnOfStore tells of any failure to write to the store by what it costs the user, whichever file failed.
func (s *Shell) warnOfStore(err error) {
	if err != nil {
		s.insist(fmt.Sprintf("Unsaved text is not being backed up: %v, in %s", cmp.Or(errors.Unwrap(err), err),
			s.config.Store), ui.Danger)
	}
}

// restoreDrafts brings back what was unsaved in windows that have ended. Undo leads to the saved text.
func (s *Shell) restoreDrafts() {
	drafts, waiting, err := s.drafts.Recover()
	restored := 0
	for _, draft := range drafts {
		d, failure := s.load(draft.Path, false)
		if failure == nil && d.base().body.Text() == draft.Text && d.base().disk.Version != "" {
			s.drafts.Discard(draft.Path)
			continue
		}
		if failure == nil && d.base().body.Load(draft.Text) != nil { // a map that was being edited as text
			s.discard(d)
			d, failure = s.load(draft.Path, true)
			if failure == nil {
				failure = d.base().body.Load(draft.Text)
			}
		}
		if err = errors.Join(err, failure); failure != nil {
			continue
		}
		f := d.base()
		f.disk.Version, f.overriding = draft.Base, f.overriding || f.lossy
		s.setLossy(f, false)
		s.reconcile(f)
		s.activate(d)
		restored++
	}
	if restored > 0 {
		s.insist(fmt.Sprintf("Recovered the unsaved changes to %s.", wording.Count(restored, "file")), ui.Gold)
	}
	if waiting > 0 {
		ui.Ask(s.window.Canvas(), "Several windows had changed the same file",
			"The newest changes are shown. Save or discard them, "+
				"and the earlier ones return when this workspace is next opened.",
			ui.Choice{Text: "OK"})
	}
	s.complain(err)
}

// tellOfStrandedDrafts says how to get back the unsaved text of a workspace that has gone.
func (s *Shell) tellOfStrandedDrafts(root string) {
	if _, err := os.Stat(root); root == "" || err == nil {
		return
	}
	if drafts, _ := (&workspace.Drafts{Store: s.config.Store.For(root)}).All(); len(drafts) > 0 {
		ui.Ask(s.window.Canvas(), "The last workspace has gone",
			fmt.Sprintf("Its unsaved text, of %s, is kept. To get that back, make the folder %s again, and open it.",
				wording.Count(len(drafts), "file"), root), ui.Choice{Text: "OK"})
	}
}

func (s *Shell) setLossy(f *file, lossy bool) {
	f.lossy = lossy
	if text, isText := f.body.(editorBody); isText {
		text.SetReadOnly(lossy)
	}
}

// accept makes a document show what is on disk, if it can.
func (s *Shell) accept(f *file, reading workspace.Reading) {
	if err := f.body.Load(reading.Text); err != nil {
		f.conflict = &reading
		f.showBanner(ui.DangerWash, "The file on disk can no longer be read, so this is what it held before. "+
			workspace.Shorten(s.root, err.Error()),
			ui.NewButton("", "Keep this", ui.Solid, func() { s.keepMine(f) }),
			ui.NewButton("", "Edit it as text", ui.Solid, func() { s.reopen(f.path(), true) }))
		return
	}
	f.disk.Accept(reading)
	f.body.MarkSaved()
	f.overriding = false
	s.setLossy(f, reading.Lossy)
	f.settle()
	if reading.Lossy {
		f.showBanner(ui.GoldWash, "This file is not UTF-8 or UTF-16 text. Saving it would lose bytes, "+
			"so it cannot be changed here. Save it as UTF-8 in the editor that made it.")
	}
}

// reconcile follows a change on disk: it reloads the document, or asks if that would lose edits.
func (s *Shell) reconcile(f *file) {
	reading, err := workspace.Read(f.path())
	switch {
	case err != nil:
		s.complain(err)
	case reading.Version == f.disk.Version && reading.Version != "":
		if f.conflict != nil { // the other program has put the file back
			f.settle()
		}
	case reading.Version == "":
		f.disk.Accept(reading)
		f.settle()
		f.showBanner(ui.GoldWash, "The file is no longer on disk. Saving writes it again.")
	case !f.body.Modified() && !f.overriding || reading.Text == f.body.Text():
		s.accept(f, reading)
	default:
		f.conflict = &reading
		f.showBanner(ui.DangerWash, "The file has changed on disk, and you have unsaved edits.",
			ui.NewButton("", "Keep mine", ui.Solid, func() { s.keepMine(f) }),
			ui.NewButton("", "Load theirs", ui.Solid, func() { s.loadTheirs(f) }).
				WithTip("Undo brings your edits back"))
	}
	s.keepDraft(f)
	s.refresh()
}

func (s *Shell) keepMine(f *file) {
	if f.conflict != nil {
		f.disk.Accept(*f.conflict)
		f.overriding = true
		f.settle()
		f.edited()
	}
}

func (s *Shell) loadTheirs(f *file) {
	if f.conflict != nil {
		s.accept(f, *f.conflict)
		f.edited()
	}
}

// saveEach saves documents in turn, and goes on only if all were saved. Matches re-run after that, once.
func (s *Shell) saveEach(documents []fileDocument, proceed func()) {
	var saved []string
	defer func() {
		s.rerunFor(saved)
		s.refresh()
	}()
	for i, d := range documents {
		f := d.base()
		if !f.modified() {
			continue
		}
		switch err := f.disk.Save(f.body.Text()); {
		case errors.Is(err, workspace.ErrConflict):
			s.askToOverwrite(d, func() { s.saveEach(documents[i:], proceed) })
			return
		case err != nil:
			s.fail("Could not save "+f.name, fmt.Errorf("%w. Your work is still here, and the file is as it was", err))
			return
		}
		f.body.MarkSaved()
		f.overriding = false
		f.settle()
		s.drafts.Discard(f.path())
		s.versions[f.path()] = f.disk.Version
		saved = append(saved, f.path())
		s.say("Saved "+f.path()+".", ui.Muted)
	}
	if proceed != nil {
		proceed()
	}
}

func (s *Shell) askToOverwrite(d fileDocument, retry func()) {
	f := d.base()
	s.activate(d)
	s.reconcile(f)
	overwrite := func() {
		s.keepMine(f)
		retry()
	}
	ui.Ask(s.window.Canvas(), f.name+" has changed on disk",
		"Another program saved it after you began your edits. Overwriting loses that program's changes.",
		ui.Choice{Text: "Overwrite", Do: overwrite},
		ui.Choice{Text: "Load theirs", Do: func() { s.loadTheirs(f) }}, ui.Cancel)
}

func (s *Shell) save(d fileDocument, proceed func()) { s.saveEach([]fileDocument{d}, proceed) }
