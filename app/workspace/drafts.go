package workspace

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"grimoire/assets/source"
)

const (
	draftPrefix   = "draft-"
	lockExtension = ".lock"
)

// A Draft is text that has been typed but not saved.
type Draft struct {
	Path string `json:"path"`
	Text string `json:"text"`
	// Base is the TextFile.Version that it was typed over.
	Base string `json:"base"`
}

// Drafts keeps one window's unsaved text on disk, so that it outlives a kill. No other window touches it until this
// one has ended. Writing happens in the background, in order, and skips what is already out of date.
type Drafts struct {
	Store Store
	// OnError hears, on another goroutine, of a draft that could not be kept.
	OnError func(error)

	mutex   sync.Mutex
	pending map[string]*Draft // nil discards
	writers sync.WaitGroup

	// writing guards the files, and the fields below.
	writing sync.Mutex
	// owner ends the names of this window's drafts, and lock is held from its first draft on.
	owner string
	lock  *os.File
}

// Keep stores a draft in place of any earlier one of the file.
func (d *Drafts) Keep(draft Draft) { d.queue(draft.Path, &draft) }

// Discard forgets a file's draft.
func (d *Drafts) Discard(path string) { d.queue(path, nil) }

func (d *Drafts) queue(path string, draft *Draft) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.pending == nil {
		d.pending = map[string]*Draft{}
		d.writers.Go(d.write)
	}
	d.pending[path] = draft
}

func (d *Drafts) write() {
	d.writing.Lock()
	defer d.writing.Unlock()
	d.mutex.Lock()
	batch := d.pending
	d.pending = nil
	d.mutex.Unlock()
	for path, draft := range batch {
		if err := d.put(path, draft); err != nil && d.OnError != nil {
			d.OnError(err)
		}
	}
}

func (d *Drafts) put(path string, draft *Draft) error {
	if draft == nil {
		err := source.Patiently(func() error { return os.Remove(d.Store.path(d.nameOf(path))) })
		if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	if err := d.claim(); err != nil {
		return err
	}
	return Save(d.Store, d.nameOf(path), draft)
}

// Flush waits until everything asked for so far is on disk.
func (d *Drafts) Flush() { d.writers.Wait() }

// Close flushes, and leaves the drafts for the next window to recover.
func (d *Drafts) Close() {
	d.Flush()
	d.writing.Lock()
	defer d.writing.Unlock()
	d.release()
}

func (d *Drafts) nameOf(path string) string { return draftPrefix + keyOf(path) + "-" + d.ownName() }

func (d *Drafts) ownName() string {
	if d.owner == "" {
		d.owner = strings.ToLower(rand.Text())
	}
	return d.owner
}

func (d *Drafts) lockPath(owner string) string {
	return filepath.Join(string(d.Store), "window-"+owner+lockExtension)
}

// claim shows other windows that this one is alive.
func (d *Drafts) claim() error {
	path := d.lockPath(d.ownName())
	if d.lock != nil && exists(path) {
		return nil
	}
	d.release()
	err := d.Store.create()
	if err == nil {
		d.lock, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	}
	if err != nil {
		return source.FileError(path, err)
	}
	hold(d.lock)
	return nil
}

func (d *Drafts) release() {
	if d.lock != nil {
		discard(d.lock)
		d.lock = nil
	}
}
