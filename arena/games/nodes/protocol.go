package nodes

import (
	"fmt"
	"strconv"
	"strings"

	"grimoire/arena"
	"grimoire/arena/control"
)

// Protocol tells an outside bot what Lua finds in its world.
type Protocol struct{}

// Correspondent implements arena.Protocol.
func (Protocol) Correspondent(played arena.Match, seat *control.Seat) control.Correspondent {
	m, _ := played.(*match)
	return &correspondent{viewer: m.newViewer(seat.Number), greeting: seat.NewGreeting()}
}

type correspondent struct {
	*viewer
	greeting control.Greeting
	text     []byte
}

func (c *correspondent) Greeting() []byte {
	return greeting.ExtendJSON(control.Message(c.greeting), c.viewer)
}

func (c *correspondent) Request() []byte {
	c.text = world.AppendJSON(c.text[:0], c.viewer)
	return c.text
}

type actionMessage struct {
	Unit            int
	Type, Direction string
}

func (*correspondent) ReplyShape() control.ReplyShape { return control.ReplyShape{Field: "actions"} }

func (c *correspondent) Order(text []byte) (control.Order, error) {
	reply, err := control.ReadReply[struct{ Actions []actionMessage }](text)
	if err != nil {
		return "", err
	} else if len(reply.Actions) > c.units {
		return "", fmt.Errorf("its reply has %d actions for %d units", len(reply.Actions), c.units)
	}
	parts := make([]string, len(reply.Actions))
	for i, a := range reply.Actions {
		if a.Unit < 1 || a.Unit > c.units {
			return "", fmt.Errorf(`each of its actions needs a "unit" from 1 to %d`, c.units)
		}
		action, err := unitActions.Read(a.Type, a.Direction)
		if err != nil {
			return "", err
		}
		parts[i] = strconv.Itoa(a.Unit) + " " + string(action)
	}
	return control.Order(strings.Join(parts, actionSeparator)), nil
}
