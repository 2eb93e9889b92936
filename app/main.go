// Package app is the program's entry point. Beneath it are the command line and the window.
package app

import (
	"context"
	"io/fs"
	"os"

	"grimoire/app/cli"
	"grimoire/app/quietstart"
	"grimoire/arena/games"
	"grimoire/arena/worker"
)

// Main runs the program and exits. files holds the manual, under docs/.
func Main(files fs.FS) {
	quietstart.RestoreLog()
	worker.ServeIfWorker(games.All)
	manual, _ := fs.Sub(files, "docs") // the name is valid
	console := openConsole()
	status := cli.Run(context.Background(), cli.Config{
		Args: os.Args[1:], Stdout: console.stdout, Stderr: console.stderr,
		OpenWindow: func(ctx context.Context, path string) error {
			return console.showWindow(func() error { return openWindow(ctx, path, manual) })
		},
	})
	console.close(status)
	os.Exit(status)
}
