package worker

import (
	"os"
	"runtime"
	"syscall"
	"time"
)

// timerSlack is how late a worker's timers may be. Whenever a Go program wakes, its monitor thread polls every 20 µs
// for a while, which would take a fifth of the time of short matches.
const timerSlack = time.Millisecond

// startWorker sets the slack on the thread that starts the process, since every thread there inherits it.
func startWorker(program string, standard [3]*os.File) (*os.Process, error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	setTimerSlack(timerSlack)
	defer setTimerSlack(0) // the thread's default
	return startProcess(program, standard)
}

func setTimerSlack(slack time.Duration) {
	_, _, _ = syscall.RawSyscall(syscall.SYS_PRCTL, syscall.PR_SET_TIMERSLACK, uintptr(slack), 0) // it is only a hint
}

// workerInput is read without blocking. A blocked read would keep the only core from the match until that poll.
func workerInput() *os.File {
	_ = syscall.SetNonblock(syscall.Stdin, true) // it works either way
	return os.NewFile(uintptr(syscall.Stdin), os.Stdin.Name())
}
