package win32

import (
	"io"
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel32      = windows.NewLazySystemDLL("kernel32.dll")
	peekNamedPipe = kernel32.NewProc("PeekNamedPipe")
)

// Pipe is os.Pipe with room for some bytes. That one holds only 4 KiB.
func Pipe(bytes uint32) (r, w *os.File, err error) {
	var read, write windows.Handle
	if err := windows.CreatePipe(&read, &write, nil, bytes); err != nil {
		return nil, nil, os.NewSyscallError("CreatePipe", err)
	}
	return os.NewFile(uintptr(read), "|0"), os.NewFile(uintptr(write), "|1"), nil
}

// ReadArrived reads what a pipe holds, which may be nothing, and never waits. Nothing else may read it meanwhile.
func ReadArrived(pipe *os.File, buffer []byte) (int, error) {
	raw, err := pipe.SyscallConn()
	if err != nil {
		return 0, err
	}
	var arrived uint32
	var isOpen uintptr
	err = raw.Control(func(handle uintptr) {
		isOpen, _, _ = peekNamedPipe.Call(handle, 0, 0, 0, uintptr(unsafe.Pointer(&arrived)), 0)
	})
	switch {
	case err != nil || isOpen == 0:
		return 0, io.EOF
	case arrived == 0:
		return 0, nil
	}
	return pipe.Read(buffer[:min(len(buffer), int(arrived))])
}
