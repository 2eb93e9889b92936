package live

import (
	"encoding/json"
	"slices"
	"sync/atomic"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/games/treasure"
	"grimoire/arena/games/treasure/live/socketio"
)

// A door implements arena.Door. Clients' goroutines touch only places, arrivals and their own guest.
type door struct {
	server *socketio.Server
	// places is how many more clients may connect.
	places atomic.Int32
	// arrivals holds those that are waiting for the tick to end.
	arrivals chan *guest

	match  *treasure.Match
	seated []*guest
	view   treasure.View
	tick   tick
}

func (d *door) welcome(client *socketio.Client) (socketio.Peer, error) {
	if d.places.Add(-1) < 0 {
		d.places.Add(1)
		refuse(client, arena.ErrFull)
		return nil, arena.ErrFull
	}
	g := &guest{client: client, wishes: wishes{name: defaultName}}
	d.arrivals <- g // it has room for every place
	return g, nil
}

// refuse says why in a packet that bots of the original server ignore.
func refuse(client *socketio.Client, cause error) {
	text, _ := json.Marshal(cause.Error()) // a string always can be
	client.Emit("refused", text)
	client.Drop(cause)
}

func (d *door) TakeOrders(orders []control.Order) {
	for _, g := range d.seated {
		orders[g.seating.Seat] = g.takeOrder()
	}
}

// ChangeGuests seats newcomers before it sees anyone out, so that no seat has two guests in one tick.
func (d *door) ChangeGuests(admit func(event.Seating) error) {
	for range len(d.arrivals) {
		if g := <-d.arrivals; g.join(d.match.FreeSeat(), admit) {
			d.seated = append(d.seated, g)
		} else {
			d.places.Add(1)
		}
	}
	d.seated = slices.DeleteFunc(d.seated, func(g *guest) bool {
		left := g.update(admit)
		if left {
			d.places.Add(1)
		}
		return left
	})
}

func (d *door) Announce() {
	for _, g := range d.seated {
		d.match.Look(g.seating.Seat, &d.view)
		d.view.Messages = g.appendComplaints(d.view.Messages)
		g.client.Emit("tick", d.tick.encode(&d.view))
	}
}

func (d *door) Close() { d.server.Close() }
