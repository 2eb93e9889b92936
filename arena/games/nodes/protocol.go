package nodes

import (
	"fmt"
	"strconv"
	"strings"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/grid"
)

// Protocol tells an outside bot what Lua finds in its world.
type Protocol struct{}

// Correspondent implements arena.Protocol.
func (Protocol) Correspondent(played arena.Match, seat *control.Seat) control.Correspondent {
	m, _ := played.(*match)
	return &correspondent{m, seat, m.recorder.Seat(seat.Number).Tallies[tallyUnits].Limit}
}

type correspondent struct {
	match *match
	seat  *control.Seat
	// units is how many the team began with.
	units int
}

func (c *correspondent) Greeting() []byte {
	return control.Message(struct {
		control.Greeting
		Team int      `json:"team"`
		Grid []string `json:"grid"`
	}{c.seat.NewGreeting(), c.seat.Number + 1, c.match.ground().Rows()})
}

type placeMessage struct {
	X int `json:"x"`
	Y int `json:"y"`
}

type unitMessage struct {
	ID int `json:"id"`
	placeMessage
	Health         int  `json:"health"`
	AttackCooldown int  `json:"attack_cooldown"`
	ScanCooldown   int  `json:"scan_cooldown"`
	Blocked        bool `json:"blocked"`
}

type nodeMessage struct {
	placeMessage
	Owner string `json:"owner"`
}

type resourceMessage struct {
	placeMessage
	ReadyIn int `json:"ready_in"`
}

type tickMessage struct {
	Type        string            `json:"type"`
	Tick        int               `json:"tick"`
	Energy      int               `json:"energy"`
	EnemyEnergy int               `json:"enemy_energy"`
	Held        int               `json:"held"`
	EnemyHeld   int               `json:"enemy_held"`
	Units       []unitMessage     `json:"units"`
	Enemies     []unitMessage     `json:"enemies"`
	Nodes       []nodeMessage     `json:"nodes"`
	Resources   []resourceMessage `json:"resources"`
}

func messagesOf[T, M any](items []T, describe func(T) M) []M {
	messages := make([]M, len(items))
	for i, item := range items {
		messages[i] = describe(item)
	}
	return messages
}

func newUnitMessage(u *unit) unitMessage {
	return unitMessage{
		u.number, placeMessage(u.at), u.stats[statHealth], u.stats[statAttackCooldown],
		u.stats[statScanCooldown], u.blocked,
	}
}

func (c *correspondent) Request() []byte {
	m, seat := c.match, c.seat.Number
	own, other := &m.teams[seat], &m.teams[rival(seat)]
	return control.Message(tickMessage{
		"tick", m.tick, own.energy, other.energy, own.held, other.held,
		messagesOf(m.unitsOf(seat), newUnitMessage), messagesOf(m.unitsOf(rival(seat)), newUnitMessage),
		messagesOf(m.nodes, func(at grid.Point) nodeMessage {
			return nodeMessage{placeMessage(at), m.ownerFor(seat, at)}
		}),
		messagesOf(m.resources, func(r resource) resourceMessage {
			return resourceMessage{placeMessage(r.at), max(r.readyAt-m.tick, 0)}
		}),
	})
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
		parts[i] = strconv.Itoa(a.Unit) + " " + a.Type
		if _, err = control.ReadWord("type", a.Type, []string{move, gather, attack, scan, wait}); a.Type == move ||
			a.Type == attack && a.Direction != "" {
			_, err = control.ReadWord("direction", a.Direction, grid.DirectionNames)
			parts[i] += " " + a.Direction
		}
		if err != nil {
			return "", err
		}
	}
	return control.Order(strings.Join(parts, actionSeparator)), nil
}
