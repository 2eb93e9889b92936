package win32

import (
	"os"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	getConsoleProcessList = kernel32.NewProc("GetConsoleProcessList")
	freeConsole           = kernel32.NewProc("FreeConsole")
)

// CloseOwnConsole closes the console if it was opened for this process alone, as it is after a double click.
// It reports whether it did.
func CloseOwnConsole() bool {
	var processes [2]uint32
	count, _, _ := getConsoleProcessList.Call(uintptr(unsafe.Pointer(&processes)), uintptr(len(processes)))
	if count != 1 {
		return false
	}
	freed, _, _ := freeConsole.Call()
	return freed != 0
}

// LeadsAnywhere is false for the standard output or error of a process that was given none.
func LeadsAnywhere(stream *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

// Alert shows a message in a box, and waits until that is closed.
func Alert(title, text string, isError bool) {
	var icon uint32 = windows.MB_ICONINFORMATION
	if isError {
		icon = windows.MB_ICONERROR
	}
	wide := func(text string) *uint16 { return windows.StringToUTF16Ptr(strings.ReplaceAll(text, "\x00", "")) }
	_, _ = windows.MessageBox(0, wide(text), wide(title), icon|windows.MB_SETFOREGROUND) // there is no other way to tell
}
