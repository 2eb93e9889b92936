package matchview

import (
	"cmp"

	"grimoire/arena"
	"grimoire/arena/timeline"
)

// A Match is what a view shows.
type Match struct {
	Setup    arena.Setup
	Timeline *timeline.Timeline
	// Record is nil while the match is still being played.
	Record *arena.Record
	// soFar has the ticks that have arrived meanwhile. It is nil in a hosted match.
	soFar *arena.Record
	// names has each seat's name at the start. current has it in the tick on show: in a hosted match, guests come and
	// go.
	names, current []string
}

// Played is what can be debugged: the Record, or else an unfinished one of the ticks so far, or nil.
func (m *Match) Played() *arena.Record {
	if m == nil {
		return nil
	}
	return cmp.Or(m.Record, m.soFar)
}

// Names returns a name for each seat.
func (m *Match) Names() []string {
	if m.current != nil {
		return m.current
	}
	return m.seatNames()
}

func (m *Match) seatNames() []string {
	if m.names == nil {
		m.names = m.Setup.SeatNames()
	}
	return m.names
}
