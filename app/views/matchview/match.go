package matchview

import (
	"grimoire/arena"
	"grimoire/arena/timeline"
)

// A Match is what a view shows.
type Match struct {
	Setup    arena.Setup
	Timeline *timeline.Timeline
	// Record is nil while the match is still being played.
	Record *arena.Record
	// names has each seat's name at the start. current has it in the tick on show: in a hosted match, guests come and
	// go.
	names, current []string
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
