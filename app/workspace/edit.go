package workspace

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"grimoire/arena/mapfile"
	"grimoire/arena/situation"
	"grimoire/assets/source"
	"grimoire/scripting/minion"
)

// NewPath checks a name that a user typed for something new in a folder, and returns its path.
func NewPath(folder, name string) (string, error) {
	name = strings.TrimSpace(name)
	switch {
	case name == "":
		return "", errors.New("type a name")
	case strings.ContainsAny(name, `/\`):
		return "", errors.New("a name cannot hold a slash")
	case isHidden(name):
		return "", errors.New("a name that starts with a dot would be hidden")
	}
	if err := checkName(name); err != nil {
		return "", err
	}
	path := filepath.Join(folder, name)
	if _, err := os.Lstat(path); err == nil {
		return path, fmt.Errorf("%s: %w", name, fs.ErrExist)
	}
	return path, nil
}

// WithExtension adds an extension to a name that lacks it.
func WithExtension(name, extension string) string {
	name = strings.TrimSpace(name)
	if name == "" || strings.HasSuffix(strings.ToLower(name), extension) {
		return name
	}
	return name + extension
}

// KeepKind gives a file's new name the old one's extension, if none was typed.
func KeepKind(name, old string) string {
	if stat, err := os.Stat(old); err != nil || stat.IsDir() || strings.Contains(name, ".") {
		return name
	}
	if KindOf(old) == Map {
		return WithExtension(name, mapfile.Extension)
	}
	if KindOf(old) == MinionLua {
		return WithExtension(name, minion.Extension)
	}
	if KindOf(old) == Situation {
		return WithExtension(name, situation.Extension)
	}
	return WithExtension(name, filepath.Ext(old))
}

// CreateFolder makes a folder, and any above it.
func CreateFolder(path string) error {
	if err := makeFolders(path, 0o777); err != nil {
		return source.FileError(path, err)
	}
	return nil
}

// makeFolders is an os.MkdirAll that outlasts a power cut.
func makeFolders(path string, mode fs.FileMode) error {
	var missing []string
	for folder := path; !exists(folder) && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		missing = append(missing, folder)
	}
	if err := os.MkdirAll(path, mode); err != nil {
		return err
	}
	for _, folder := range missing {
		syncFolder(filepath.Dir(folder))
	}
	return nil
}

// CreateFile writes a file, making its folder if need be.
func CreateFile(path string, data []byte) error {
	if err := CreateFolder(filepath.Dir(path)); err != nil {
		return err
	}
	return WriteBytes(path, data)
}

// Rename gives a file or folder another name in the same folder, and returns its path. It replaces nothing.
func Rename(path, name string) (string, error) {
	renamed, err := NewPath(filepath.Dir(path), name)
	// Where letter case does not count, a file stands in the way of its own new name.
	if errors.Is(err, fs.ErrExist) && strings.EqualFold(renamed, path) && sameFile(renamed, path) {
		err = nil
	}
	if err != nil {
		return "", err
	}
	if stray := strayJournal(path, renamed); stray != "" {
		return "", source.FileError(filepath.Base(stray), fs.ErrExist)
	}
	if err := moveWhole(path, renamed); err != nil {
		return "", source.FileError(path, err)
	}
	return renamed, nil
}

// Duplicate copies a file or folder under another name beside it, and returns the copy's path.
func Duplicate(path, name string) (string, error) {
	duplicate, err := NewPath(filepath.Dir(path), name)
	if err != nil {
		return "", err
	}
	if stat, err := os.Stat(path); err == nil && stat.IsDir() {
		if err := os.CopyFS(duplicate, os.DirFS(path)); err != nil {
			if !errors.Is(err, fs.ErrExist) {
				_ = os.RemoveAll(duplicate) // half a copy would pass for a whole one
			}
			return "", source.FileError(duplicate, err)
		}
		return duplicate, nil
	}
	original, err := os.Open(path)
	if err != nil {
		return "", source.FileError(path, err)
	}
	_ = original.Close() // it was opened only so that an error names the right file
	if stray := strayJournal(path, duplicate); stray != "" {
		return "", source.FileError(filepath.Base(stray), fs.ErrExist)
	}
	if err := copyJournals(path, duplicate); err != nil {
		return "", err
	}
	return duplicate, Write(duplicate, copyOf(path))
}

func copyOf(path string) func(io.Writer) error {
	return func(w io.Writer) error {
		original, err := os.Open(path)
		if err != nil {
			return err
		}
		defer original.Close()
		_, err = io.Copy(w, original)
		return err
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func sameFile(a, b string) bool {
	statA, errA := os.Lstat(a)
	statB, errB := os.Lstat(b)
	return errA == nil && errB == nil && os.SameFile(statA, statB)
}
