package workspace

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"grimoire/assets/source"
)

const (
	storeFormat   = 1
	maxStoreBytes = 8 * MaxTextBytes
)

// A Store is a folder of the user's, outside any workspace, for what the window
// remembers. So a stranger's workspace cannot bring preferences with it.
type Store string

// UserStore is the store in the user's configuration folder.
func UserStore() (Store, error) {
	folder, err := os.UserConfigDir()
	return Store(filepath.Join(folder, "grimoire")), err
}

// For returns the part of the store that belongs to one workspace.
func (s Store) For(root string) Store {
	return Store(filepath.Join(string(s), "workspaces", filepath.Base(root)+"-"+keyOf(root)))
}

func keyOf(path string) string { return versionOf([]byte(path))[:16] }

func (s Store) path(name string) string { return filepath.Join(string(s), name+".json") }

// create makes the folder private, since drafts are as private as the most private file.
func (s Store) create() error { return makeFolders(string(s), 0o700) }

type stored[T any] struct {
	Format int `json:"format"`
	Data   *T  `json:"data"`
}

// Load fills in what was saved under a name, and leaves the value alone if nothing was.
func Load[T any](s Store, name string, value *T) error {
	text, err := source.ReadFile(s.path(name), maxStoreBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	var version stored[json.RawMessage]
	if json.Unmarshal([]byte(text), &version) == nil && version.Format > storeFormat {
		return fmt.Errorf("%s: format %d is newer than this Grimoire, which reads format %d", s.path(name),
			version.Format, storeFormat)
	}
	if err := json.Unmarshal([]byte(text), &stored[T]{Data: value}); err != nil {
		return source.JSONError(s.path(name), text, err)
	}
	return nil
}

// Save stores a value under a name.
func Save[T any](s Store, name string, value T) error {
	data, err := json.MarshalIndent(stored[T]{storeFormat, &value}, "", "  ")
	if err == nil {
		err = s.create()
	}
	if err != nil {
		return source.FileError(s.path(name), err)
	}
	return WriteBytes(s.path(name), data)
}
