package workspace

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"sync"
)

const draftPrefix = "draft-"

// A Draft is text that has been typed but not saved.
type Draft struct {
	Path string `json:"path"`
	Text string `json:"text"`
	// Base is the TextFile.Version that it was typed over.
	Base string `json:"base"`
}

// Drafts keeps unsaved text on disk, so that it outlives a kill. Writing
// happens in the background, in order, and skips what is already out of date.
type Drafts struct {
	Store Store
	// OnError hears, on another goroutine, of a draft that could not be kept.
	OnError func(error)

	mutex   sync.Mutex
	pending map[string]*Draft // nil discards
	writing sync.Mutex
	writers sync.WaitGroup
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
		var err error
		if name := draftPrefix + keyOf(path); draft != nil {
			err = Save(d.Store, name, draft)
		} else if err = os.Remove(d.Store.path(name)); errors.Is(err, fs.ErrNotExist) {
			err = nil
		}
		if err != nil && d.OnError != nil {
			d.OnError(err)
		}
	}
}

// Flush waits until everything asked for so far is on disk.
func (d *Drafts) Flush() { d.writers.Wait() }

// All returns the drafts that can be read, and why any others cannot.
func (d *Drafts) All() (drafts []Draft, err error) {
	entries, _ := os.ReadDir(string(d.Store)) // there is no folder until something is stored
	for _, entry := range entries {
		name, isStored := strings.CutSuffix(entry.Name(), ".json")
		if !isStored || !strings.HasPrefix(name, draftPrefix) {
			continue
		}
		var draft Draft
		if failure := Load(d.Store, name, &draft); failure != nil {
			err = errors.Join(err, failure)
		} else {
			drafts = append(drafts, draft)
		}
	}
	return drafts, err
}
