package source

import (
	"errors"
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

func mayBeBusy(err error) bool {
	_, isRename := errors.AsType[*os.LinkError](err)
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || isRename && errors.Is(err, windows.ERROR_ACCESS_DENIED)
}

// A rewording is a cause in other words.
type rewording struct {
	text  string
	cause error
}

func (r rewording) Error() string { return r.text }
func (r rewording) Unwrap() error { return r.cause }

// reworded has Linux's words for a missing file, whatever the language of Windows, since a bot may read them.
func reworded(cause error) error {
	_, isFromWindows := cause.(windows.Errno) //nolint:errorlint // one that is wrapped has its words already
	switch {
	case isFromWindows && errors.Is(cause, fs.ErrNotExist):
		return rewording{"no such file or directory", cause}
	case isFromWindows && errors.Is(cause, windows.ERROR_SHARING_VIOLATION):
		return rewording{"it is open in a tab or in another program; close it there first", cause}
	case isFromWindows && errors.Is(cause, windows.ERROR_ACCESS_DENIED):
		return rewording{"permission denied, or it is open in a tab or in another program", cause}
	}
	return cause
}

// IsBrokenPipe reports whether a write failed because its reader has gone.
func IsBrokenPipe(err error) bool {
	return errors.Is(err, windows.ERROR_NO_DATA) || errors.Is(err, windows.ERROR_BROKEN_PIPE)
}

// IsRefused reports whether a connection failed because nothing listens.
func IsRefused(err error) bool { return errors.Is(err, windows.WSAECONNREFUSED) }
