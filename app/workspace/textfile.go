package workspace

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"grimoire/assets/source"
)

// MaxTextBytes is the size of the largest file that the editor opens.
const MaxTextBytes = 8 << 20

// ErrConflict is the error of saving over a file that something else has changed.
var ErrConflict = errors.New("the file has changed on disk")

// A TextFile is a file being edited. It is written back as it was found:
// with the same line endings, encoding and byte order mark.
type TextFile struct {
	Path string
	// Version identifies the bytes last read or written, and is empty if there was no file.
	Version string

	encoding encoding.Encoding
	lineEnd  string
}

// A Reading is what a file holds now.
type Reading struct {
	// Text has "\n" line ends.
	Text    string
	Version string
	// Lossy says that the file is not text in an encoding that could be written back.
	Lossy bool

	encoding encoding.Encoding
	lineEnd  string
}

var markedEncodings = map[string]encoding.Encoding{
	"\xef\xbb\xbf": unicode.UTF8BOM,
	"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

// Read looks at a file. One that does not exist is empty, with an empty version.
func Read(path string) (Reading, error) {
	r := Reading{encoding: unicode.UTF8, lineEnd: "\n"}
	data, err := source.ReadBytes(path, MaxTextBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return r, nil
	} else if err != nil {
		return r, err
	}
	for mark, marked := range markedEncodings {
		if bytes.HasPrefix(data, []byte(mark)) {
			r.encoding = marked
		}
	}
	raw, _ := r.encoding.NewDecoder().String(string(data)) // it substitutes what it cannot decode
	again, _ := r.encoding.NewEncoder().String(raw)
	r.Text = AsShown(source.DecodeFile(path, data))
	r.Version = versionOf(data)
	r.Lossy = again != string(data) || strings.Contains(raw, "\x00")
	// A file with mixed endings takes its commonest.
	if crlf, lines := strings.Count(raw, "\r\n"), strings.Count(r.Text, "\n"); 2*crlf > lines {
		r.lineEnd = "\r\n"
	} else if 2*(strings.Count(raw, "\r")-crlf) > lines {
		r.lineEnd = "\r"
	}
	return r, nil
}

// AsShown is code as an editor holds it, with a mark in place of any bytes that are not UTF-8.
func AsShown(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

func versionOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// Accept makes a reading the version that later changes are measured against.
func (f *TextFile) Accept(r Reading) {
	f.Version = r.Version
	if r.Version != "" || f.encoding == nil {
		f.encoding, f.lineEnd = r.encoding, r.lineEnd
	}
}

// Format names the line endings, and the encoding unless it is plain UTF-8.
func (f *TextFile) Format() string {
	name := map[string]string{"\n": "LF", "\r\n": "CRLF", "\r": "CR"}[f.lineEnd]
	switch f.encoding {
	case unicode.UTF8:
		return name
	case unicode.UTF8BOM:
		return name + ", UTF-8 with BOM"
	default:
		return name + ", UTF-16"
	}
}

// Save writes text over the accepted version, or where the file has gone. Over
// any other version it fails with ErrConflict.
func (f *TextFile) Save(text string) error {
	now, err := Read(f.Path)
	if err != nil {
		return err
	}
	if now.Version != f.Version && now.Version != "" {
		return ErrConflict
	}
	data, err := f.encoding.NewEncoder().Bytes([]byte(strings.ReplaceAll(text, "\n", f.lineEnd)))
	if err != nil {
		return source.FileError(f.Path, err)
	}
	if len(data) > MaxTextBytes {
		return fmt.Errorf("%s: the text is larger than the limit of %d MiB", f.Path, MaxTextBytes>>20)
	}
	if err := CreateFile(f.Path, data); err != nil {
		return err
	}
	f.Version = versionOf(data)
	return nil
}
