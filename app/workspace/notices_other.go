//go:build !windows

package workspace

import "github.com/fsnotify/fsnotify"

// watchesTrees says whether a folder's watch takes in the folders below it.
const watchesTrees = false

type systemWatcher = fsnotify.Watcher

func newSystemWatcher() (*systemWatcher, error) {
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	go func() {
		for range system.Errors { // what is lost shows in the next scan, but an unread error would block Add
		}
	}()
	return system, nil
}
