package scripting

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// A Collector has garbage collected while no Lua runs. When Go collects beside Lua, every write to a register is
// slow meanwhile, and on one core that is a large part of the time.
type Collector struct {
	// floor counts as in use, which keeps Go from starting first. It is never touched, so it takes no real memory.
	floor []byte
}

// NewCollector changes the pace of the whole process's collections, so it is for one that does little but run Lua.
func NewCollector() *Collector {
	const percent, floorBytes = 400, 8 << 20
	debug.SetGCPercent(percent)
	return &Collector{make([]byte, floorBytes)}
}

// Tidy collects, if there is enough garbage to be worth that. Call it between calls, every few milliseconds.
func (c *Collector) Tidy() {
	const leastGarbage, garbagePerByteKept = 4 << 20, 2
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(samples)
	kept := max(int(samples[0].Value.Uint64())-len(c.floor), 0)
	garbage := int(samples[1].Value.Uint64()) - len(c.floor) - kept
	if garbage > leastGarbage+garbagePerByteKept*kept {
		runtime.GC()
	}
}
