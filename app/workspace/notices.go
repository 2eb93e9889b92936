package workspace

import (
	"maps"
	"os"
	"path/filepath"

	"github.com/fsnotify/fsnotify"
)

// notices is the system's word of changes. It is prompt, but may be missing for any folder, or all of them.
type notices struct {
	// system is nil if the system gives none.
	system *systemWatcher
	add    func(folder string) error
	// watched says what each watched folder was when its watch began.
	watched map[string]os.FileInfo
	// paths has the listed paths that lead to each file or folder. The system knows it by only one name.
	paths map[string][]string
}

func newNotices() (*notices, error) {
	system, err := newSystemWatcher()
	if err != nil {
		return &notices{}, err
	}
	return &notices{system: system, add: system.Add, watched: map[string]os.FileInfo{}}, nil
}

func (n *notices) events() <-chan fsnotify.Event {
	if n.system == nil {
		return nil
	}
	return n.system.Events
}

func (n *notices) close() {
	if n.system != nil {
		_ = n.system.Close() // nothing can be done about a failure
	}
}

// follow watches just the folders of a listing, and those of its linked files: a save by rename would end
// a watch on a file. It reports whether any watch is new.
func (n *notices) follow(listed listing) (added bool, err error) {
	if n.system == nil {
		return false, nil
	}
	wanted := map[string]os.FileInfo{}
	n.paths = map[string][]string{}
	for path, node := range listed {
		if node.stat == nil || node.isLoop() {
			continue
		}
		n.paths[node.target] = append(n.paths[node.target], path)
		if node.Kind == Folder {
			wanted[node.target] = node.stat
		} else if node.isLink() {
			folder := filepath.Dir(node.target)
			wanted[folder], _ = os.Stat(folder) // if it has gone, so has the file
		}
	}
	if watchesTrees {
		wanted = topsOf(wanted)
	}
	// A watch stays with a folder that is moved, and would keep its old name even if it were added under the new.
	for _, folder := range n.system.WatchList() {
		if os.SameFile(wanted[folder], n.watched[folder]) {
			delete(wanted, folder)
		} else {
			_ = n.system.Remove(folder) // it may have gone already
			delete(n.watched, folder)
		}
	}
	for folder, stat := range wanted {
		if failure := n.add(folder); failure == nil {
			n.watched[folder] = stat
			added = true
		} else if !os.IsPermission(failure) && !os.IsNotExist(failure) {
			err = failure
		}
	}
	return added, err
}

// topsOf leaves out each folder that lies directly in another.
func topsOf(folders map[string]os.FileInfo) map[string]os.FileInfo {
	tops := maps.Clone(folders)
	maps.DeleteFunc(tops, func(folder string, _ os.FileInfo) bool {
		_, isWithin := folders[filepath.Dir(folder)]
		return isWithin && filepath.Dir(folder) != folder
	})
	return tops
}

// pathsOf returns the listed paths that an event is about, and those that it may add.
func (n *notices) pathsOf(event fsnotify.Event) (paths []string) {
	if event.Op == fsnotify.Chmod || event.Op == fsnotify.Write && KindOf(event.Name) == Tournament {
		return nil
	}
	paths = append(paths, n.paths[event.Name]...)
	if name := filepath.Base(event.Name); !isUnlisted(name) {
		for _, folder := range n.paths[filepath.Dir(event.Name)] {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}
