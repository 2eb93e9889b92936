//go:build !race

package worker

import "syscall"

func limitMemory() {
	limit := syscall.Rlimit{Cur: hardMemoryLimit, Max: hardMemoryLimit}
	_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &limit) // it fails only if the limit is lower already
}
