//go:build !linux || race

package worker

// limitMemory has nothing to do: only Linux enforces RLIMIT_DATA, and the race detector's shadow memory would count
// against it. On Windows the parent sets the limit.
func limitMemory() {}
