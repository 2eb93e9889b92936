package editor

import "time"

// A clock runs delayed work on the UI goroutine, until it is stopped.
type clock struct {
	dispatch func(func())
	delays   map[*delay]bool
	stopped  bool
}

// A delay is a slot for one piece of waiting work.
type delay struct {
	timer *time.Timer
	// turn tells work that was already dispatched that it has been cancelled.
	turn int
}

// after replaces the work waiting in a slot.
func (c *clock) after(d *delay, wait time.Duration, work func()) {
	d.cancel()
	if c.stopped {
		return
	}
	if c.delays == nil {
		c.delays = map[*delay]bool{}
	}
	c.delays[d] = true
	turn := d.turn
	d.timer = time.AfterFunc(wait, func() {
		c.dispatch(func() {
			if d.turn == turn {
				work()
			}
		})
	})
}

func (c *clock) stop() {
	c.stopped = true
	for d := range c.delays {
		d.cancel()
	}
}

func (d *delay) cancel() {
	d.turn++
	if d.timer != nil {
		d.timer.Stop()
	}
}
