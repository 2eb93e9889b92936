package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"grimoire/assets/source"
)

// CheckInside refuses a path that a link leads out of a folder. A workspace may be a stranger's, so this comes before
// writing to any place that the user did not name. The path need not exist yet.
func CheckInside(folder, path string) error {
	for part := path; part != folder && Within(folder, part); part = filepath.Dir(part) {
		if _, err := os.Readlink(part); err != nil {
			continue
		}
		if target, err := filepath.EvalSymlinks(part); err != nil || !Within(resolved(folder), resolved(target)) {
			return fmt.Errorf("%s: it is a link out of %s, so nothing is written there", part, absolute(folder))
		}
	}
	return nil
}

// CreateFolderInside is CreateFolder after CheckInside.
func CreateFolderInside(root, path string) error {
	if err := CheckInside(root, path); err != nil {
		return err
	}
	return CreateFolder(path)
}

// resolved is absolute and free of links, if the path exists.
func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(absolute(path)); err == nil {
		return target
	}
	return path
}

// AsOnDisk gives an absolute path in the letter case that the disk has, so that a file is known by one name.
func AsOnDisk(path string) string {
	if target := resolved(path); strings.EqualFold(target, path) {
		return target
	}
	return path
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

// CheckWritable finds out whether Write could start, and changes nothing.
func CheckWritable(path string) error {
	if err := checkWritable(path); err != nil {
		return source.FileError(path, err)
	}
	return nil
}

func checkWritable(path string) error {
	if descriptor, isStream := descriptorOf(path); isStream {
		stream, err := openDescriptor(descriptor)
		if err != nil {
			return err
		}
		return stream.Close()
	}
	stat, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return checkRoomBeside(path)
	case err != nil:
		return err
	case stat.IsDir():
		return errors.New("it is a folder")
	case stat.Mode()&fs.ModeNamedPipe != 0: // opening and closing it would end its reader
		return nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_ = file.Close() // nothing was written
	if !source.IsPlain(stat) {
		return nil
	}
	return checkRoomBeside(resolved(path))
}

func checkRoomBeside(path string) error {
	file, err := createBeside(path, 0o600)
	if err != nil {
		return err
	}
	defer discard(file)
	_, err = file.WriteString("\n")
	return err
}
