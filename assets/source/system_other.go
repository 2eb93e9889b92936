//go:build !windows

package source

import (
	"errors"
	"syscall"
)

func mayBeBusy(error) bool { return false }

func reworded(cause error) error { return cause }

// IsBrokenPipe reports whether a write failed because its reader has gone.
func IsBrokenPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

// IsRefused reports whether a connection failed because nothing listens.
func IsRefused(err error) bool { return errors.Is(err, syscall.ECONNREFUSED) }
