package workspace

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"
)

const (
	// quietTime lets an editor finish the several steps of one save.
	quietTime = 25 * time.Millisecond
	// longestWait reports changes even while a file never stops changing.
	longestWait = 500 * time.Millisecond
	// pollTime is how often a workspace is scanned for changes that the system has not told of.
	pollTime = time.Second
	// restPerScan keeps the polling of a large or slow workspace to a small share of the time.
	restPerScan = 50
	longestRest = 30 * time.Second
)

// A Change is a workspace after something in it changed.
type Change struct {
	// Paths may have changed, or gone.
	Paths []string
	Tree  *Tree
	// Err says why the workspace could not be listed.
	Err error
}

// A Watcher reports changes to a workspace, whoever makes them.
//
// The system tells of most at once. It is silent when its watches run out, and about what another machine does to
// a network folder, and nothing shows which folders those are. So the watcher also compares one scan with the next.
type Watcher struct {
	root       string
	pollTime   time.Duration
	stop, done chan struct{}

	mutex   sync.Mutex
	notices *notices
	// listed is as things were at the last report.
	listed listing
	// outside are the folders given to Also.
	outside []string
}

// Watch starts watching a tree. changed is called on another goroutine.
// The watcher works even with an error, which says why it will be slow to notice some changes.
func Watch(tree *Tree, changed func(Change)) (*Watcher, error) {
	notices, unavailable := newNotices()
	w, err := watchWith(notices, pollTime, tree, changed)
	return w, errors.Join(unavailable, err)
}

func watchWith(notices *notices, pollTime time.Duration, tree *Tree, changed func(Change)) (*Watcher, error) {
	w := &Watcher{root: tree.Root.Path, pollTime: pollTime, notices: notices, listed: listing{}}
	w.stop = make(chan struct{})
	w.done = make(chan struct{})
	w.listed.add(tree.Nodes)
	_, err := notices.follow(w.listed)
	go w.run(changed)
	if errors.Is(err, syscall.ENOSPC) { // which would read as a full disk
		err = errors.New("the system's limit on watched folders has been reached")
	}
	return w, err
}

// Also watches the folder of a file outside the workspace.
func (w *Watcher) Also(file string) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	folder := filepath.Dir(file)
	if slices.Contains(w.outside, folder) {
		return nil
	}
	w.outside = append(w.outside, folder)
	err := w.listed.addFiles(folder, nil)
	_, _ = w.notices.follow(w.listed) // or else polling finds its changes
	return err
}

// addFiles adds a folder and the files directly in it.
func (l listing) addFiles(path string, earlier listing) error {
	folder := newFolder(path)
	_, err := folder.list(MaxEntries, earlier)
	l[path] = folder
	l.add(slices.DeleteFunc(folder.Children, func(node *Node) bool { return node.Kind == Folder }))
	return err
}

// Close stops the watcher, and waits for its last report.
func (w *Watcher) Close() {
	close(w.stop)
	<-w.done
	w.notices.close()
}

func (w *Watcher) run(changed func(Change)) {
	defer close(w.done)
	for wait := w.pollTime; ; {
		told, open := w.gather(wait)
		if !open {
			return
		}
		// What polling finds may be half of a save, so that too is given time to finish.
		if len(told) == 0 && wait != quietTime {
			began := time.Now()
			wait = quietTime
			if !w.isStale() {
				wait = max(w.pollTime, min(restPerScan*time.Since(began), longestRest))
			}
			continue
		}
		if change := w.rescan(told); len(change.Paths) > 0 {
			changed(change)
		}
		wait = w.pollTime
	}
}

// gather waits for some time, or else for a burst of events to end, and returns the paths that they tell of.
func (w *Watcher) gather(wait time.Duration) (told map[string]bool, open bool) {
	told = map[string]bool{}
	quiet := time.NewTimer(wait)
	var overdue <-chan time.Time
	for {
		select {
		case event := <-w.notices.events():
			w.mutex.Lock()
			paths := w.notices.pathsOf(event)
			w.mutex.Unlock()
			for _, path := range paths {
				told[path] = true
				quiet.Reset(quietTime)
			}
			if len(told) > 0 && overdue == nil {
				overdue = time.After(longestWait)
			}
		case <-quiet.C:
			return told, true
		case <-overdue:
			return told, true
		case <-w.stop:
			return nil, false
		}
	}
}

// listAll lists all that is watched. The caller holds the mutex.
func (w *Watcher) listAll() (Change, listing) {
	tree, err := scan(w.root, w.listed)
	listed := listing{}
	for _, folder := range w.outside {
		_ = listed.addFiles(folder, w.listed) // its files then count as gone
	}
	listed.add(tree.Nodes)
	return Change{Tree: tree, Err: err}, listed
}

func (w *Watcher) isStale() bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	_, listed := w.listAll()
	return len(listed.changesSince(w.listed)) > 0
}

// rescan adds whatever else has changed to what the system has told of.
func (w *Watcher) rescan(told map[string]bool) Change {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	change, listed := w.listAll()
	// A new folder may fill before its watch starts, so it is scanned again after.
	const mostScans = 4
	for range mostScans {
		if added, _ := w.notices.follow(listed); !added {
			break
		}
		change, listed = w.listAll()
	}
	for _, path := range listed.changesSince(w.listed) {
		told[path] = true
	}
	w.listed = listed
	change.Paths = slices.Sorted(maps.Keys(told))
	return change
}
