package outside

import (
	"time"

	"golang.org/x/sys/unix"
)

// ProcessorTime is how long all the threads of a process have run.
func ProcessorTime(pid int) (used time.Duration, known bool) {
	const schedulerClock = 2
	clock := ^pid<<3 | schedulerClock // as clock_getcpuclockid makes it
	var now unix.Timespec
	err := unix.ClockGettime(int32(clock), &now)
	return time.Duration(now.Nano()), err == nil
}
