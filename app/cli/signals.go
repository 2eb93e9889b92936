package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// graceTime is how long a command has to save its work when there may be nobody at the keyboard to insist.
const graceTime = time.Minute

// untilSignalled returns a context that ends when the user, the terminal or the system asks the program to stop.
//
// After that, Ctrl+C or Ctrl+\ ends the program at once. SIGHUP and SIGTERM do not, because they come in pairs:
// from a shell and then its terminal, or to a process and then its group.
func untilSignalled(ctx context.Context) (_ context.Context, release func()) {
	probeForChildren()
	keys, orders, pipes := make(chan os.Signal, 1), make(chan os.Signal, 1), make(chan os.Signal, 1)
	signal.Notify(keys, os.Interrupt, syscall.SIGQUIT)
	signal.Notify(orders, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(orders, syscall.SIGHUP)
	}
	signal.Notify(pipes, syscall.SIGPIPE) // so that printing to a reader that has gone fails, and does not kill

	ctx, cancel := context.WithCancel(ctx)
	released := make(chan struct{})
	go func() {
		var overdue <-chan time.Time
		for {
			select {
			case <-keys:
			case <-orders:
				if overdue == nil {
					overdue = time.After(graceTime)
				}
			case <-overdue:
				os.Exit(exitFailed)
			case <-released:
				return
			}
			signal.Stop(keys)
			cancel()
		}
	}()
	return ctx, func() {
		close(released)
		cancel()
		signal.Stop(keys)
		signal.Stop(pipes)
		signal.Stop(orders)
	}
}

// probeForChildren makes Go do now what it would do on starting the first child: try out a copy of the process.
// A signal to the process group during that trial crashes Go, so it must come before there is any work to lose.
func probeForChildren() {
	if self, err := os.FindProcess(os.Getpid()); err == nil {
		_ = self.Release()
	}
}
