//go:build !race

package worker

import "syscall"

// limitMemory makes one huge allocation fail, which guardMemory would see too late.
func limitMemory() {
	limit := syscall.Rlimit{Cur: 3 * MemoryLimit, Max: 3 * MemoryLimit}
	_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &limit) // it fails only if the limit is lower already
}
