package event

import (
	"fmt"
)

// String puts a seating into words.
func (s Seating) String() string {
	switch s.Change {
	case Joined:
		return fmt.Sprintf("%s took seat %d", s.Name, s.Seat+1)
	case Renamed:
		return fmt.Sprintf("seat %d is now called %s", s.Seat+1, s.Name)
	default:
		return fmt.Sprintf("%s gave up seat %d", s.Name, s.Seat+1)
	}
}

// A Change is what a Seating does. Replays store these numbers.
type Change int

// The changes.
const (
	Joined Change = iota
	Renamed
	Left
)

// A Seating is a guest's arrival, change of name or departure.
type Seating struct {
	Seat   int
	Change Change
	Name   string
	// Address is where the guest connects from, and Cause why it left. Replays store neither.
	Address, Cause string
}
