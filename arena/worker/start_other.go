//go:build unix && !linux

package worker

import "os"

func startWorker(program string, standard [3]*os.File) (*os.Process, error) {
	return startProcess(program, standard)
}

func workerInput() *os.File { return os.Stdin }
