package workspace

import (
	"maps"
	"os"
	"slices"

	"github.com/fsnotify/fsnotify"

	"grimoire/assets/win32"
)

// watchesTrees says whether a folder's watch takes in the folders below it.
const watchesTrees = true

// A systemWatcher stands in for fsnotify's. That keeps each folder open, and Windows then lets no program rename any
// folder above it.
type systemWatcher struct {
	Events  chan fsnotify.Event
	watches map[string]*win32.TreeWatch
}

func newSystemWatcher() (*systemWatcher, error) {
	const unread = 1024
	return &systemWatcher{Events: make(chan fsnotify.Event, unread), watches: map[string]*win32.TreeWatch{}}, nil
}

func (s *systemWatcher) Add(folder string) error {
	watch, err := win32.WatchTree(folder, s.tell)
	if err == nil {
		s.watches[folder] = watch
	}
	return err
}

func (s *systemWatcher) tell(change win32.Change) {
	event := fsnotify.Event{Name: change.Path, Op: fsnotify.Create}
	if change.Written {
		if stat, err := os.Stat(change.Path); err != nil || stat.IsDir() { // a folder is written with each file in it
			return
		}
		event.Op = fsnotify.Write
	}
	select {
	case s.Events <- event:
	default: // what is lost shows in the next scan
	}
}

func (s *systemWatcher) WatchList() []string { return slices.Collect(maps.Keys(s.watches)) }

func (s *systemWatcher) Remove(folder string) error {
	s.watches[folder].Close()
	delete(s.watches, folder)
	return nil
}

func (s *systemWatcher) Close() error {
	for _, watch := range s.watches {
		watch.Close()
	}
	clear(s.watches)
	return nil
}
