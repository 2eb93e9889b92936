package worker

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"grimoire/arena"
)

// MemoryLimit is what all the bots of one match may hold together.
const MemoryLimit = 512 << 20

// exitOutOfMemory is the status of a worker that found itself over the limit.
const exitOutOfMemory = 3

// overLimit is a hint that costs a turn nothing to read.
var overLimit atomic.Bool

// guardMemory watches the heap. Growth over many turns is caught between two
// of them, by memoryIsFull; a burst within one ends the process.
func guardMemory() {
	limitMemory()
	// A match keeps little, so collecting less often is nearly free.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(MemoryLimit * 5 / 4)
	go func() {
		for range time.Tick(20 * time.Millisecond) {
			live := liveBytes()
			if overLimit.Store(live > MemoryLimit); live > 2*MemoryLimit {
				os.Exit(exitOutOfMemory)
			}
		}
	}()
}

// liveBytes is what the last collection found in use.
func liveBytes() int64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

func collect() int64 {
	runtime.GC()
	return liveBytes()
}

func memoryIsFull() bool { return overLimit.Swap(false) && collect() > MemoryLimit }

// heaviest finds the seat that holds the most memory, by closing each in turn.
func heaviest(scripts arena.Scripts) (seat int) {
	var most int64
	before := collect()
	for i, script := range scripts {
		script.Close()
		after := collect()
		if before-after > most {
			seat, most = i, before-after
		}
		before = after
	}
	return seat
}
