package host

import (
	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
)

// players gathers the orders of residents and guests.
type players struct {
	run       *arena.Run
	door      arena.Door
	residents []*resident
	guests    map[int]event.Seating
	visited   bool

	// These two are the current tick's.
	orders   [arena.MaxLiveSeats]control.Order
	seatings []event.Seating
}

// play plays a tick, and tells everyone of it.
func (p *players) play() (event.Chunk, []event.Seating) {
	clear(p.orders[:])
	p.seatings = nil
	p.door.TakeOrders(p.orders[:])
	p.run.ChangeGuests = p.changeGuests
	chunk := p.run.Tick(p)
	p.door.Announce()
	for _, r := range p.residents {
		r.note(chunk)
	}
	p.cue()
	return chunk, p.seatings
}

func (p *players) cue() {
	for _, r := range p.residents {
		r.cue(p.run.Ticks())
	}
}

// Turn implements control.Controller.
func (p *players) Turn(tick, seat int) control.Order {
	if seat < len(p.residents) {
		return p.residents[seat].turn(tick, p.run)
	}
	return p.orders[seat]
}

func (p *players) changeGuests(_ int, admit func(event.Seating) error) {
	p.door.ChangeGuests(func(s event.Seating) error {
		if err := admit(s); err != nil {
			return err
		}
		p.seatings = append(p.seatings, s)
		p.visited = true
		p.guests[s.Seat] = s
		if s.Change == event.Left {
			delete(p.guests, s.Seat)
		}
		return nil
	})
}
