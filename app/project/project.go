// Package project is the workspace that is open in the window, and what every part of the window needs to work in it:
// the list of its files, the status line, background jobs, and the dialogs for browsing and exporting.
//
// A [Project] knows nothing of the parts that use it. They listen to its events. Opening another workspace closes the
// project, and makes a new one with new parts, so nothing needs to be reset. All of it belongs to the main goroutine.
package project

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/announce"
	"grimoire/app/preferences"
	"grimoire/app/workspace"
	"grimoire/arena/worker"
	"grimoire/editor/ui"
)

// Window is what outlasts a project.
type Window struct {
	Canvas fyne.Canvas
	Prefs  *preferences.Preferences
	Pool   *worker.Pool
}

// A Move is the renaming of a file or folder.
type Move struct{ From, To string }

// Apply returns where a path is after the move.
func (m Move) Apply(path string) string { return workspace.Moved(path, m.From, m.To) }

// A Project is an open workspace.
type Project struct {
	Window
	Root   string
	Status *Status

	Jobs Jobs
	// Opening reads a replay, tournament or picture, and Exporting writes a file.
	Opening, Exporting *Job

	// TreeChanged says that the files have been listed again.
	TreeChanged announce.Signal
	// ChangedOnDisk follows TreeChanged when the watcher has seen a change, whichever program made it.
	ChangedOnDisk announce.Event[workspace.Change]
	// Moved and Deleted tell of what the user did in this window.
	Moved   announce.Event[Move]
	Deleted announce.Event[string]

	// Any part may send these, to ask for a path to be selected in the tree, a folder to be opened there, or a pane of
	// the bottom panel to be shown.
	RevealPath, RevealFolder announce.Event[string]
	RevealPane               announce.Event[preferences.Pane]

	tree *workspace.Tree
	// bots is tree.Bots(), which is slow in a large workspace.
	bots    []string
	watcher *workspace.Watcher
	closed  bool
}

// Open lists a workspace. Nothing runs until Watch is called.
func Open(window Window, root string) (*Project, error) {
	tree, err := workspace.Scan(root)
	if err != nil {
		return nil, err
	}
	p := &Project{Window: window, Root: root, Status: newStatus(root)}
	p.Opening = p.Jobs.New()
	p.Exporting = p.Jobs.New()
	p.setTree(tree)
	return p, nil
}

// Close stops the watcher and every job.
func (p *Project) Close() {
	p.closed = true
	p.Jobs.Cancel()
	if p.watcher != nil {
		p.watcher.Close()
	}
}

// Closed reports whether Close has been called.
func (p *Project) Closed() bool { return p.closed }

// Tree is the latest list of the files.
func (p *Project) Tree() *workspace.Tree { return p.tree }

// Bots lists the first file of each bot.
func (p *Project) Bots() []string { return p.bots }

// Relative shortens a path that is within the workspace.
func (p *Project) Relative(path string) string { return workspace.Relative(p.Root, path) }

// Store is where this workspace's drafts and session are kept.
func (p *Project) Store() workspace.Store { return p.Prefs.Store.For(p.Root) }

func (p *Project) setTree(tree *workspace.Tree) {
	p.tree = tree
	p.bots = tree.Bots()
	p.TreeChanged.Send()
}

// Rescan lists the files at once, for a caller that has changed some and cannot wait for the watcher.
func (p *Project) Rescan() {
	tree, err := workspace.Scan(p.Root)
	p.Status.ShowError(err)
	p.setTree(tree)
}

// Watch starts to follow changes on disk.
func (p *Project) Watch() {
	var err error
	p.watcher, err = workspace.Watch(p.tree, func(change workspace.Change) {
		fyne.Do(func() {
			if !p.closed {
				p.Status.ShowError(change.Err)
				p.setTree(change.Tree)
				p.ChangedOnDisk.Send(change)
			}
		})
	})
	if err != nil {
		p.Status.Show("Changes made by other programs may take a second to be noticed: "+err.Error(), ui.Caution)
	} else if p.tree.Truncated {
		p.Status.Show(fmt.Sprintf("This folder is very large: only its first %d files are listed and watched.",
			workspace.MaxEntries), ui.Caution)
	}
}

// WatchAlso follows a file too, if it lies outside the workspace.
func (p *Project) WatchAlso(path string) {
	if !workspace.Within(p.Root, path) && p.watcher != nil {
		p.Status.ShowError(p.watcher.Also(path))
	}
}

// Rename gives a file or folder a new name.
func (p *Project) Rename(path, name string) error {
	renamed, err := workspace.Rename(path, workspace.KeepKind(name, path))
	if err != nil {
		return err
	}
	p.Moved.Send(Move{path, renamed})
	p.Rescan()
	p.RevealPath.Send(renamed)
	return nil
}

// Trash moves a file or folder to the workspace's trash, without asking.
func (p *Project) Trash(path string) {
	name := filepath.Base(path)
	kept, err := workspace.Trash(p.Root, path)
	if err != nil {
		p.ErrorDialog("Could not delete "+name, err)
		return
	}
	p.Deleted.Send(path)
	p.Rescan()
	p.Status.Show(fmt.Sprintf("Moved %s to %s.", name, kept), ui.Muted)
}

// TeamOf is the file of the team that a file belongs to, or "".
func (p *Project) TeamOf(path string) string {
	if workspace.KindOf(path) == workspace.Team {
		return path
	}
	for _, entry := range slices.Backward(p.bots) {
		if workspace.KindOf(entry) == workspace.Team && workspace.Within(filepath.Dir(entry), path) &&
			!slices.Contains(p.bots, path) {
			return entry
		}
	}
	return ""
}

// GoesIn is the sentence that tells where a new file will be put.
func (p *Project) GoesIn(folder string) string {
	return "It goes in " + filepath.Join(filepath.Base(p.Root), p.Relative(folder)) + "."
}

// ErrorDialog shows an error that the user must acknowledge.
func (p *Project) ErrorDialog(title string, err error) {
	ui.Ask(p.Canvas, title, workspace.Shorten(p.Root, err.Error()), ui.Choice{Text: "OK"})
}

// WarnOfStore tells of a failure to write to the store, if there was one, in terms of what it costs the user.
func (p *Project) WarnOfStore(err error) {
	if err != nil {
		p.Status.ShowImportant(fmt.Sprintf("Unsaved text is not being backed up: %v, in %s",
			cmp.Or(errors.Unwrap(err), err), p.Prefs.Store), ui.Danger)
	}
}
