package outside

import (
	"bytes"
	"os"
	"strconv"
	"syscall"
)

// adoptOrphans makes this process the parent of any descendant that loses its own, even one that has left its group.
func adoptOrphans() {
	const setChildSubreaper = 36
	_, _, _ = syscall.RawSyscall(syscall.SYS_PRCTL, setChildSubreaper, 1, 0) // without it the group is still killed
}

func children() (pids []int) {
	entries, _ := os.ReadDir("/proc") // without it the group is still killed
	self := strconv.Itoa(os.Getpid())
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat") // it may have ended
		// After the name in brackets come the state and the parent.
		if fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:]); len(fields) > 1 &&
			string(fields[1]) == self {
			pids = append(pids, pid)
		}
	}
	return pids
}
