package outside

import (
	"os"
	"runtime"
)

// Self is the file by which to run this program again.
func Self() (string, error) {
	if runtime.GOOS == "linux" {
		return "/proc/self/exe", nil // it still works after an upgrade has replaced the file
	}
	return os.Executable()
}
