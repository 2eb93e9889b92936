//go:build !cgo

package app

import (
	"context"
	"errors"
	"io/fs"
)

func openWindow(context.Context, string, fs.FS) error {
	return errors.New(
		"this build has no window, since it was made with CGO_ENABLED=0; see grimoire --help for what it can do")
}
