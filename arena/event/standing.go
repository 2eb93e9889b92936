package event

import (
	"grimoire/arena/gameinfo"
)

// A Gauge is a stat's value and its limit.
type Gauge struct{ Value, Limit int }

// Share is how full the gauge is, from 0 to 1.
func (g Gauge) Share() float32 { return float32(g.Value) / float32(g.Limit) }

// A SeatState is how one seat is doing.
type SeatState struct {
	// Place is 0 while the seat is still playing.
	Place  int
	Points int
	Kills  int
	Errors int
	Faults int
	// Tallies follows Info.Tallies.
	Tallies [gameinfo.MaxTallies]Gauge
}

// Apply takes in an event of the seat.
func (seat *SeatState) Apply(e *Event) {
	switch e.Type {
	case Scored:
		seat.Points = e.Value
	case Killed:
		seat.Kills++
	case Resumed:
		seat.Kills = e.Code
	case Placed:
		seat.Place = e.Value
	case Failed:
		seat.Errors++
	case Faulted:
		seat.Faults++
	case TallySet:
		seat.Tallies[e.Code].Value = e.Value
	case TallyLimitSet:
		seat.Tallies[e.Code].Limit = e.Value
	case Seated:
		if Change(e.Code) == Joined {
			*seat = SeatState{}
		}
	default:
	}
}
