package debug

import (
	"context"
	"slices"

	"grimoire/vm"
)

// A Breakpoint stops before the first instruction on or after a line, if its condition is nil or holds.
type Breakpoint struct {
	Line      int
	Condition *Condition
}

// Stops says where a run is to stop. It always does at either end of the recording.
type Stops struct {
	Breakpoints []Breakpoint
	// Watched stops after any step that changes one of these registers.
	Watched RegisterSet
}

// A Reason is why a run stopped.
type Reason uint8

// The reasons.
const (
	NoStop Reason = iota
	AtBreakpoint
	AtChange
	AtFault
	AtEnd
	AtStart
)

type search struct {
	cursor  *Cursor
	watched RegisterSet
	// breakpoints is indexed by instruction.
	breakpoints [][]Breakpoint
}

func (r *Recording) newSearch(stops Stops) *search {
	statements := r.Program.Statements
	s := &search{r.Cursor(), stops.Watched, make([][]Breakpoint, len(statements)+1)}
	for _, breakpoint := range stops.Breakpoints {
		index, _ := slices.BinarySearchFunc(statements, breakpoint.Line, func(s vm.Statement, line int) int {
			return s.Line - line
		})
		s.breakpoints[index] = append(s.breakpoints[index], breakpoint)
	}
	return s
}

func (s *search) step() {
	if c := s.cursor; s.watched == 0 && !c.Done() {
		c.advance()
	} else {
		c.Step()
	}
}

// reason says why to stop where the cursor stands. Both directions ask it, so they stop at the same places.
func (s *search) reason() Reason {
	c := s.cursor
	switch {
	case c.Faulted():
		return AtFault
	case c.change.Registers&s.watched != 0:
		return AtChange
	case c.Done():
		return NoStop
	}
	for _, breakpoint := range s.breakpoints[c.machine.Pointer()] {
		if breakpoint.Condition == nil || breakpoint.Condition.Holds(c) {
			return AtBreakpoint
		}
	}
	return NoStop
}

// Run finds the first stop after a position.
func (r *Recording) Run(ctx context.Context, from Position, stops Stops) (Position, Reason, error) {
	s, end := r.newSearch(stops), r.EndOf(len(r.Turns)-1)
	for s.cursor.Seek(from); s.cursor.at != end; {
		if s.cursor.at.Step == 0 && ctx.Err() != nil {
			return from, NoStop, ctx.Err()
		}
		s.step()
		if s.reason() != NoStop {
			return s.cursor.at, s.reason(), nil
		}
	}
	if s.cursor.Faulted() {
		return end, AtFault, nil
	}
	return end, AtEnd, nil
}

// FirstStop is Run from the very start, where there may be a breakpoint too.
func (r *Recording) FirstStop(ctx context.Context, stops Stops) (Position, Reason, error) {
	if reason := r.newSearch(stops).reason(); reason != NoStop {
		return Position{}, reason, nil
	}
	return r.Run(ctx, Position{}, stops)
}

// RunBack finds the last stop before a position.
func (r *Recording) RunBack(ctx context.Context, from Position, stops Stops) (Position, Reason, error) {
	s := r.newSearch(stops)
	for turn := from.Turn; turn >= 0; turn-- {
		if err := ctx.Err(); err != nil {
			return from, NoStop, err
		}
		found, why := Position{}, NoStop
		for s.cursor.begin(turn); s.cursor.at.Turn == turn && s.cursor.at.Compare(from) < 0; s.step() {
			if reason := s.reason(); reason != NoStop {
				found, why = s.cursor.at, reason
			}
		}
		if why != NoStop {
			return found, why, nil
		}
	}
	return Position{}, AtStart, nil
}
