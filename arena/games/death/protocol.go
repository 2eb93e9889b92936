package death

import (
	"fmt"
	"math"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/games/death/team"
	"grimoire/assets/source"
)

// OutsideWeight is what each unit of an outside bot weighs, since it has no Lua to be weighed by.
const OutsideWeight = 4000

// Protocol lets one outside program run a whole team.
type Protocol struct{}

// Invitation implements arena.Enroller.
func (Protocol) Invitation(settings arena.Settings) ([]byte, control.ReplyShape) {
	invitation := control.Message(struct {
		Type   string         `json:"type"`
		Weight int            `json:"weight"`
		Rules  arena.Settings `json:"rules"`
	}{"team", OutsideWeight, settings})
	return invitation, control.ReplyShape{Field: "units"}
}

// Enrol implements arena.Enroller.
func (Protocol) Enrol(bot *botcode.Bot, reply []byte) error {
	roster, err := team.Parse(botcode.TeamFile, string(reply))
	if err != nil {
		return fmt.Errorf("the team that it declares cannot play: %s",
			source.AsDiagnostic(botcode.TeamFile, err).Message)
	}
	return bot.Keep(botcode.TeamFile, roster.Text())
}

// Correspondent implements arena.Protocol.
func (Protocol) Correspondent(played arena.Match, seat *control.Seat) control.Correspondent {
	m, _ := played.(*match)
	s := m.sides[seat.Number]
	c := &correspondent{luaPlayer: luaPlayer{match: m, side: s, wishes: make([]intent, len(s.units))}, seat: seat}
	for _, u := range s.units {
		c.minds = append(c.minds, &mind{match: m, side: s, unit: u})
	}
	return c
}

// A correspondent runs no Lua, but senses and writes its orders as a luaPlayer does.
type correspondent struct {
	luaPlayer
	seat *control.Seat
	text []byte
}

type actionMessage struct {
	Unit int
	Move string
	Fire *struct{ Angle, Strength float64 }
	// Broadcast may be the empty text.
	Broadcast *string
	Die       bool
	Look      *int
}

func (*correspondent) ReplyShape() control.ReplyShape { return control.ReplyShape{Field: "actions"} }

func (c *correspondent) Order(text []byte) (control.Order, error) {
	reply, err := control.ReadReply[struct{ Actions []actionMessage }](text)
	if err != nil {
		return "", err
	}
	clear(c.wishes)
	for _, a := range reply.Actions {
		if a.Unit < 1 || a.Unit > len(c.wishes) {
			return "", fmt.Errorf(`each of its actions needs a "unit" from 1 to %d`, len(c.wishes))
		}
		if u := c.side.units[a.Unit-1]; !u.hadLastTurn {
			if c.wishes[a.Unit-1], err = c.readIntent(u, &a); err != nil {
				return "", fmt.Errorf("unit %d: %w", a.Unit, err)
			}
		}
		if a.Look != nil {
			c.minds[a.Unit-1].envRadius = min(max(*a.Look, 0), c.match.vision)
		}
	}
	return c.writeOrder(), nil
}

func (c *correspondent) readIntent(u *unit, a *actionMessage) (wish intent, err error) {
	wish.dies = a.Die
	if a.Move != "" {
		quarters, err := control.ReadWord("move", a.Move, moveWords)
		if err != nil {
			return wish, err
		}
		wish.move = 1 + quarters%len(moveNames)
	}
	if shot := a.Fire; shot != nil {
		if shot.Strength <= 0 || math.Abs(shot.Angle) > largestNumber {
			return wish, fmt.Errorf(`"fire" needs a "strength" above 0, and an "angle" within ±%g`, largestNumber)
		}
		wish.fire(c.match, u, shot.Angle, shot.Strength)
	}
	if a.Broadcast != nil {
		if err := wish.broadcast(c.match, *a.Broadcast); err != nil {
			return wish, fmt.Errorf("a broadcast %w", err)
		}
	}
	return wish, nil
}
