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

	"grimoire/assets/source"
)

// Write replaces a file with what fill writes, all at once: after a failure or a kill the file is whole, and after
// success it outlasts a power cut. It writes through a link, and keeps the file's owner, permissions and other names.
// A device or pipe is written to, and a name such as /dev/stdout continues where that stream stands.
func Write(path string, fill func(io.Writer) error) error {
	if err := write(path, fill); err != nil {
		return source.FileError(path, err)
	}
	return nil
}

// WriteBytes is Write for data at hand.
func WriteBytes(path string, data []byte) error { return Write(path, bytesOf(data)) }

func bytesOf(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// WouldReplace reports whether Write would take the place of what a file holds.
func WouldReplace(path string) bool {
	stat, err := os.Stat(path)
	_, isStream := descriptorOf(path)
	return err == nil && source.IsPlain(stat) && !isStream
}

func write(path string, fill func(io.Writer) error) error {
	if descriptor, isStream := descriptorOf(path); isStream {
		stream, err := openDescriptor(descriptor)
		if err != nil {
			return err
		}
		return errors.Join(fill(stream), stream.Close())
	}
	old, err := os.Stat(path)
	if err != nil {
		return writeAnew(path, fill)
	}
	// Opening it honours a read-only file, which a rename would not.
	var file *os.File
	err = source.Patiently(func() (err error) {
		file, err = os.OpenFile(path, os.O_WRONLY, 0)
		return err
	})
	if err != nil {
		return err
	}
	if !source.IsPlain(old) {
		return errors.Join(fill(file), file.Close())
	}
	_ = file.Close() // nothing was written
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return err
	}
	return writeOver(path, old, fill)
}

// writeAnew puts a new file under a name, in place of any file or link.
func writeAnew(path string, fill func(io.Writer) error) error {
	file, err := createBeside(path, 0o666)
	if err != nil {
		return err
	}
	defer discard(file)
	if err := fillFile(file, fill); err != nil {
		return err
	}
	return move(file.Name(), path)
}

func writeOver(path string, old fs.FileInfo, fill func(io.Writer) error) error {
	file, err := createBeside(path, 0o600)
	if err != nil {
		return err
	}
	defer discard(file)
	canStandIn := takeIdentity(file, path, old)
	if err := file.Chmod(old.Mode()); err != nil {
		return err
	}
	if err := fillFile(file, fill); err != nil {
		return err
	}
	if canStandIn {
		return move(file.Name(), path)
	}
	return rewrite(path, old.Size(), file.Name())
}

// rewrite copies a finished file's content into the file at path, which so stays the same file. Meanwhile the
// finished one stands in under that name, so a kill never leaves the name with half of each.
func rewrite(path string, oldSize int64, finished string) error {
	aside := temporaryBeside(path)
	if os.Link(path, aside) != nil { // a file system without links has no other names to keep
		return move(finished, path)
	}
	defer os.Remove(aside)
	content, err := os.Open(finished)
	if err != nil {
		return err
	}
	defer content.Close()
	original, err := os.OpenFile(aside, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer original.Close()
	if err := move(finished, path); err != nil {
		return err
	}
	// The part past the old end goes first. If there is no room for it, the old content is still untouched.
	size, err := content.Seek(0, io.SeekEnd)
	if err == nil {
		err = copyRange(original, content, oldSize, size)
	}
	if err != nil {
		return errors.Join(err, original.Truncate(oldSize), move(aside, path))
	}
	if err := original.Truncate(size); err != nil {
		return err
	}
	if err := copyRange(original, content, 0, min(oldSize, size)); err != nil {
		return err
	}
	return move(aside, path)
}

func copyRange(to, from *os.File, start, end int64) error {
	if _, err := io.Copy(io.NewOffsetWriter(to, start),
		io.NewSectionReader(from, start, max(end-start, 0))); err != nil {
		return err
	}
	return syncFile(to)
}

func temporaryBeside(path string) string {
	return filepath.Join(filepath.Dir(path), fmt.Sprintf(".grimoire-%016x.tmp", rand.Uint64()))
}

func createBeside(path string, mode fs.FileMode) (*os.File, error) {
	return os.OpenFile(temporaryBeside(path), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
}

// discard cleans up a temporary file, which may have been closed and moved already.
func discard(file *os.File) {
	_ = file.Close()
	_ = os.Remove(file.Name())
}

func fillFile(file *os.File, fill func(io.Writer) error) error {
	buffered := bufio.NewWriter(file)
	if err := fill(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	if err := syncFile(file); err != nil {
		return err
	}
	return file.Close()
}

// syncFile is a variable so that tests can look at the disk at each step.
var syncFile = (*os.File).Sync

// move is a rename that outlasts a power cut.
func move(from, to string) error {
	if err := source.Patiently(func() error { return os.Rename(from, to) }); err != nil {
		return err
	}
	syncFolder(filepath.Dir(to))
	return nil
}

// syncFolder cannot fail: the change has been made, and Windows and some file systems sync no folders.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = syncFile(folder)
		_ = folder.Close()
	}
}
