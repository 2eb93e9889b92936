package worker

import (
	"sync/atomic"
	"time"

	"grimoire/arena/outside"
)

// A watchdog kills a worker that computes for too long without a message. It goes
// by processor time, so a busy or suspended machine gets no bot blamed.
type watchdog struct {
	// messages goes up as each arrives and again once it is handled, so it is odd meanwhile.
	messages atomic.Int64
	fired    atomic.Bool
	done     chan struct{}
}

func (p *process) watch(patience time.Duration) *watchdog {
	const checks = 10
	w := &watchdog{done: make(chan struct{})}
	interval := patience / checks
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
			now, known := outside.ProcessorTime(p.running.Pid)
			if !known {
				now = waited // a ticker at least skips the time that the machine was suspended
			}
			if messages := w.messages.Load(); messages != seen || messages%2 == 1 {
				seen = messages
				quietSince = now
			} else if now-quietSince > patience {
				w.fired.Store(true)
				p.kill()
				return
			}
		}
	}()
	return w
}

// excuse runs the handling of a message, whose time is not the worker's.
func (w *watchdog) excuse(handle func()) {
	w.messages.Add(1)
	defer w.messages.Add(1)
	handle()
}

func (w *watchdog) stop() { close(w.done) }
