//go:build unix

package live_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"time"

	"grimoire/arena"
	"grimoire/arena/games/treasure/live/socketio/siotest"
	"grimoire/arena/grid"
	"grimoire/arena/host"
)

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func heapBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// An iteration is a tick. The clients are in this process, so the processor time includes theirs.
// The record is full from the start, as it is for most of an endless game.
func BenchmarkTwoHundredClients(b *testing.B) {
	const clients, tick = 200, 200 * time.Millisecond
	ticks := make(chan time.Duration, 1000)
	h := start(b, host.Config{
		Tick: tick, RecordBytes: 1, Setup: arena.Setup{Seed: 7, Settings: arena.Settings{"vision": 3}},
		Watch: func(r host.Report) { ticks <- r.Lateness },
	})
	for i := range clients {
		c := []siotest.Dialer{siotest.Modern, siotest.Hixie}[i%2](b, h.Address())
		go func() {
			for _, err := c.Read(); err == nil; _, err = c.Read() {
				_ = c.Write(fmt.Sprintf(`5:::{"name":"move","args":[{"dir":%q}]}`,
					grid.HeadingNames[rand.IntN(len(grid.HeadingNames))]))
			}
		}()
	}
	await(b, "everyone's joining", func() bool { return len(h.Guests()) == clients })
	for range len(ticks) + 3 {
		<-ticks
	}
	var lateness []time.Duration
	heap, began := heapBytes(), processorTime()
	for b.Loop() {
		lateness = append(lateness, <-ticks)
	}
	b.ReportMetric(100*float64(processorTime()-began)/float64(b.Elapsed()), "%core")
	b.ReportMetric((heapBytes()-heap)/1024, "KiB-grown")
	slices.Sort(lateness)
	b.ReportMetric(lateness[len(lateness)/2].Seconds()*1000, "median-ms-late")
	b.ReportMetric(slices.Max(lateness).Seconds()*1000, "worst-ms-late")
	if left := len(h.Guests()); left != clients {
		b.Errorf("%d clients remain", left)
	}
}
