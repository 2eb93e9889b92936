//go:build unix

package outside

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"time"
)

// A program is a command that runs under a keeper, and speaks JSON Lines.
type program struct {
	*mailbox
	keeper *exec.Cmd
	// The keeper ends the command when lifeline closes, as it does however this process dies.
	input, output, lifeline *os.File
	stderr                  *stderr
	secrets                 *strings.Replacer
	ended                   chan struct{}
	// receiving says that output may have been read, and not yet delivered.
	receiving atomic.Bool
}

// launch adds some NAME=VALUE to the environment that the command inherits.
func launch(command string, environment []string) transport {
	p := &program{mailbox: newMailbox(), secrets: secretsOf(command), ended: make(chan struct{})}
	if err := p.start(command, environment); err != nil {
		p.shut()
		return newAbsent("could not start it: " + p.redact(err.Error()))
	}
	go func() {
		_ = p.keeper.Wait() // ProcessState tells more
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
	self, err := Self()
	var ours, theirs [4]*os.File
	for i := 0; i < len(ours) && err == nil; i++ {
		if ours[i], theirs[i], err = os.Pipe(); i == 0 || i == lifelineDescriptor {
			ours[i], theirs[i] = theirs[i], ours[i]
		}
	}
	defer closeAll(theirs[:]...)
	if err == nil {
		p.keeper = exec.CommandContext(context.Background(), self)
		p.keeper.Args = []string{"bot-keeper"}
		p.keeper.Env = slices.Concat(os.Environ(), environment, []string{keeperFlag + "=" + command})
		p.keeper.Stdin = theirs[0]
		p.keeper.Stdout = theirs[1]
		p.keeper.Stderr = theirs[2]
		p.keeper.ExtraFiles = theirs[lifelineDescriptor:]
		p.keeper.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // so that what kills our group spares it
		err = p.keeper.Start()
	}
	if err != nil {
		closeAll(ours[:]...)
		return err
	}
	p.input = ours[0]
	p.output = ours[1]
	p.stderr = newStderr(ours[2])
	p.lifeline = ours[lifelineDescriptor]
	return nil
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // pipes hold nothing back, and nil is refused quietly
	}
}

// Read reads the output. Its caller comes back only when it has delivered every whole line, so receiving is
// false exactly while it waits.
func (p *program) Read(buffer []byte) (count int, err error) {
	raw, err := p.output.SyscallConn()
	if err != nil {
		return 0, err
	}
	closed := raw.Read(func(descriptor uintptr) (done bool) {
		p.receiving.Store(true)
		count, err = syscall.Read(int(descriptor), buffer)
		done = !errors.Is(err, syscall.EAGAIN)
		p.receiving.Store(done)
		return done
	})
	switch {
	case closed != nil:
		return 0, closed
	case count == 0:
		return 0, io.EOF
	}
	return max(count, 0), err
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
		return fmt.Sprintf("it exited with status %d", p.keeper.ProcessState.ExitCode())
	case <-time.After(time.Second):
		return "it closed its standard output"
	}
}

func (p *program) log() []string { return p.stderr.take() }

func (p *program) lastLines() []string { return p.stderr.lastLines(p.redact) }

func (p *program) redact(text string) string { return p.secrets.Replace(text) }

func (p *program) close() {
	p.shut()
	closeAll(p.input, p.lifeline)
	select {
	case <-p.ended:
	case <-time.After(5 * time.Second): // the keeper has been stopped, or waits for what cannot be killed
		_ = p.keeper.Process.Kill()
	}
	closeAll(p.output, p.stderr.pipe)
}
