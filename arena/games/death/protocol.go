package death

import (
	"fmt"
	"math"
	"slices"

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
	return &correspondent{
		luaPlayer{match: m, side: s, wishes: make([]intent, len(s.units))}, seat, make([]int, len(s.units)),
	}
}

// A correspondent has no minds, but writes its orders as they do.
type correspondent struct {
	luaPlayer
	seat *control.Seat
	// looks is the radius of the env that each unit has asked for.
	looks []int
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
		if u := c.side.units[a.Unit-1]; !u.mourned {
			if c.wishes[a.Unit-1], err = c.readIntent(u, &a); err != nil {
				return "", fmt.Errorf("unit %d: %w", a.Unit, err)
			}
		}
		if a.Look != nil {
			c.looks[a.Unit-1] = min(max(*a.Look, 0), c.match.vision)
		}
	}
	return c.writeOrder(), nil
}

func (c *correspondent) readIntent(u *unit, a *actionMessage) (wish intent, err error) {
	wish.dies = a.Die
	if a.Move != "" {
		quarters, err := control.ReadWord("move", a.Move, slices.Concat(moveNames, shortMoves))
		if err != nil {
			return wish, err
		}
		wish.move = 1 + quarters%len(moveNames)
	}
	if shot := a.Fire; shot != nil && (shot.Strength <= 0 || math.Abs(shot.Angle) > 1e15) {
		return wish, fmt.Errorf(`"fire" needs a "strength" above 0, and an "angle" within ±%g`, 1e15)
	} else if shot != nil && u.canFire() {
		wish.angle = tenths(shot.Angle)
		wish.strength = int(min(math.Ceil(shot.Strength), float64(c.match.maxStrength)))
	}
	wish.speaks = a.Broadcast != nil
	if wish.speaks {
		wish.message = *a.Broadcast
		if len(wish.message) > c.match.messageBytes {
			return wish, fmt.Errorf("a broadcast may have %d bytes, not %d", c.match.messageBytes, len(wish.message))
		}
	}
	return wish, nil
}
