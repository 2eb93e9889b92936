package outside

import (
	"syscall"
	"time"
	"unsafe"
)

// ProcessorTime is how long all the threads of a process have run.
func ProcessorTime(pid int) (used time.Duration, known bool) {
	const schedulerClock = 2
	clock := ^pid<<3 | schedulerClock // as clock_getcpuclockid makes it
	var now syscall.Timespec
	_, _, failure := syscall.Syscall(syscall.SYS_CLOCK_GETTIME, uintptr(clock), uintptr(unsafe.Pointer(&now)), 0)
	return time.Duration(now.Nano()), failure == 0
}
