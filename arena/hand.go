package arena

import (
	"slices"

	"grimoire/arena/control"
	"grimoire/arena/event"
)

// HandPlay is a game in which a person can play a seat.
type HandPlay interface {
	// Offerer binds a seat to one of the game's matches.
	Offerer(m Match, seat int) Offerer
	// Compose makes a seat's order of one pick for each of some units, or says what is wrong with a field's value.
	Compose(picks []control.Pick) (control.Order, error)
}

// An Offerer lists what a seat can do. It is called at the moment that the seat is asked, and changes nothing.
// It is given the orders of the seat's bot, of which the last is for this turn.
type Offerer func(botOrders []control.Order) control.Offer

// A Stint is the ticks, from one until before another, in which a person played a seat.
type Stint struct {
	Seat  int `json:"seat"`
	From  int `json:"from"`
	Until int `json:"until"`
}

// IsByHand reports whether a person plays a seat in some tick.
func (s *Setup) IsByHand(seat, tick int) bool {
	return s.Past != nil && slices.ContainsFunc(s.Past.ByHand, func(stint Stint) bool {
		return stint.Seat == seat && stint.From <= tick && tick < stint.Until
	})
}

// stintsBefore returns what a person played of the ticks before one.
func (s *Setup) stintsBefore(tick int) (stints []Stint) {
	if s.Past == nil {
		return nil
	}
	for _, stint := range s.Past.ByHand {
		if stint.From < tick {
			stints = append(stints, Stint{stint.Seat, stint.From, min(stint.Until, tick)})
		}
	}
	return stints
}

// AfterHandPlay returns a setup from PlayOn with a longer past: the chunks, from the opening on, of a match that a
// person has played a stint of.
func (s *Setup) AfterHandPlay(stint Stint, chunks []event.Chunk) Setup {
	var past Past
	if s.Past != nil {
		past = *s.Past
	}
	past.Ticks = len(chunks) - 1
	// Absent bots go on repeating the other match.
	past.Chunks = slices.Concat(chunks, past.Chunks[min(len(chunks), len(past.Chunks)):])
	if stint.From < stint.Until {
		past.ByHand = append(slices.Clone(past.ByHand), stint)
	}
	setup := *s
	setup.Past = &past
	return setup
}

// Unfinished returns the events of the tick that is being played, so far.
func (r *Run) Unfinished() event.Chunk { return r.recorder.Unfinished() }

// IsOut reports whether a seat has its final place.
func (r *Run) IsOut(seat int) bool { return r.recorder.Seat(seat).Place > 0 }
