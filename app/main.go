// Package app is the shell of Grimoire's window, and the program's entry point.
package app

import (
	"context"
	"os"

	"grimoire/app/cli"
	"grimoire/app/hush"
	"grimoire/arena/worker"
)

// Main runs the program and exits.
func Main() {
	hush.End()
	worker.ServeIfWorker()
	os.Exit(cli.Run(context.Background(), cli.Config{Args: os.Args[1:], Stdout: os.Stdout, Stderr: os.Stderr, OpenWindow: openWindow}))
}
