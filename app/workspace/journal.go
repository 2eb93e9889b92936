package workspace

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"grimoire/assets/source"
)

// journalEndings are those of the files that SQLite keeps beside a tournament. They may hold part of it.
var journalEndings = []string{"-journal", "-wal", "-shm"}

// isJournal reports whether a file is SQLite's own, which comes and goes with each write to a tournament.
func isJournal(name string) bool {
	return slices.ContainsFunc(journalEndings, func(ending string) bool {
		tournament, found := strings.CutSuffix(name, ending)
		return found && KindOf(tournament) == Tournament
	})
}

// journalEndingsOf is empty unless the file is a tournament, under any name.
func journalEndingsOf(path string) []string {
	if KindOf(path) == Tournament || bytes.HasPrefix(rawStartOf(path), []byte("SQLite format 3\x00")) {
		return journalEndings
	}
	return nil
}

// strayJournal returns a file that SQLite would take for the journal of path under a new name, or "".
func strayJournal(path, renamed string) string {
	for _, ending := range journalEndingsOf(path) {
		if exists(renamed+ending) && !sameFile(renamed+ending, path+ending) {
			return renamed + ending
		}
	}
	return ""
}

// moveWhole moves a file or folder with any journals, or else none of them.
func moveWhole(from, to string) error {
	var moved []string
	for _, ending := range slices.Concat([]string{""}, journalEndingsOf(from)) {
		err := move(from+ending, to+ending)
		if err == nil {
			moved = append(moved, ending)
		} else if ending == "" || exists(from+ending) {
			for _, ending := range moved {
				err = errors.Join(err, os.Rename(to+ending, from+ending))
			}
			return err
		}
	}
	return nil
}

// RemoveWhole deletes a file for good, with any journals.
func RemoveWhole(path string) error {
	for _, ending := range slices.Concat(journalEndingsOf(path), []string{""}) {
		if err := os.Remove(path + ending); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return source.FileError(path+ending, err)
		}
	}
	return nil
}

func copyJournals(from, to string) error {
	for _, ending := range journalEndingsOf(from) {
		if !exists(from + ending) {
			continue
		}
		if err := Write(to+ending, copyOf(from+ending)); err != nil {
			return err
		}
	}
	return nil
}
