package ui

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
)

// A Task is one piece of background work at a time. Starting another cancels
// the last, whose result is then never delivered. It belongs to the main goroutine.
type Task struct{ cancel context.CancelFunc }

// Start runs work on another goroutine, and then done on the main one.
func Start[T any](t *Task, work func(context.Context) (T, error), done func(T, error)) {
	t.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	go func() {
		result, err := work(ctx)
		Deliver(ctx, func() {
			t.Cancel()
			done(result, err)
		})
	}()
}

// Deliver runs a function on the main goroutine, unless its task has been cancelled by then.
func Deliver(ctx context.Context, do func()) {
	fyne.Do(func() {
		if ctx.Err() == nil {
			do()
		}
	})
}

// Busy reports whether work is under way.
func (t *Task) Busy() bool { return t.cancel != nil }

// Cancel abandons the work under way, if any.
func (t *Task) Cancel() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
}

// A Timer runs a function on the main goroutine, to which it belongs, after a delay.
type Timer struct{ pending *time.Timer }

// Restart starts the timer afresh, so the function runs only once the calls have paused for the delay.
func (t *Timer) Restart(delay time.Duration, do func()) {
	t.Stop()
	t.After(delay, do)
}

// After starts the timer, unless it is running already, so steady activity cannot put the function off for ever.
func (t *Timer) After(delay time.Duration, do func()) {
	if t.pending != nil {
		return
	}
	timer := new(*time.Timer)
	*timer = time.AfterFunc(delay, func() {
		fyne.Do(func() {
			if t.pending == *timer {
				t.pending = nil
				do()
			}
		})
	})
	t.pending = *timer
}

// Stop keeps the function from running.
func (t *Timer) Stop() {
	if t.pending != nil {
		t.pending.Stop()
		t.pending = nil
	}
}
