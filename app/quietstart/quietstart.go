// Package quietstart silences the log while other packages initialise. Fyne logs an
// error there when the locale is C, which would end up in every command's output.
//
// Go initialises packages in order of path, each as soon as its imports are
// done. This one needs only log, so it comes before Fyne's, which need far more.
package quietstart

import (
	"io"
	"log"
	"os"
)

func init() { log.SetOutput(io.Discard) } //nolint:gochecknoinits // running before other packages is the point

// RestoreLog is for the first line of the program.
func RestoreLog() { log.SetOutput(os.Stderr) }
