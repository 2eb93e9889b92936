package workspace

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena/bottest"
	"grimoire/arena/replay"
	"grimoire/arena/webpage"
	"grimoire/assets/source"
)

// Replace is Write for a file that nobody was asked about. If that loses
// anything, a copy goes to the trash first, and its path is returned.
func Replace(path string, fill func(io.Writer) error) (kept string, err error) {
	if !hasContentToLose(path) {
		return "", Write(path, fill)
	}
	err = Write(path, func(w io.Writer) error {
		written := sha256.New()
		if err := fill(io.MultiWriter(w, written)); err != nil || hasDigest(path, written.Sum(nil)) {
			return err
		}
		// A full disk should show before the trash is touched.
		if err := flush(w); err != nil {
			return err
		}
		if kept, err = copyToTrash(path); err != nil {
			return notKept(err)
		}
		return nil
	})
	return kept, err
}

// CheckReplaceable finds out whether Replace could start, and changes nothing.
func CheckReplaceable(path string) error {
	if err := CheckWritable(path); err != nil || !hasContentToLose(path) {
		return err
	}
	root, _ := RootOf(absolute(path))
	trash := filepath.Join(root, TrashFolder)
	err := CheckInside(root, trash)
	if err == nil && exists(trash) {
		err = checkRoomBeside(filepath.Join(trash, filepath.Base(path)))
	} else if err == nil {
		err = checkRoomBeside(trash)
	}
	if err != nil {
		return source.FileError(path, notKept(source.FileError(TrashFolder, err)))
	}
	return nil
}

func hasContentToLose(path string) bool {
	stat, err := os.Stat(path)
	return err == nil && stat.Size() > 0 && WouldReplace(path)
}

// notKept does not wrap its cause, or only that would show.
func notKept(cause error) error {
	return fmt.Errorf("not replaced, since no copy of it could be kept (%s)", cause.Error())
}

// IsExport reports whether a file is a replay, picture, page or table, which a command made and can make again.
func IsExport(path string) bool {
	if slices.Contains([]string{replay.Extension, ".png", ".gif", ".csv"}, strings.ToLower(filepath.Ext(path))) {
		return true
	}
	start := rawStartOf(path)
	magics := []string{"\x1f\x8b", "\x89PNG", "GIF89a", bottest.JUnitStart, webpage.Start}
	return slices.ContainsFunc(magics, func(magic string) bool { return bytes.HasPrefix(start, []byte(magic)) })
}

func flush(w io.Writer) error {
	if buffered, ok := w.(*bufio.Writer); ok {
		return buffered.Flush()
	}
	return nil
}

func hasDigest(path string, digest []byte) bool {
	held := sha256.New()
	return copyOf(path)(held) == nil && bytes.Equal(held.Sum(nil), digest)
}

func copyToTrash(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	stat, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	root, _ := RootOf(path)
	kept, err := placeInTrash(root, path)
	if err != nil {
		return "", err
	}
	// Making it first takes the name, and keeps a private file private.
	file, err := os.OpenFile(kept, os.O_WRONLY|os.O_CREATE|os.O_EXCL, stat.Mode().Perm()|0o200)
	if err != nil {
		return "", err
	}
	if err = file.Close(); err == nil {
		err = Write(kept, copyOf(path))
	}
	if err != nil {
		_ = os.Remove(kept) // it is empty
		return "", err
	}
	return kept, nil
}
