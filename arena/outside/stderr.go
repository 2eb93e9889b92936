package outside

import (
	"bytes"
	"os"
	"strings"
	"sync"

	"grimoire/arena/event"
)

// The most that is shown of a program's last lines.
const maxLastLines, maxLastBytes = 100, event.MaxLineBytes

// A stderr drains a program's standard error, so that it never blocks, and keeps as much as a turn may log.
type stderr struct {
	pipe *os.File

	mutex   sync.Mutex
	buffer  [64 << 10]byte
	partial []byte
	lines   []string
	// tail is the end of all that has been written.
	tail []byte
}

func newStderr(pipe *os.File) *stderr {
	s := &stderr{pipe: pipe}
	go s.drain()
	return s
}

// add keeps what has been read. The caller holds the mutex.
func (s *stderr) add(data []byte, ended bool) {
	if ended && len(s.partial) > 0 {
		s.endLine()
	}
	s.tail = append(s.tail, data...)
	if extra := len(s.tail) - 2*maxLastBytes; extra > 0 {
		s.tail = append(s.tail[:0], s.tail[extra:]...)
	}
	// One line too many makes the log say that it drops some.
	for rest := data; len(rest) > 0 && len(s.lines) <= event.MaxLinesPerTick; {
		text, after, ends := bytes.Cut(rest, []byte("\n"))
		s.partial = append(s.partial, text[:min(len(text), event.MaxLineBytes-len(s.partial))]...)
		rest = after
		if ends {
			s.endLine()
		}
	}
}

func (s *stderr) endLine() {
	s.lines = append(s.lines, strings.ToValidUTF8(strings.TrimSuffix(string(s.partial), "\r"), "\uFFFD"))
	s.partial = s.partial[:0]
}

// take looks in the pipe itself, so that what was written before a reply is logged in the same turn.
func (s *stderr) take() (lines []string) {
	s.readArrived()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	lines, s.lines = s.lines, nil
	return lines
}

// lastLines redacts before it cuts, so as not to cut a secret in two.
func (s *stderr) lastLines(redact func(string) string) (lines []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	text := redact(string(s.tail))
	text = strings.ToValidUTF8(text[max(len(text)-maxLastBytes, 0):], "\uFFFD")
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimRight(line, "\r\n"))
	}
	return lines[max(len(lines)-maxLastLines, 0):]
}
