package outside

import (
	"runtime"
	"time"
)

// A usage is one sample of all the threads of a bot.
type usage struct {
	// ran and queued are the totals of time on a processor, and waiting for one.
	ran, queued time.Duration
	// runnable counts the threads that have a processor or want one.
	runnable int
	// heldUp says that it may be waiting for the disk, or for Grimoire to read or write.
	heldUp bool
	// reading says that only more input can wake it.
	reading bool
}

func (u usage) asleep() bool { return u.runnable == 0 && !u.heldUp }

// A meter samples a bot's processes.
type meter interface {
	measure() (_ usage, known bool)
	// delegates reports whether they may hand their work to others, as docker and ssh do.
	delegates() bool
}

// unmetered is the meter of a bot whose processes cannot be seen.
type unmetered struct{}

func (unmetered) measure() (usage, bool) { return usage{}, false }
func (unmetered) delegates() bool        { return true }

// A stopwatch tells how long a bot would have taken on an idle machine: the time that it computes or sleeps,
// but not the time that it waits for a processor. Where that cannot be measured, it goes by the wall clock.
//
// It counts from its first sample, so that a quick reply needs none. What it misses is in the bot's favour.
type stopwatch struct {
	meter            meter
	began, sampledAt time.Time
	// last is nil before the first sample.
	last        *usage
	used, slept time.Duration
	byWallClock bool
	// idle says that the bot has done all that it will do without another request.
	idle bool
}

func newStopwatch(m meter) *stopwatch {
	now := time.Now()
	return &stopwatch{meter: m, began: now, sampledAt: now}
}

// untilNextSample grows with the wait, since each sample takes a little processor time.
func (w *stopwatch) untilNextSample(allowed time.Duration) time.Duration {
	const shortest, longest = 2 * time.Millisecond, 50 * time.Millisecond
	return max(shortest, min(time.Since(w.began)/10, allowed-w.used, longest))
}

func (w *stopwatch) sample() {
	passed := time.Since(w.sampledAt)
	now, known := w.meter.measure()
	w.sampledAt = time.Now()
	if known {
		w.count(now, passed)
		return
	}
	w.byWallClock = true
	w.idle = false
	w.used = time.Since(w.began)
}

func (w *stopwatch) count(now usage, passed time.Duration) {
	last := w.last
	w.last = &now
	if last == nil {
		return
	}
	now.ran = max(now.ran, last.ran) // a process that has just ended may be missing from the total
	ran := now.ran - last.ran
	// An idle machine would run the threads side by side, as far as its cores go.
	sideBySide := min(max(now.runnable, last.runnable, 1), runtime.NumCPU())
	w.used += ran / time.Duration(sideBySide)
	if !last.heldUp && now.asleep() { // while a thread waits for a processor, queued lags behind
		slept := max(passed-ran-max(now.queued-last.queued, 0), 0)
		w.slept += slept
		w.used += slept
	}
	// Threads are looked at one by one, so it takes two samples to know that none has woken another.
	w.idle = last.reading && now.reading && ran == 0
}

// expired reports whether the bot had used up its time at the last sample.
func (w *stopwatch) expired(allowed time.Duration) bool {
	const mostSlowdown = 30
	waited := time.Since(w.began)
	if waited > patience+mostSlowdown*allowed {
		w.byWallClock = true
		return true
	}
	return w.used >= allowed && waited >= allowed
}

// overran reports whether a reply that has just come is proved to have taken too long.
func (w *stopwatch) overran(allowed time.Duration) bool {
	if time.Since(w.began) <= allowed {
		return false
	}
	if now, known := w.meter.measure(); known {
		w.count(now, 0) // it has slept since its reply, which is no fault
	}
	return !w.byWallClock && w.used > allowed
}

// doubtful reports whether a busy machine, and not the bot, may be why its time ran out.
func (w *stopwatch) doubtful() bool {
	return w.byWallClock || w.slept > w.used/10 && w.meter.delegates()
}
