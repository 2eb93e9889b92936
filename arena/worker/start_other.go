//go:build !linux && !windows

package worker

import (
	"os"
	"os/exec"
)

func startWorker(command *exec.Cmd) error { return command.Start() }

func workerInput() *os.File { return os.Stdin }
