package outside

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

// grace is how long a program has to end after its input has, and again after SIGTERM, which docker passes to its
// container.
const grace = 300 * time.Millisecond

// A program is a command that speaks JSON Lines. Each system has its own processes, and its own run, wait, Read
// and stop.
type program struct {
	*mailbox
	processes
	input, output *os.File
	stderr        *stderr
	secrets       *strings.Replacer
	// ended is closed once status is known.
	ended  chan struct{}
	status int
}

// launch adds some NAME=VALUE to the environment that the command inherits.
func launch(command string, environment []string) transport {
	p := &program{mailbox: newMailbox(), secrets: secretsOf(command), ended: make(chan struct{})}
	if err := p.start(command, environment); err != nil {
		p.shut()
		return newAbsent("could not start it: " + p.redact(err.Error()))
	}
	go func() {
		p.status = p.wait()
		close(p.ended)
	}()
	go p.forward(func(message []byte) error {
		_, err := p.input.Write(append(message, '\n'))
		return err
	})
	go p.read()
	return p
}

func (p *program) start(command string, environment []string) error {
	ours, theirs, err := Pipes()
	if err != nil {
		return err
	}
	defer CloseAll(theirs[:]...)
	if err := p.run(command, environment, theirs); err != nil {
		CloseAll(ours[:]...)
		return err
	}
	p.input = ours[0]
	p.output = ours[1]
	p.stderr = newStderr(ours[2])
	return nil
}

func (p *program) read() {
	const endless = 16 * MaxReplyBytes
	reader := bufio.NewReaderSize(p, 64<<10)
	var text []byte
	for length := 0; length < endless; {
		part, err := reader.ReadSlice('\n')
		length += len(part)
		if length <= MaxReplyBytes {
			text = append(text, part...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		next := line{text: bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\uFEFF"))), tooLong: length > MaxReplyBytes}
		if (len(next.text) > 0 || next.tooLong) && !p.deliver(next) {
			return
		}
		text, length = nil, 0
		if err != nil {
			if errors.Is(err, io.EOF) {
				p.deliver(line{gone: p.howItEnded()})
			}
			return
		}
	}
	p.deliver(line{gone: "it writes a line that does not end"})
}

func (p *program) howItEnded() string {
	select {
	case <-p.ended:
		return fmt.Sprintf("it exited with status %d", p.status)
	case <-time.After(time.Second):
		return "it closed its standard output"
	}
}

func (p *program) log() []string { return p.stderr.take() }

func (p *program) lastLines() []string { return p.stderr.lastLines(p.redact) }

func (p *program) redact(text string) string { return p.secrets.Replace(text) }

func (p *program) close() {
	p.shut()
	p.stop()
	CloseAll(p.output, p.stderr.pipe)
}
