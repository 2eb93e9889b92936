//go:build unix

package outside

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync/atomic"
	"syscall"
	"time"
)

// processes are those of a command that runs under a keeper.
type processes struct {
	keeper *exec.Cmd
	// The keeper ends the command when lifeline closes, as it does however this process dies.
	lifeline *os.File
	// receiving says that output may have been read, and not yet delivered.
	receiving atomic.Bool
}

func newPipe() (r, w *os.File, err error) { return os.Pipe() }

func (p *processes) run(command string, environment []string, standard [3]*os.File) error {
	self, err := Self()
	if err != nil {
		return err
	}
	theirs, ours, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirs.Close()
	p.lifeline = ours
	p.keeper = exec.CommandContext(context.Background(), self)
	p.keeper.Args = []string{"bot-keeper"}
	p.keeper.Env = slices.Concat(os.Environ(), environment, []string{keeperFlag + "=" + command})
	p.keeper.Stdin = standard[0]
	p.keeper.Stdout = standard[1]
	p.keeper.Stderr = standard[2]
	p.keeper.ExtraFiles = []*os.File{theirs}                  // which becomes its lifelineDescriptor
	p.keeper.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // so that what kills our group spares it
	if err := p.keeper.Start(); err != nil {
		CloseAll(ours)
		return err
	}
	return nil
}

func (p *program) wait() (status int) {
	_ = p.keeper.Wait() // ProcessState tells more
	return p.keeper.ProcessState.ExitCode()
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

func (p *program) stop() {
	CloseAll(p.input, p.lifeline)
	select {
	case <-p.ended:
	case <-time.After(5 * time.Second): // the keeper has been stopped, or waits for what cannot be killed
		_ = p.keeper.Process.Kill()
	}
}
