package matchview

import (
	"context"
	"sync"

	"grimoire/arena"
	"grimoire/arena/timeline"
	"grimoire/arena/worker"
	"grimoire/editor/ui"
)

// A stream carries a match from its worker to the main goroutine, with at most one delivery pending.
type stream struct {
	mutex sync.Mutex
	// soFar is nil unless it has chunks, from an index on, that have not been taken.
	soFar *arena.Record
	from  int
}

func (s *stream) add(from int, soFar *arena.Record) (wasEmpty bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	wasEmpty = s.soFar == nil
	if wasEmpty || from == 0 {
		s.from = from
	}
	s.soFar = soFar
	return wasEmpty
}

func (s *stream) take() (from int, soFar *arena.Record) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	soFar, s.soFar = s.soFar, nil
	return s.from, soFar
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
		from, soFar := incoming.take()
		if soFar == nil {
			return
		}
		if from == 0 {
			match = &Match{Setup: setup, Timeline: timeline.New(v.game.Info(), setup.Map.Terrain, len(setup.Bots))}
		}
		match.soFar, match.Setup = soFar, soFar.Setup
		v.computing = match
		for _, chunk := range soFar.Chunks[from:] {
			if appendErr == nil {
				appendErr = match.Timeline.Append(chunk)
			}
		}
		switch {
		case appendErr != nil:
		case v.match == match:
			v.timelineChanged()
		case match.Timeline.Ticks() > v.Tick():
			v.Show(match)
		}
	}
	v.computing = nil
	ui.Start(&v.run, func(ctx context.Context) (*arena.Record, error) {
		return pool.Watch(ctx, v.game, setup, func(from int, soFar *arena.Record) {
			if incoming.add(from, soFar) {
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

// ShowsRun reports whether the match on show is the one that is being played in a worker.
func (v *View) ShowsRun() bool { return v.Running() && v.match != nil && v.match == v.computing }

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
