package worker

import (
	"os"
	"os/exec"
	"sync"
	"syscall"

	"golang.org/x/sys/windows"

	"grimoire/assets/win32"
)

// workers is never closed, so they end when this process does.
var workers = sync.OnceValues(func() (*win32.Job, error) { return win32.NewJob(hardMemoryLimit) })

// startWorker gives the process no console, so none appears, and Ctrl+C reaches only its parent.
func startWorker(command *exec.Cmd) error {
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
	if err := command.Start(); err != nil {
		return err
	}
	if job, err := workers(); err == nil {
		_ = job.Add(command.Process) // outside it, a worker still guards its memory, and ends with its input
	}
	return nil
}

func workerInput() *os.File { return os.Stdin }
