package host

import (
	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
)

// guests is the Controller of all the seats that are played over the network.
type guests struct {
	door arena.Door
	// playing holds the last seating of each guest, by seat.
	playing map[int]event.Seating
	visited bool

	// These two are the current tick's.
	orders   [arena.MaxHostedSeats]control.Order
	seatings []event.Seating
}

// beginTick takes the orders that have arrived since the last tick.
func (g *guests) beginTick() {
	clear(g.orders[:])
	g.seatings = nil
	g.door.TakeOrders(g.orders[:])
}

// Turn implements control.Controller.
func (g *guests) Turn(_, seat int) control.Order { return g.orders[seat] }

// change lets guests join and leave, and notes those who do.
func (g *guests) change(_ int, admit func(event.Seating) error) {
	g.door.ChangeGuests(func(s event.Seating) error {
		if err := admit(s); err != nil {
			return err
		}
		g.seatings = append(g.seatings, s)
		g.visited = true
		g.playing[s.Seat] = s
		if s.Change == event.Left {
			delete(g.playing, s.Seat)
		}
		return nil
	})
}
