package matchview

import (
	"context"
	"sync"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/timeline"
	"grimoire/arena/worker"
	"grimoire/editor/ui"
)

// A stream carries a match from its worker to the main goroutine, with at most one delivery pending.
type stream struct {
	mutex  sync.Mutex
	from   int
	chunks []event.Chunk
}

func (s *stream) add(from int, chunks []event.Chunk) (wasEmpty bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	wasEmpty = s.chunks == nil
	if wasEmpty || from == 0 {
		s.from, s.chunks = from, nil
	}
	s.chunks = append(s.chunks, chunks...)
	return wasEmpty
}

func (s *stream) take() (from int, chunks []event.Chunk) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	chunks, s.chunks = s.chunks, nil
	return s.from, chunks
}

// Run plays a match in a worker, and shows it as soon as it has reached the
// tick on show. done is told how it ended, unless it is cancelled or replaced.
func (v *View) Run(pool *worker.Pool, setup arena.Setup, done func(error)) {
	var (
		incoming  stream
		match     *Match
		appendErr error
	)
	deliver := func() {
		from, chunks := incoming.take()
		if from == 0 && chunks != nil {
			match = &Match{Setup: setup, Timeline: timeline.New(v.game.Info(), setup.Map.Terrain, len(setup.Bots))}
		}
		for _, chunk := range chunks {
			if appendErr == nil {
				appendErr = match.Timeline.Append(chunk)
			}
		}
		switch {
		case appendErr != nil || chunks == nil:
		case v.match == match:
			v.timelineChanged()
		case match.Timeline.Ticks() > v.Tick():
			v.Show(match)
		}
	}
	ui.Start(&v.run, func(ctx context.Context) (*arena.Record, error) {
		return pool.Play(ctx, v.game, setup, func(from int, chunks []event.Chunk) {
			if incoming.add(from, chunks) {
				ui.Deliver(ctx, deliver)
			}
		})
	}, func(record *arena.Record, err error) {
		deliver()
		if err == nil {
			err = appendErr
		}
		if err == nil {
			match.Record, match.Setup = record, record.Setup
			v.Show(match)
		}
		v.runChanged()
		done(err)
	})
	v.runChanged()
}

func (v *View) runChanged() {
	v.hud.refresh()
	v.host.Changed()
}

// Running reports whether a match is being played in a worker.
func (v *View) Running() bool { return v.run.Busy() }

// CancelRun stops the worker. The ticks that have arrived stay on show.
func (v *View) CancelRun() {
	v.run.Cancel()
	v.runChanged()
}

// MarkDifference marks the first tick at which the match differs from an earlier one, and returns it, or -1.
func (v *View) MarkDifference(earlier *timeline.Timeline) int {
	v.difference = v.match.Timeline.FirstDifference(earlier)
	v.transport.refresh()
	return v.difference
}

// Difference is the tick that MarkDifference marked, or -1.
func (v *View) Difference() int { return v.difference }

// Notify writes over the board why the match on show is not the one asked for.
func (v *View) Notify(text string) {
	v.hud.notice.SetText(text)
	v.hud.refresh()
}
