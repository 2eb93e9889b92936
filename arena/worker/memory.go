package worker

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"grimoire/arena/control"
	"grimoire/scripting"
)

// MemoryLimit is what a worker may hold. It is a last resort, for memory that a
// sandbox fails to count: twice what eight bots are allowed.
const MemoryLimit = 2 * 8 * scripting.DefaultMemory

// hardMemoryLimit is the system's. It makes one huge allocation fail, which guardMemory would see too late.
const hardMemoryLimit = 3 * MemoryLimit

// exitOutOfMemory is the status of a worker that found itself over the limit.
const exitOutOfMemory = 3

// overLimit is a hint that costs a turn nothing to read.
var overLimit atomic.Bool

// guardMemory watches the heap. Growth over many turns is caught between two
// of them, by memoryIsFull; a burst within one ends the process.
func guardMemory() {
	limitMemory()
	ceiling := heapCeiling(0)
	debug.SetMemoryLimit(ceiling)
	go func() {
		for range time.Tick(20 * time.Millisecond) {
			inUse := bytesInUse()
			if wanted := heapCeiling(inUse); wanted != ceiling {
				ceiling = wanted
				debug.SetMemoryLimit(ceiling)
			}
			overLimit.Store(inUse > MemoryLimit)
			if inUse > MemoryLimit*3/2 {
				os.Exit(exitOutOfMemory)
			}
		}
	}()
}

// heapCeiling is where garbage is collected at the latest. Most matches keep
// little, and collect rarely; one that keeps much must not take five times that.
func heapCeiling(inUse int64) int64 { return max(2*inUse, scripting.DefaultMemory*3/2) }

// bytesInUse is what the last collection found in use.
func bytesInUse() int64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

func collect() int64 {
	runtime.GC()
	return bytesInUse()
}

func memoryIsFull() bool { return overLimit.Swap(false) && collect() > MemoryLimit }

// heaviest finds the seat that holds the most memory, by closing each in turn.
func heaviest(lineup control.Lineup) (seat int) {
	var most int64
	before := collect()
	for i := range lineup {
		lineup[i : i+1].Close()
		after := collect()
		if before-after > most {
			seat, most = i, before-after
		}
		before = after
	}
	return seat
}
