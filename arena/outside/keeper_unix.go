//go:build unix

package outside

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"
)

const (
	// keeperFlag holds the command.
	keeperFlag         = "GRIMOIRE_KEEPER"
	lifelineDescriptor = 3
)

// KeepIfKeeper never returns in a keeper: this program, run again to start one
// command and to end all its processes, even if Grimoire is killed.
func KeepIfKeeper() {
	if command := os.Getenv(keeperFlag); command != "" {
		syscall.Exit(keep(command))
	}
}

func keep(command string) (status int) {
	const cannotRun, bySignal = 126, 128
	_ = os.Unsetenv(keeperFlag) // the name is valid
	syscall.CloseOnExec(lifelineDescriptor)
	dismissed := make(chan os.Signal, 1)
	signal.Notify(dismissed, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP)
	go func() {
		_, _ = os.NewFile(lifelineDescriptor, "lifeline").Read(make([]byte, 1)) // nothing comes but the end
		dismissed <- syscall.SIGHUP
	}()
	adoptOrphans()
	shell, err := syscall.ForkExec("/bin/sh", []string{"sh", "-c", command},
		&syscall.ProcAttr{Env: os.Environ(), Files: []uintptr{0, 1, 2}, Sys: &syscall.SysProcAttr{Setpgid: true}})
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return cannotRun
	}
	CloseAll(os.Stdin, os.Stdout)

	exited, allGone := make(chan syscall.WaitStatus, 1), make(chan struct{})
	go reap(shell, exited, allGone)
	select {
	case how := <-exited:
		status = how.ExitStatus()
		if how.Signaled() {
			status = bySignal + int(how.Signal())
		}
	case <-dismissed:
		select {
		case <-exited:
		case <-time.After(grace):
		}
	}
	endAll(shell, allGone)
	return status
}

func reap(shell int, exited chan<- syscall.WaitStatus, allGone chan<- struct{}) {
	defer close(allGone)
	for {
		var how syscall.WaitStatus
		if pid, err := syscall.Wait4(-1, &how, 0, nil); pid == shell {
			exited <- how
		} else if err != nil && !errors.Is(err, syscall.EINTR) {
			return
		}
	}
}

// endAll kills again and again, since each death may leave new orphans.
func endAll(group int, allGone <-chan struct{}) {
	_ = syscall.Kill(-group, syscall.SIGTERM) // the group may be empty
	defer func() { _ = syscall.Kill(-group, syscall.SIGKILL) }()
	for wait := grace; ; wait = grace / 30 {
		select {
		case <-allGone:
			return
		case <-time.After(wait):
		}
		for _, pid := range append(children(), -group) {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
	}
}
