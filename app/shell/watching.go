package shell

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/views/explorer"
	"grimoire/app/workspace"
	"grimoire/editor/ui"
)

func (s *Shell) watch() {
	var watcher *workspace.Watcher
	watcher, err := workspace.Watch(s.tree, func(change workspace.Change) {
		fyne.Do(func() {
			if s.watcher == watcher && !s.closed {
				s.filesChanged(change)
			}
		})
	})
	s.watcher = watcher
	if err != nil {
		s.say("Changes made by other programs may take a second to be noticed: "+err.Error(), ui.Caution)
	} else if s.tree.Truncated {
		s.say(fmt.Sprintf("This folder is very large: only its first %d files are listed and watched.",
			workspace.MaxEntries), ui.Caution)
	}
}

func (s *Shell) filesChanged(change workspace.Change) {
	s.complain(change.Err)
	touches := func(path string) bool {
		return path != "" &&
			slices.ContainsFunc(change.Paths, func(changed string) bool { return workspace.Within(changed, path) })
	}
	for _, d := range s.files() {
		if touches(d.path()) {
			s.reconcile(d.base())
		}
	}
	s.explorer.List.Empty = explorer.EmptyText
	if change.Err != nil {
		s.explorer.List.Empty = "The folder has gone."
	}
	s.setTree(change.Tree)
	s.problems.check(change.Paths)
	s.reweigh()
	s.rerunFor(slices.DeleteFunc(change.Paths, s.alreadyPlayed))
	s.refresh()
}

// alreadyPlayed reports whether a file holds what it held when it last caused a re-run.
func (s *Shell) alreadyPlayed(path string) bool {
	if !slices.Contains(checkedKinds, workspace.KindOf(path)) {
		return false
	}
	reading, err := workspace.Read(path)
	last, seen := s.versions[path]
	s.versions[path] = reading.Version
	return err == nil && seen && last == reading.Version
}

func (s *Shell) setTree(tree *workspace.Tree) {
	s.tree = tree
	s.bots = tree.Bots()
	s.explorer.SetTree(tree)
	for _, d := range documentsOf[*setupDocument](s) {
		d.view.SetTree(tree)
	}
	for _, d := range documentsOf[*contestDocument](s) {
		d.view.SetTree(tree)
	}
}

// rescan lists the workspace at once, after a change of our own.
func (s *Shell) rescan() {
	tree, err := workspace.Scan(s.root)
	s.complain(err)
	s.setTree(tree)
}
