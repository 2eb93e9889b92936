//go:build !linux || race

package worker

// limitMemory leaves the job to guardMemory: only Linux enforces RLIMIT_DATA,
// and the race detector's shadow memory would count against it.
func limitMemory() {}
