package workspace

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"grimoire/scripting/source"
)

// Write replaces a file with what fill writes, all at once: after a failure or
// a kill, the old file is intact. It keeps the file's permissions, and writes
// through a link.
func Write(path string, fill func(io.Writer) error) error {
	if err := write(path, fill); err != nil {
		return source.FileError(path, err)
	}
	return nil
}

// WriteBytes is Write for data at hand.
func WriteBytes(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func write(path string, fill func(io.Writer) error) error {
	old, err := os.Stat(path)
	if err == nil {
		// Opening it honours a read-only file, which a rename would not.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		if !old.Mode().IsRegular() { // a device or pipe cannot be replaced
			return errors.Join(fill(file), file.Close())
		}
		_ = file.Close()
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".grimoire-%016x.tmp", rand.Uint64()))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	defer file.Close()
	if err := fillFile(file, old, fill); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}

func fillFile(file *os.File, old fs.FileInfo, fill func(io.Writer) error) error {
	if old != nil {
		if err := file.Chmod(old.Mode().Perm()); err != nil {
			return err
		}
	}
	buffered := bufio.NewWriter(file)
	if err := fill(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	if err := file.Sync(); err != nil {
		return err
	}
	return file.Close()
}
