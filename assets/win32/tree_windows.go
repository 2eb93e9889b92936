package win32

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// A Change is word that a file or folder has come, gone or been written to.
type Change struct {
	Path    string
	Written bool
}

// A TreeWatch tells of changes in a folder and all below it. It keeps only the top one open.
type TreeWatch struct {
	path   string
	folder windows.Handle
	// Windows writes to these two while a read is under way.
	read   windows.Overlapped
	buffer []byte
	stop   windows.Handle
	done   chan struct{}
}

// WatchTree calls changed on another goroutine. If very much changes at once, some of it is not told.
func WatchTree(path string, changed func(Change)) (*TreeWatch, error) {
	const mostOverNetwork = 64 << 10
	w := &TreeWatch{path: path, buffer: make([]byte, mostOverNetwork), done: make(chan struct{})}
	if err := w.open(); err != nil {
		w.closeHandles()
		return nil, &fs.PathError{Op: "watch", Path: path, Err: err}
	}
	go func() {
		defer close(w.done)
		for {
			changes, goesOn := w.await()
			// The next read comes first, since Windows may keep no word of what happens between two.
			goesOn = goesOn && w.beginRead() == nil
			for _, change := range changes {
				changed(change)
			}
			if !goesOn {
				return
			}
		}
	}()
	return w, nil
}

func (w *TreeWatch) open() error {
	name, err := windows.UTF16PtrFromString(w.path)
	if err != nil {
		return err
	}
	folder, err := windows.CreateFile(name, windows.FILE_LIST_DIRECTORY,
		windows.FILE_SHARE_READ|windows.FILE_SHARE_WRITE|windows.FILE_SHARE_DELETE, nil, windows.OPEN_EXISTING,
		windows.FILE_FLAG_BACKUP_SEMANTICS|windows.FILE_FLAG_OVERLAPPED, 0)
	if err != nil {
		return err
	}
	w.folder = folder
	for _, event := range []*windows.Handle{&w.read.HEvent, &w.stop} {
		if *event, err = windows.CreateEvent(nil, 1, 0, nil); err != nil {
			return err
		}
	}
	return w.beginRead()
}

func (w *TreeWatch) beginRead() error {
	const kinds = windows.FILE_NOTIFY_CHANGE_FILE_NAME | windows.FILE_NOTIFY_CHANGE_DIR_NAME |
		windows.FILE_NOTIFY_CHANGE_SIZE | windows.FILE_NOTIFY_CHANGE_LAST_WRITE
	return windows.ReadDirectoryChanges(w.folder, &w.buffer[0], uint32(len(w.buffer)), true, kinds, nil, &w.read, 0)
}

// await returns only once the read is over, so that the buffer is ours again.
func (w *TreeWatch) await() (changes []Change, goesOn bool) {
	woken, err := windows.WaitForMultipleObjects([]windows.Handle{w.stop, w.read.HEvent}, false, windows.INFINITE)
	stopped := err != nil || woken == windows.WAIT_OBJECT_0
	if stopped {
		_ = windows.CancelIoEx(w.folder, &w.read) // it may have just ended
	}
	var length uint32
	err = windows.GetOverlappedResult(w.folder, &w.read, &length, true)
	if err != nil || stopped {
		return nil, !stopped && errors.Is(err, windows.ERROR_NOTIFY_ENUM_DIR) // which says that there were too many
	}
	return w.parse(w.buffer[:length]), true
}

// parse reads a chain of FILE_NOTIFY_INFORMATION.
func (w *TreeWatch) parse(data []byte) (changes []Change) {
	for {
		var head struct{ Next, Action, NameBytes uint32 }
		size, err := binary.Decode(data, binary.LittleEndian, &head)
		name := make([]uint16, head.NameBytes/2)
		if err == nil {
			_, err = binary.Decode(data[size:], binary.LittleEndian, name)
		}
		if err != nil {
			return changes
		}
		changes = append(changes, Change{
			Path: filepath.Join(w.path, windows.UTF16ToString(name)), Written: head.Action == windows.FILE_ACTION_MODIFIED,
		})
		if head.Next == 0 || int(head.Next) > len(data) {
			return changes
		}
		data = data[head.Next:]
	}
}

// Close ends the watch, and waits for its last call.
func (w *TreeWatch) Close() {
	_ = windows.SetEvent(w.stop) // the event is open
	<-w.done
	w.closeHandles()
}

func (w *TreeWatch) closeHandles() {
	for _, handle := range []windows.Handle{w.folder, w.read.HEvent, w.stop} {
		if handle != 0 {
			_ = windows.CloseHandle(handle) // nothing was written
		}
	}
}
