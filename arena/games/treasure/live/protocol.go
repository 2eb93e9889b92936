package live

import (
	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/games/treasure"
	"grimoire/arena/games/treasure/live/socketio"
)

// Protocol gives an exec: bot the server's tick, and takes the server's orders.
type Protocol struct{}

// Correspondent implements arena.Protocol.
func (Protocol) Correspondent(played arena.Match, seat *control.Seat) control.Correspondent {
	m, _ := played.(*treasure.Match)
	return &correspondent{match: m, seat: seat, tick: tick{countsOnly: true}}
}

type correspondent struct {
	match *treasure.Match
	seat  *control.Seat
	view  treasure.View
	tick  tick
}

func (c *correspondent) Greeting() []byte { return control.Message(c.seat.NewGreeting()) }

func (c *correspondent) Request() []byte {
	c.match.Look(c.seat.Number, &c.view)
	c.tick.fill(&c.view)
	return control.Message(struct {
		Type   string `json:"type"`
		Number int    `json:"tick"`
		Stored int    `json:"stashed"`
		*tick
	}{"tick", c.view.Tick, c.view.Stash.Count, &c.tick})
}

const nothing = "nothing"

var replyTypes = []string{"move", "attack", "throw", string(treasure.PickUp), string(treasure.Drop), nothing}

func (*correspondent) ReplyShape() control.ReplyShape {
	return control.ReplyShape{Field: "type", Words: replyTypes}
}

func (*correspondent) Order(text []byte) (control.Order, error) {
	reply, err := control.ReadReply[struct{ Type string }](text)
	if err == nil {
		_, err = control.ReadWord("type", reply.Type, replyTypes)
	}
	if err != nil || reply.Type == nothing {
		return "", err
	}
	return readOrder(socketio.Event{Name: reply.Type, Argument: text})
}
