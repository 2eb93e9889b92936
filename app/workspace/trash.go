package workspace

import (
	"fmt"
	"path/filepath"

	"grimoire/assets/source"
)

// TrashFolder lies in a workspace's root, and receives what is deleted.
const TrashFolder = ".trash"

// Trash moves a file or folder into the workspace's trash, and returns where it is now.
func Trash(root, path string) (string, error) {
	kept, err := placeInTrash(root, path)
	if err != nil {
		return "", err
	}
	if err := moveWhole(path, kept); err != nil {
		return "", source.FileError(path, err)
	}
	return kept, nil
}

// placeInTrash makes the trash, and finds a free name in it for a file.
func placeInTrash(root, path string) (string, error) {
	trash := filepath.Join(root, TrashFolder)
	if err := CreateFolderInside(root, trash); err != nil {
		return "", err
	}
	if ignore := filepath.Join(trash, ".gitignore"); !exists(ignore) {
		if err := WriteBytes(ignore, []byte("*\n")); err != nil {
			return "", err
		}
	}
	kept := filepath.Join(trash, filepath.Base(path))
	for n := 2; exists(kept) || strayJournal(path, kept) != ""; n++ {
		kept = filepath.Join(trash, fmt.Sprintf("%d-%s", n, filepath.Base(path)))
	}
	return kept, nil
}
