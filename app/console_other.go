//go:build !windows

package app

import (
	"io"
	"os"
)

// A console is where the program prints.
type console struct{ stdout, stderr io.Writer }

func openConsole() *console { return &console{os.Stdout, os.Stderr} }

func (*console) showWindow(window func() error) error { return window() }

func (*console) close(int) {}
