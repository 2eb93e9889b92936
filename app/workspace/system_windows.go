package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"
)

// takeIdentity leaves a new file the permissions of its folder. Keeping the old one would take renaming it while open.
func takeIdentity(*os.File, string, fs.FileInfo) bool { return true }

// descriptorOf recognises Unix's names for standard output and error, so that one command serves on every system.
func descriptorOf(path string) (int, bool) {
	descriptor, found := map[string]int{"/dev/stdout": 1, "/dev/stderr": 2}[path]
	return descriptor, found
}

func openDescriptor(descriptor int) (*os.File, error) {
	stream := os.Stdout
	if descriptor == 2 {
		stream = os.Stderr
	}
	self := windows.CurrentProcess()
	var duplicate windows.Handle
	err := windows.DuplicateHandle(self, windows.Handle(stream.Fd()), self, &duplicate, 0, false,
		windows.DUPLICATE_SAME_ACCESS)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(duplicate), "stream"), nil
}

// hold has nothing to do, since Windows removes no file that is open.
func hold(*os.File) {}

func isHeld(path string) bool {
	err := os.Remove(path)
	return err != nil && !errors.Is(err, fs.ErrNotExist)
}

// checkName refuses what Windows would take for a device, for a part of another file, or for another name.
func checkName(name string) error {
	switch {
	case strings.ContainsAny(name, `<>:"|?*`):
		return errors.New(`on Windows, a name cannot hold any of < > : " | ? *`)
	case strings.HasSuffix(name, "."):
		return errors.New("on Windows, a name cannot end with a dot")
	case !filepath.IsLocal(name):
		return errors.New("on Windows, that is the name of a device")
	}
	return nil
}

// Drives lists the top folder of each drive.
func Drives() (folders []string) {
	present, _ := windows.GetLogicalDrives() // a whole path can still be typed
	for letter := 'A'; letter <= 'Z'; letter++ {
		if present>>(letter-'A')&1 != 0 {
			folders = append(folders, string(letter)+`:\`)
		}
	}
	return folders
}
