//go:build !linux && !darwin

package workspace

import (
	"errors"
	"io/fs"
	"os"
)

func takeIdentity(*os.File, string, fs.FileInfo) bool { return true }

func descriptorOf(string) (int, bool) { return 0, false }

func openDescriptor(int) (*os.File, error) { return nil, errors.ErrUnsupported }

// hold has nothing to do, since Windows removes no file that is open.
func hold(*os.File) {}

func isHeld(path string) bool {
	err := os.Remove(path)
	return err != nil && !errors.Is(err, fs.ErrNotExist)
}
