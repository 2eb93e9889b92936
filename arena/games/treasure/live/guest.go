package live

import (
	"sync"

	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/games/treasure"
	"grimoire/arena/games/treasure/live/socketio"
)

// maxComplaints is how many of its mistakes a client is told of in one tick.
const maxComplaints = 8

// A guest is one client's player.
type guest struct {
	client *socketio.Client
	// seating is the last that the match took. It belongs to the match's goroutine.
	seating event.Seating

	mutex sync.Mutex
	wishes
}

// wishes are what a client's goroutine leaves for the match's.
type wishes struct {
	name       string
	order      control.Order
	complaints []treasure.Message
	parted     error
}

// OnEvent implements socketio.Peer.
func (g *guest) OnEvent(event socketio.Event) {
	if event.Name == "set name" {
		wish(g, &g.name, readName, event)
	} else {
		wish(g, &g.order, readOrder, event)
	}
}

// wish stores what an event asks for, or complains and leaves the last wish standing.
func wish[T ~string](g *guest, field *T, read func(socketio.Event) (T, error), event socketio.Event) {
	value, err := read(event)
	if err != nil {
		g.OnBadPacket(err)
		return
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	*field = value
}

// OnBadPacket implements socketio.Peer.
func (g *guest) OnBadPacket(err error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if len(g.complaints) < maxComplaints {
		g.complaints = append(g.complaints, treasure.Message{Text: err.Error(), Error: true})
	}
}

// OnClose implements socketio.Peer.
func (g *guest) OnClose(cause error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.parted = cause
}

func (g *guest) takeOrder() (order control.Order) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	order, g.order = g.order, ""
	return order
}

func (g *guest) appendComplaints(messages []treasure.Message) []treasure.Message {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	messages = append(messages, g.complaints...)
	g.complaints = nil
	return messages
}

func (g *guest) standing() (name string, parted error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.name, g.parted
}

// join reports whether the guest got the seat.
func (g *guest) join(seat int, admit func(event.Seating) error) bool {
	name, parted := g.standing()
	if parted != nil {
		return false
	}
	g.seating = event.Seating{Seat: seat, Change: event.Joined, Name: name, Address: g.client.Address}
	err := admit(g.seating)
	if err != nil {
		refuse(g.client, err)
	}
	return err == nil
}

// update passes on a new name, or reports that the guest has left.
func (g *guest) update(admit func(event.Seating) error) (left bool) {
	name, parted := g.standing()
	switch {
	case parted != nil:
		g.seating.Change = event.Left
		g.seating.Cause = parted.Error()
	case name != g.seating.Name:
		g.seating.Change, g.seating.Name = event.Renamed, name
	default:
		return false
	}
	_ = admit(g.seating) // only joining can be refused
	return parted != nil
}
