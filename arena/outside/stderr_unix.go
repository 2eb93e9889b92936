//go:build unix

package outside

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"sync"
	"syscall"

	"grimoire/arena/event"
)

// The most that is shown of a program's last lines.
const maxLastLines, maxLastBytes = 100, event.MaxLineBytes

// A stderr drains a program's standard error, so that it never blocks, and keeps as much as a turn may log.
type stderr struct {
	pipe *os.File
	raw  syscall.RawConn

	mutex   sync.Mutex
	buffer  [64 << 10]byte
	partial []byte
	lines   []string
	// tail is the end of all that has been written.
	tail []byte
}

func newStderr(pipe *os.File) *stderr {
	s := &stderr{pipe: pipe}
	s.raw, _ = pipe.SyscallConn() // it fails only for nil
	go func() {
		for more := true; more; {
			err := s.raw.Read(func(descriptor uintptr) (done bool) {
				count, err := s.readSome(descriptor)
				more = count > 0 || errors.Is(err, syscall.EINTR)
				return !errors.Is(err, syscall.EAGAIN)
			})
			more = more && err == nil
		}
	}()
	return s
}

// readSome never waits.
func (s *stderr) readSome(descriptor uintptr) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	count, err := syscall.Read(int(descriptor), s.buffer[:])
	if count == 0 && len(s.partial) > 0 {
		s.endLine()
	}
	s.tail = append(s.tail, s.buffer[:max(count, 0)]...)
	if extra := len(s.tail) - 2*maxLastBytes; extra > 0 {
		s.tail = append(s.tail[:0], s.tail[extra:]...)
	}
	// One line too many makes the log say that it drops some.
	for rest := s.buffer[:max(count, 0)]; len(rest) > 0 && len(s.lines) <= event.MaxLinesPerTick; {
		text, after, ends := bytes.Cut(rest, []byte("\n"))
		s.partial = append(s.partial, text[:min(len(text), event.MaxLineBytes-len(s.partial))]...)
		rest = after
		if ends {
			s.endLine()
		}
	}
	return count, err
}

func (s *stderr) endLine() {
	s.lines = append(s.lines, strings.ToValidUTF8(strings.TrimSuffix(string(s.partial), "\r"), "\uFFFD"))
	s.partial = s.partial[:0]
}

// take looks in the pipe itself, so that what was written before a reply is appendToLog in the same turn.
func (s *stderr) take() (lines []string) {
	_ = s.raw.Control(func(descriptor uintptr) {
		for range 2 { // the second finds the end, if the program has gone
			_, _ = s.readSome(descriptor) // an empty pipe is no fault
		}
	})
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
