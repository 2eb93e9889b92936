package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A storedDraft is a draft's file: draft-KEY-OWNER.json, or draft-KEY.json from before drafts had owners.
type storedDraft struct {
	name, owner string
	written     time.Time
}

// list gives the newest first.
func (d *Drafts) list() (found []storedDraft) {
	entries, _ := os.ReadDir(string(d.Store)) // there is no folder until something is stored
	for _, entry := range entries {
		name, isStored := strings.CutSuffix(entry.Name(), ".json")
		rest, isDraft := strings.CutPrefix(name, draftPrefix)
		if stat, err := entry.Info(); err == nil && isStored && isDraft {
			_, owner, _ := strings.Cut(rest, "-")
			found = append(found, storedDraft{name, owner, stat.ModTime()})
		}
	}
	slices.SortStableFunc(found, func(a, b storedDraft) int { return b.written.Compare(a.written) })
	return found
}

// All returns every window's drafts that can be read, and why any others cannot.
func (d *Drafts) All() (drafts []Draft, err error) {
	for _, stored := range d.list() {
		var draft Draft
		if failure := Load(d.Store, stored.name, &draft); failure != nil {
			err = errors.Join(err, failure)
		} else if draft.Path != "" { // or else it has just been discarded
			drafts = append(drafts, draft)
		}
	}
	return drafts, err
}

// Recover takes over the drafts of windows that have ended. Of several for one file it takes the newest, and counts
// the others as waiting: they stay for a later time.
func (d *Drafts) Recover() (drafts []Draft, waiting int, err error) {
	d.writing.Lock()
	defer d.writing.Unlock()
	for _, stored := range d.list() {
		if isHeld(d.lockPath(stored.owner)) {
			continue
		}
		var draft Draft
		if failure := Load(d.Store, stored.name, &draft); failure != nil {
			err = errors.Join(err, failure)
			continue
		}
		if slices.ContainsFunc(drafts, func(other Draft) bool { return other.Path == draft.Path }) {
			waiting++
			continue
		}
		err = errors.Join(err, d.claim())
		failure := os.Rename(d.Store.path(stored.name), d.Store.path(d.nameOf(draft.Path)))
		if !errors.Is(failure, fs.ErrNotExist) { // or else another window was quicker
			drafts = append(drafts, draft)
			err = errors.Join(err, failure)
		}
	}
	d.removeStaleLocks()
	return drafts, waiting, err
}

// removeStaleLocks spares new ones, whose windows may be just about to hold them.
func (d *Drafts) removeStaleLocks() {
	entries, _ := os.ReadDir(string(d.Store))
	for _, entry := range entries {
		path := filepath.Join(string(d.Store), entry.Name())
		stat, err := entry.Info()
		if err == nil && filepath.Ext(path) == lockExtension &&
			time.Since(stat.ModTime()) > time.Hour && !isHeld(path) {
			_ = os.Remove(path) // it is only litter
		}
	}
}
