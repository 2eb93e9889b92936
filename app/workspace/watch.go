package workspace

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quietTime lets an editor finish the several steps of one save.
	quietTime = 25 * time.Millisecond
	// longestWait reports changes even while a file never stops changing.
	longestWait = 500 * time.Millisecond
)

// A Change is a workspace after something in it changed.
type Change struct {
	// Paths may have changed, or gone. If events were lost, it lists every file.
	Paths []string
	Tree  *Tree
	// Err says why the workspace could not be listed or watched.
	Err error
}

// A Watcher reports changes to a workspace, whoever makes them.
type Watcher struct {
	root   string
	events *fsnotify.Watcher
	done   chan struct{}
}

// Watch starts watching the folders of a tree. changed is called on another goroutine.
func Watch(tree *Tree, changed func(Change)) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher{root: tree.Root.Path, events: events, done: make(chan struct{})}
	_, err = w.follow(tree)
	go w.run(changed)
	return w, err
}

// Also watches the folder of a file outside the workspace.
func (w *Watcher) Also(file string) error { return w.events.Add(filepath.Dir(file)) }

// Close stops the watcher, and waits for its last report.
func (w *Watcher) Close() {
	_ = w.events.Close() // nothing can be done about a failure
	<-w.done
}

// follow watches folders, since a save by rename replaces a file and would end a watch on it.
// It returns the folders that are new.
func (w *Watcher) follow(tree *Tree) (added []string, err error) {
	watched := map[string]bool{}
	for _, folder := range w.events.WatchList() {
		watched[folder] = true
	}
	for _, folder := range tree.Paths(Folder) {
		if watched[folder] {
			continue
		}
		if failure := w.events.Add(folder); failure == nil {
			added = append(added, folder)
		} else if folder == w.root {
			err = failure
		}
	}
	return added, err
}

func (w *Watcher) run(changed func(Change)) {
	defer close(w.done)
	for missing := false; ; {
		paths, lost, open := w.gather(missing)
		if !open {
			return
		}
		change := w.rescan(paths, lost)
		change.Paths = slices.Sorted(maps.Keys(paths))
		if !missing || change.Err == nil || len(paths) > 0 {
			changed(change)
		}
		missing = change.Err != nil
	}
}

// gather waits for a burst of events to end. A missing workspace sends none, so then it only waits a while.
func (w *Watcher) gather(missing bool) (paths map[string]bool, lost, open bool) {
	paths = map[string]bool{}
	var quiet, overdue <-chan time.Time
	if missing {
		overdue = time.After(longestWait)
	}
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return nil, false, false
			}
			isResult := isJournal(event.Name) || event.Op == fsnotify.Write && KindOf(event.Name) == Tournament
			if event.Op == fsnotify.Chmod || isResult || isHidden(filepath.Base(event.Name)) && event.Name != w.root {
				continue
			}
			paths[event.Name] = true
		case _, open := <-w.events.Errors:
			if !open {
				return nil, false, false
			}
			lost = true
		case <-quiet:
			return paths, lost, true
		case <-overdue:
			return paths, lost, true
		}
		if quiet = time.After(quietTime); overdue == nil {
			overdue = time.After(longestWait)
		}
	}
}

// rescan adds to paths what may have changed unseen.
func (w *Watcher) rescan(paths map[string]bool, lost bool) (change Change) {
	// The watches of a workspace that was moved away would report on its new place.
	if _, err := os.Stat(w.root); err != nil {
		for _, folder := range w.events.WatchList() {
			if Within(w.root, folder) {
				_ = w.events.Remove(folder) // it may have gone already
			}
		}
	}
	var unseen []string
	for {
		// A new folder may fill before its watch starts, so it is scanned again after.
		var added []string
		if change.Tree, change.Err = Scan(w.root); change.Err == nil {
			added, change.Err = w.follow(change.Tree)
		}
		if unseen = append(unseen, added...); len(added) == 0 || len(unseen) > MaxEntries {
			break
		}
	}
	slices.Sort(unseen)
	for _, node := range change.Tree.Nodes {
		if _, inNewFolder := slices.BinarySearch(unseen, filepath.Dir(node.Path)); lost || inNewFolder {
			paths[node.Path] = true
		}
	}
	return change
}
