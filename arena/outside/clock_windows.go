package outside

import (
	"time"

	"golang.org/x/sys/windows"
)

// ProcessorTime is how long all the threads of a process have run.
func ProcessorTime(pid int) (used time.Duration, known bool) {
	process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(pid))
	if err != nil {
		return 0, false
	}
	defer windows.CloseHandle(process)
	var created, ended, system, user windows.Filetime
	err = windows.GetProcessTimes(process, &created, &ended, &system, &user)
	return lengthOf(system) + lengthOf(user), err == nil
}

func lengthOf(t windows.Filetime) time.Duration {
	return time.Duration(int64(t.HighDateTime)<<32|int64(t.LowDateTime)) * 100 * time.Nanosecond
}
