package shell

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/editor/ui"
)

func (s *Shell) fileMenu(node *workspace.Node) []*fyne.MenuItem {
	items := s.newItems(s.currentFolder())
	if node.Path == s.root {
		return items
	}
	return append(items, fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Duplicate…", func() { s.duplicate(node.Path) }),
		fyne.NewMenuItem("Rename…", func() { s.rename(node.Path) }),
		fyne.NewMenuItem("Delete…", func() { s.delete(node.Path) }),
		fyne.NewMenuItem("Copy path", func() { fyne.CurrentApp().Clipboard().SetContent(node.Path) }))
}

func (s *Shell) duplicate(path string) {
	ui.Prompt{
		Title: "Duplicate " + filepath.Base(path), Message: "The copy holds what is saved now.", Hint: "name",
		Confirm: "Duplicate",
		Accept: func(name string) error {
			copied, err := workspace.Duplicate(path, workspace.KeepKind(name, path))
			s.rescan()
			if err == nil {
				s.explorer.Reveal(copied)
			}
			return err
		},
	}.Show(s.window.Canvas())
}

func (s *Shell) rename(path string) {
	ui.Prompt{
		Title: "Rename " + filepath.Base(path), Message: "Code that names this file is not changed.",
		Text: filepath.Base(path), Confirm: "Rename",
		Accept: func(name string) error {
			renamed, err := workspace.Rename(path, workspace.KeepKind(name, path))
			if err == nil {
				s.moved(path, renamed)
			}
			return err
		},
	}.Show(s.window.Canvas())
}

// moved makes everything that refers to a file or folder follow it.
func (s *Shell) moved(from, to string) {
	s.plan.Moved(from, to)
	for name, plan := range s.otherPlans {
		plan.Moved(from, to)
		s.otherPlans[name] = plan
	}
	for _, d := range s.documents {
		switch d := d.(type) {
		case fileDocument:
			if f := d.base(); f.disk != nil && workspace.Within(from, f.path()) {
				s.drafts.Discard(f.path())
				delete(s.breakpoints, f.path())
				f.disk.Path = workspace.Moved(f.path(), from, to)
				f.name = filepath.Base(f.path())
				s.keepDraft(f)
			}
			if code, isCode := d.(*codeDocument); isCode {
				code.editor.SetLanguage(languageOf(code.name, s.gameOf(code.path())))
				s.rememberBreakpoints(code)
			}
		case *tournamentDocument: // SQLite will not write to a file that has moved
			if workspace.Within(from, d.file) {
				defer func() {
					s.discard(d)
					s.openTournament(workspace.Moved(d.file, from, to))
				}()
			}
		case *pictureDocument:
			d.file = workspace.Moved(d.file, from, to)
		case *matchDocument:
			d.replay = workspace.Moved(d.replay, from, to)
			if d.plan != nil {
				d.plan.Moved(from, to)
			}
		}
	}
	if s.explorer.Expanded[from] {
		s.explorer.Expanded[to] = true
	}
	s.rescan()
	s.explorer.Reveal(to)
	s.refresh()
}

func (s *Shell) trash(path string) {
	name := filepath.Base(path)
	kept, err := workspace.Trash(s.root, path)
	if err != nil {
		s.fail("Could not delete "+name, err)
		return
	}
	for _, d := range slices.Clone(s.documents) {
		if workspace.Within(path, d.path()) {
			s.remove(d)
		}
	}
	s.plan.Forget(path)
	for name, plan := range s.otherPlans {
		plan.Forget(path)
		s.otherPlans[name] = plan
	}
	s.rescan()
	s.say(fmt.Sprintf("Moved %s to %s.", name, kept), ui.Muted)
	s.refresh()
}

func (s *Shell) delete(path string) {
	name, trash := filepath.Base(path), func() { s.trash(path) }
	// Unsaved edits are saved first, so that the trash has them.
	within := slices.DeleteFunc(s.files(), func(d fileDocument) bool { return !workspace.Within(path, d.path()) })
	ui.Ask(s.window.Canvas(), fmt.Sprintf("Delete %s?", name),
		fmt.Sprintf("It moves, with any unsaved edits, to the folder %s in this workspace, from which you can "+
			"take it back.", workspace.TrashFolder),
		ui.Cancel, ui.Choice{Text: "Delete", Do: func() { s.saveEach(within, trash) }})
}
