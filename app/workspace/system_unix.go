//go:build linux || darwin

package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// takeIdentity gives a new file an old one's owner, if it may. It reports whether nothing else would then be lost
// with the old one: no other name, and no attribute such as an access list.
func takeIdentity(file *os.File, path string, old fs.FileInfo) bool {
	stat, known := old.Sys().(*syscall.Stat_t)
	if !known {
		return true
	}
	owned := file.Chown(int(stat.Uid), int(stat.Gid)) == nil
	attributeBytes, _ := unix.Listxattr(path, nil) // a file system may have none
	return owned && stat.Nlink == 1 && attributeBytes <= 0
}

// descriptorOf recognises /dev/stdout, /dev/fd/3 and any other name for one of this process's open files.
func descriptorOf(path string) (int, bool) {
	const mostLinks = 8
	for range mostLinks {
		folder, _ := filepath.EvalSymlinks(filepath.Dir(path)) // a missing folder holds no descriptors
		if folder == "/dev/fd" || folder == "/proc/"+strconv.Itoa(os.Getpid())+"/fd" {
			descriptor, err := strconv.Atoi(filepath.Base(path))
			return descriptor, err == nil
		}
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		path = target
		if !filepath.IsAbs(target) {
			path = filepath.Join(folder, target)
		}
	}
	return 0, false
}

// openDescriptor shares a descriptor's position, where opening its name again would start from the top.
func openDescriptor(descriptor int) (*os.File, error) {
	flags, err := unix.FcntlInt(uintptr(descriptor), unix.F_GETFL, 0)
	if err != nil {
		return nil, err
	}
	if flags&unix.O_ACCMODE == unix.O_RDONLY {
		return nil, errors.New("it is not open for writing")
	}
	duplicate, err := unix.FcntlInt(uintptr(descriptor), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(duplicate), "stream"), nil
}

// hold marks an open file as in use until it is closed, or the process ends in any way.
func hold(file *os.File) {
	_ = unix.Flock(int(file.Fd()), unix.LOCK_EX) // where there are no locks, drafts are still worth keeping
}

func isHeld(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return errors.Is(unix.Flock(int(file.Fd()), unix.LOCK_SH|unix.LOCK_NB), unix.EWOULDBLOCK)
}

func checkName(string) error { return nil }

// Drives is empty, since every folder lies below one.
func Drives() []string { return nil }
