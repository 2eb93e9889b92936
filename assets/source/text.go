// Package source holds what every reader of users' text shares: decoding,
// places in a file, and the messages that point at them.
package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxCodeBytes is the size limit of a Lua or minion file.
const MaxCodeBytes = 1 << 20

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode turns a file's bytes into text with no byte order mark and "\n" line ends.
func Decode(data []byte) string {
	// The decoder substitutes U+FFFD for bad bytes, so it cannot fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return lineEnds.Replace(string(text))
}

// DecodeFile is Decode for a file of some name. Lua source is bytes, so those that are not UTF-8 stay as they are.
func DecodeFile(name string, data []byte) string {
	if !strings.EqualFold(filepath.Ext(name), ".lua") {
		return Decode(data)
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // as above, it cannot fail
	return lineEnds.Replace(string(text))
}

// ReadFile reads and decodes a file of at most limit bytes.
func ReadFile(path string, limit int64) (string, error) {
	data, err := ReadBytes(path, limit)
	return DecodeFile(path, data), err
}

// ReadBytes reads a file of at most limit bytes. Its errors name the file.
func ReadBytes(path string, limit int64) ([]byte, error) {
	var file *os.File
	err := Patiently(func() (err error) {
		file, err = os.Open(path)
		return err
	})
	if err != nil {
		return nil, FileError(path, err)
	}
	defer file.Close()
	return ReadAll(file, path, limit)
}

// ReadAll reads at most limit bytes from the file called name.
func ReadAll(r io.Reader, name string, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, FileError(name, err)
	}
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("%s: larger than the limit of %d MiB", name, limit>>20)
	}
	return data, nil
}

// FileError words a failed file operation as "name: cause", without the system call.
func FileError(name string, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	} else if failed, ok := errors.AsType[*os.LinkError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("%s: %w", name, reworded(err))
}
