package worker

import (
	"os"
	"sync"

	"grimoire/assets/win32"
)

// workers is never closed, so they end when this process does.
var workers = sync.OnceValues(func() (*win32.Job, error) { return win32.NewJob(hardMemoryLimit) })

// startWorker gives the process no console, so none appears, and Ctrl+C reaches only its parent.
func startWorker(program string, standard [3]*os.File) (*os.Process, error) {
	job, err := workers()
	if err != nil {
		return nil, err
	}
	return job.Start(win32.Command{
		Program: program, Line: processName, Added: []string{environmentFlag + "=1"}, Standard: standard,
	})
}

func workerInput() *os.File { return os.Stdin }
