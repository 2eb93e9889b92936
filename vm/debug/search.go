package debug

import (
	"context"

	"grimoire/assets/source"
)

// A Breakpoint stops as a line begins, if its condition is nil or holds. See LineTable.Resolve for which line.
type Breakpoint struct {
	source.Place
	Condition Condition
}

// Stops says where a run is to stop. It always does at a fault, and at either end of the recording.
type Stops struct {
	Breakpoints []Breakpoint
	// Watched stops after any step that changes one of these registers.
	Watched RegisterSet
	// Depth, unless 0, stops as any line begins with at most so many calls under way, and at the ends of each turn.
	// That of the cursor steps over calls, one less steps out, and Innermost steps in.
	Depth int
}

// A Reason is why a run stopped.
type Reason uint8

// The reasons.
const (
	NoStop Reason = iota
	AtLine
	AtBreakpoint
	AtBadCondition
	AtChange
	AtFault
	AtEnd
	AtStart
)

// A Stop is where a run ended.
type Stop struct {
	At     Position
	Reason Reason
	// Breakpoint is where the one that was reached was set, and Failure is why its condition could not be tested.
	Breakpoint source.Place
	Failure    error
}

type search struct {
	Stops
	cursor *Cursor
	// breakpoints is indexed by site.
	breakpoints [][]Breakpoint
}

func (r *Recording) newSearch(stops Stops) *search {
	byLine := map[source.Place][]Breakpoint{}
	for _, breakpoint := range stops.Breakpoints {
		if line, found := r.lines.Resolve(breakpoint.Place); found {
			byLine[line] = append(byLine[line], breakpoint)
		}
	}
	s := &search{Stops: stops, cursor: r.Cursor()}
	for _, site := range r.lines.sites {
		s.breakpoints = append(s.breakpoints, byLine[site.Place])
	}
	return s
}

// step goes to the very next position.
func (s *search) step() {
	switch c := s.cursor; {
	case c.at.Entered < c.calls.begun-1:
		c.at.Entered++
	case s.Watched == 0 && !c.Done():
		c.advance()
	default:
		c.Step()
		c.enter(0)
	}
}

// stop says why to stop where the cursor stands. Both directions ask it, so they stop at the same places.
func (s *search) stop(found *Stop) bool {
	c := s.cursor
	var reason Reason
	switch {
	case c.Done() && c.Faulted():
		reason = AtFault
	case c.change.Registers&s.Watched != 0 && c.at.Entered == 0:
		reason = AtChange
	case c.calls.begun > 0 && s.breaks(found):
		return true
	case s.Depth > 0 && (c.Done() || c.calls.begun > 0 && c.Depth() <= s.Depth):
		reason = AtLine
	default:
		return false
	}
	*found = Stop{At: c.at, Reason: reason}
	return true
}

func (s *search) breaks(found *Stop) bool {
	c := s.cursor
	for _, breakpoint := range s.breakpoints[c.calls.visits[c.innermost()].site.index] {
		holds, failure := true, error(nil)
		if breakpoint.Condition != nil {
			holds, failure = breakpoint.Condition(c)
		}
		if failure != nil {
			*found = Stop{c.at, AtBadCondition, breakpoint.Place, failure}
			return true
		}
		if holds {
			*found = Stop{c.at, AtBreakpoint, breakpoint.Place, nil}
			return true
		}
	}
	return false
}

// Run finds the first stop after a position. It fails only if it is cancelled.
func (r *Recording) Run(ctx context.Context, from Position, stops Stops) (found Stop, err error) {
	s, end := r.newSearch(stops), r.EndOf(len(r.Turns)-1)
	for s.cursor.Seek(from); s.cursor.at != end; {
		if s.cursor.at.Step == 0 && ctx.Err() != nil {
			return Stop{At: from}, ctx.Err()
		}
		s.step()
		if s.stop(&found) {
			return found, nil
		}
	}
	if s.cursor.Faulted() {
		return Stop{At: end, Reason: AtFault}, nil
	}
	return Stop{At: end, Reason: AtEnd}, nil
}

// FirstStop is Run from the very start, where there may be a breakpoint too.
func (r *Recording) FirstStop(ctx context.Context, stops Stops) (found Stop, err error) {
	if r.newSearch(stops).stop(&found) {
		return found, nil
	}
	return r.Run(ctx, Position{}, stops)
}

// RunBack finds the last stop before a position.
func (r *Recording) RunBack(ctx context.Context, from Position, stops Stops) (found Stop, err error) {
	s := r.newSearch(stops)
	for turn := from.Turn; turn >= 0; turn-- {
		if err := ctx.Err(); err != nil {
			return Stop{At: from}, err
		}
		for s.cursor.begin(turn); s.cursor.at.Turn == turn && s.cursor.at.Compare(from) < 0; s.step() {
			s.stop(&found)
		}
		if found.Reason != NoStop {
			return found, nil
		}
	}
	return Stop{Reason: AtStart}, nil
}
