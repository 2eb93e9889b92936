package ritual

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/assets/source"
	"grimoire/vm"
)

// Protocol is the contest's messages.
type Protocol struct{}

// Correspondent implements arena.Protocol.
func (Protocol) Correspondent(played arena.Match, seat *control.Seat) control.Correspondent {
	m, _ := played.(*match)
	return &correspondent{
		match: m, bot: seat.Bot, summoner: m.summoners[seat.Number], finder: m.newProgramFinder(seat.Bot),
	}
}

type correspondent struct {
	match    *match
	bot      *botcode.Bot
	summoner *entity
	finder   programFinder
	vision   vision
	text     []byte
}

func (c *correspondent) Greeting() []byte {
	return control.Message(map[string]string{"id": c.summoner.public.ID, "name": c.bot.Name, "gameStatus": "start"})
}

// Request is written by hand, since it has an object for every tile.
func (c *correspondent) Request() []byte {
	m := c.match
	m.lookFrom(c.summoner, &c.vision)
	text := fmt.Appendf(c.text[:0], `{"type":"fullMap","width":%d,"height":%d,"map":[`, m.terrain.Width,
		m.terrain.Height)
	for x := range m.terrain.Width {
		text = append(text, '[')
		for y := range m.terrain.Height {
			text = append(c.appendTile(text, grid.Point{X: x, Y: y}), ',')
		}
		text = append(text[:len(text)-1], "],"...)
	}
	text = append(text[:len(text)-1], "]}"...)
	c.text = text
	return text
}

func (c *correspondent) appendTile(text []byte, p grid.Point) []byte {
	m := c.match
	text = strconv.AppendInt(append(text, `{"background":`...),
		int64(terrainCode(m.terrain.At(p), c.vision.Tile(p))), 10)
	text = strconv.AppendBool(append(text, `,"isDamaging":`...), m.fogged(p))
	switch e := m.occupant(p); {
	case e == nil || !c.vision.notices(p, e.seat):
	case e.kind == Summoner:
		text = fmt.Appendf(text, `,"entity":{"type":"summoner","id":%q,"life":%d,"mana":%d}`, e.public.ID,
			e.public.Life, e.stats[StatMana])
	default:
		text = fmt.Appendf(text, `,"entity":{"type":"VMentity","VMType":%d,"id":%q,"summonerID":%q,"life":%d}`,
			e.public.Kind, e.public.ID, e.public.Owner, e.public.Life)
	}
	return append(text, '}')
}

type reply struct {
	Type                  string
	Direction, EntityType *float64
	To                    []float64
	Code                  json.RawMessage
}

const verbNothing = "nothing"

var replyTypes = []string{verbMove, verbPush, verbPunch, verbSummon, verbNothing}

func (*correspondent) ReplyShape() control.ReplyShape {
	return control.ReplyShape{Field: "type", Words: replyTypes, Counted: true}
}

func (c *correspondent) Order(text []byte) (control.Order, error) {
	r, err := control.ReadReply[reply](text)
	if err == nil {
		_, err = control.ReadWord("type", r.Type, replyTypes)
	}
	if err != nil || r.Type == verbNothing {
		return "", err
	}
	o := order{verb: r.Type}
	if o.direction, err = r.direction(c.summoner.at); err == nil && o.verb == verbSummon {
		err = c.readSummon(text, &r, &o)
	}
	if err != nil {
		return "", err
	}
	return o.notation(), nil
}

func (r *reply) direction(from grid.Point) (grid.Direction, error) {
	number, isWhole := source.Whole(r.Direction)
	for i := range grid.DirectionNames {
		next := from.Step(grid.Direction(i))
		if isWhole && number == i ||
			r.Direction == nil && len(r.To) == 2 && r.To[0] == float64(next.X) && r.To[1] == float64(next.Y) {
			return grid.Direction(i), nil
		}
	}
	return 0, fmt.Errorf(`its %s needs a "direction" from 0 to 3, or a "to" that is next to [%d, %d]`,
		r.Type, from.X, from.Y)
}

func (c *correspondent) readSummon(text []byte, r *reply, o *order) error {
	kind, isWhole := source.Whole(r.EntityType)
	if !isWhole || kind < int(firstMinion) || kind >= int(kindCount) {
		return fmt.Errorf(`its summon needs an "entityType" from %d to %d`, firstMinion, kindCount-1)
	}
	o.kind = Kind(kind)
	if isNull(r.Code) {
		return c.readNamed(text, o)
	}
	return c.readBytecode(r, o)
}

// readBytecode keeps the program among the bot's files, where the order names it and a debugger finds it.
func (c *correspondent) readBytecode(r *reply, o *order) error {
	var code bytes.Buffer
	if json.Compact(&code, bytes.ToValidUTF8(r.Code, []byte("\uFFFD"))) != nil || code.Bytes()[0] != '[' {
		return errors.New(`its summon needs "code", a list of instructions`)
	}
	sum := sha256.Sum256(code.Bytes())
	o.program = fmt.Sprintf("%s-%x.json", o.kind, sum[:6])
	if _, kept := c.bot.Files[o.program]; kept {
		return nil
	}
	if _, err := vm.Load(o.program, code.String()); err != nil {
		return fmt.Errorf("the code of its %s cannot run: %s", o.kind, source.AsDiagnostic(o.program, err).Message)
	}
	// A bot may try a new program in every turn. Only those that will run take up room.
	if c.match.cannotSummon(c.summoner, c.summoner.at.Step(o.direction), o.kind) != "" {
		return nil
	}
	return c.bot.Keep(o.program, code.String())
}
