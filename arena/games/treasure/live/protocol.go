package live

import (
	"grimoire/arena"
	"grimoire/arena/games/treasure"
	"grimoire/arena/games/treasure/live/socketio"
)

// Protocol gives an exec: bot the server's tick, and takes the server's orders.
type Protocol struct{}

// Correspondent implements arena.Protocol.
func (Protocol) Correspondent(played arena.Match, script *arena.Script) arena.Correspondent {
	m, _ := played.(*treasure.Match)
	return &correspondent{match: m, script: script, tick: tick{countsOnly: true}}
}

type correspondent struct {
	match  *treasure.Match
	script *arena.Script
	view   treasure.View
	tick   tick
}

func (c *correspondent) Greeting() []byte { return arena.Message(c.script.NewGreeting()) }

func (c *correspondent) Request() []byte {
	c.match.Look(c.script.Seat, &c.view)
	c.tick.fill(&c.view)
	return arena.Message(struct {
		Type   string `json:"type"`
		Number int    `json:"tick"`
		Stored int    `json:"stashed"`
		*tick
	}{"tick", c.view.Tick, c.view.Stash.Count, &c.tick})
}

const nothing = "nothing"

var replyTypes = []string{"move", "attack", "throw", string(treasure.PickUp), string(treasure.Drop), nothing}

func (*correspondent) ReplyShape() arena.ReplyShape {
	return arena.ReplyShape{Field: "type", Words: replyTypes}
}

func (*correspondent) Order(text []byte) (arena.Order, error) {
	reply, err := arena.ReadReply[struct{ Type string }](text)
	if err == nil {
		_, err = arena.ReadWord("type", reply.Type, replyTypes)
	}
	if err != nil || reply.Type == nothing {
		return "", err
	}
	return readOrder(socketio.Event{Name: reply.Type, Argument: text})
}
