package worker

import (
	"sync/atomic"
	"time"

	"grimoire/arena/outside"
)

// A watchdog kills a worker that computes for too long without a report. It goes
// by processor time, so a busy or suspended machine gets no bot blamed.
type watchdog struct {
	// reports goes up as each arrives and again once it is handled, so it is odd meanwhile.
	reports atomic.Int64
	fired   atomic.Bool
	done    chan struct{}
}

func (p *process) watch(patience time.Duration) *watchdog {
	const looks = 10
	w, interval := &watchdog{done: make(chan struct{})}, patience/looks
	go func() {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		var quietSince, waited time.Duration
		for seen := int64(-1); ; {
			select {
			case <-w.done:
				return
			case <-ticker.C:
			}
			waited += interval
			now, known := outside.ProcessorTime(p.command.Process.Pid)
			if !known {
				now = waited // a ticker at least skips the time that the machine was suspended
			}
			if reports := w.reports.Load(); reports != seen || reports%2 == 1 {
				seen, quietSince = reports, now
			} else if now-quietSince > patience {
				w.fired.Store(true)
				p.kill()
				return
			}
		}
	}()
	return w
}

// excuse runs the handling of a report, whose time is not the worker's.
func (w *watchdog) excuse(handle func()) {
	w.reports.Add(1)
	defer w.reports.Add(1)
	handle()
}

func (w *watchdog) stop() { close(w.done) }
