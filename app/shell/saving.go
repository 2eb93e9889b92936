package shell

import (
	"errors"
	"fmt"
	"time"

	"grimoire/app/workspace"
	"grimoire/assets/look"
	"grimoire/scripting/source"
)

// draftDelay is the most typing that a kill can cost.
const draftDelay = 200 * time.Millisecond

func (s *Shell) keepDraft(d *codeDocument) {
	switch {
	case d.modified():
		s.drafts.Keep(workspace.Draft{Path: d.path(), Text: d.editor.Text(), Base: d.file.Version})
	case d.file != nil && !d.editor.ReadOnly():
		s.drafts.Discard(d.path())
	}
}

// restoreDrafts brings back what was unsaved when Grimoire last ended. Undo leads to the saved text.
func (s *Shell) restoreDrafts() {
	drafts, err := s.drafts.All()
	restored := 0
	for _, draft := range drafts {
		d, failure := s.loadCode(draft.Path)
		if err = errors.Join(err, failure); failure != nil {
			continue
		}
		if d.editor.Text() == draft.Text && d.file.Version != "" {
			s.drafts.Discard(draft.Path)
			continue
		}
		d.editor.SetReadOnly(false)
		d.editor.Reload(draft.Text)
		d.file.Version = draft.Base
		s.reconcile(d)
		s.activate(d)
		restored++
	}
	if restored > 0 {
		s.say(fmt.Sprintf("Recovered the unsaved changes to %s.", source.Count(restored, "file")), look.Gold)
	}
	s.complain(err)
}

// accept makes a document show what is on disk.
func (s *Shell) accept(d *codeDocument, reading workspace.Reading) {
	d.file.Accept(reading)
	d.conflict, d.overriding = nil, false
	d.editor.Reload(reading.Text)
	d.editor.MarkSaved()
	d.editor.SetReadOnly(reading.Lossy)
	if d.showBanner("", ""); reading.Lossy {
		d.showBanner(look.GoldWash, "This file is not UTF-8 or UTF-16 text. Saving it would lose bytes, so it cannot be changed here.")
	}
}

// reconcile follows a change on disk: it reloads the document, or asks if that would lose edits.
func (s *Shell) reconcile(d *codeDocument) {
	reading, err := workspace.Read(d.path())
	switch {
	case err != nil:
		s.complain(err)
	case reading.Version == d.file.Version && reading.Version != "":
		if d.conflict != nil { // the other program has put the file back
			d.conflict = nil
			d.showBanner("", "")
		}
	case reading.Version == "":
		d.file.Accept(reading)
		d.conflict = nil
		d.showBanner(look.GoldWash, "The file is no longer on disk. Saving writes it again.")
		s.keepDraft(d)
	case !d.editor.Modified() && !d.overriding || reading.Text == d.editor.Text():
		s.accept(d, reading)
		s.keepDraft(d)
	default:
		d.conflict = &reading
		d.showBanner(look.DangerWash, "The file has changed on disk, and you have unsaved edits.",
			look.NewButton("", "Keep mine", look.Solid, func() { s.keepMine(d) }),
			look.NewButton("", "Load theirs", look.Solid, func() { s.loadTheirs(d) }).WithTip("Undo brings your edits back"))
	}
	s.refresh()
}

func (s *Shell) keepMine(d *codeDocument) {
	if d.conflict != nil {
		d.file.Accept(*d.conflict)
		d.conflict, d.overriding = nil, true
		d.showBanner("", "")
		s.keepDraft(d)
		s.refresh()
	}
}

func (s *Shell) loadTheirs(d *codeDocument) {
	if d.conflict != nil {
		s.accept(d, *d.conflict)
		s.keepDraft(d)
		s.refresh()
	}
}

// saveEach saves documents in turn, and goes on only if all were saved. Matches re-run after that, once.
func (s *Shell) saveEach(documents []*codeDocument, proceed func()) {
	var saved []string
	defer func() {
		s.rerunFor(saved)
		s.refresh()
	}()
	for i, d := range documents {
		if !d.modified() {
			continue
		}
		switch err := d.file.Save(d.editor.Text()); {
		case errors.Is(err, workspace.ErrConflict):
			s.askToOverwrite(d, func() { s.saveEach(documents[i:], proceed) })
			return
		case err != nil:
			s.fail("Could not save "+d.name, fmt.Errorf("%w. Your text is still here, and the file is as it was", err))
			return
		}
		d.editor.MarkSaved()
		d.conflict, d.overriding = nil, false
		d.showBanner("", "")
		s.drafts.Discard(d.path())
		s.versions[d.path()], saved = d.file.Version, append(saved, d.path())
		s.say("Saved "+d.path()+".", look.Muted)
	}
	if proceed != nil {
		proceed()
	}
}

func (s *Shell) askToOverwrite(d *codeDocument, retry func()) {
	s.activate(d)
	s.reconcile(d)
	overwrite := func() {
		s.keepMine(d)
		retry()
	}
	look.Ask(s.window.Canvas(), d.name+" has changed on disk", "Another program saved it after you began your edits. Overwriting loses that program's changes.",
		look.Choice{Text: "Overwrite", Do: overwrite}, look.Choice{Text: "Load theirs", Do: func() { s.loadTheirs(d) }}, look.Cancel)
}

func (s *Shell) save(d *codeDocument) { s.saveEach([]*codeDocument{d}, nil) }
