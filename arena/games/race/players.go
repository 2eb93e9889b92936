package race

import (
	"grimoire/arena"
	"grimoire/arena/botapi"
	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// A player is one seat, whether Lua or an outside bot plays it.
type player struct {
	seat  *control.Seat
	match *match
}

var world = botapi.NewRecord("World",
	botapi.Int("dx", "Tiles rightward to the middle.", func(p player) int { return p.goal().X - p.at().X }),
	botapi.Int("dy", "Tiles downward to the middle.", func(p player) int { return p.goal().Y - p.at().Y }),
)

func (p player) at() grid.Point   { return p.match.runners[p.seat.Number] }
func (p player) goal() grid.Point { return p.match.Map.Terrain.Centre() }

func (game) API() []scripting.Entry {
	return append(world.Entries("world."), botapi.Callback("tick(world)", "Returns a direction, or nothing."))
}

type luaPlayer struct {
	tick  *control.Handler
	world func() scripting.Table
}

func (m *match) Player(s *control.Script) control.Player {
	tick := s.NewHandler("tick")
	return luaPlayer{tick, world.Bind(tick.Sandbox, player{s.Seat, m})}
}

func (p luaPlayer) Turn() (control.Order, error) {
	result, err := p.tick.Call(p.world)
	if err != nil || !result.IsTrue() {
		return "", err
	}
	direction, _ := result.AsString()
	return step(direction)
}

func step(direction string) (control.Order, error) {
	_, err := control.ReadWord("direction", direction, grid.DirectionNames)
	return control.Order(direction), err
}

type protocol struct{}

func (protocol) Correspondent(m arena.Match, seat *control.Seat) control.Correspondent {
	return player{seat: seat, match: m.(*match)}
}

func (p player) Greeting() []byte { return control.Message(p.seat.NewGreeting()) }

func (p player) Request() []byte { return world.AppendJSON(nil, p) }

func (player) ReplyShape() control.ReplyShape { return control.ReplyShape{Field: "direction"} }

func (player) Order(reply []byte) (control.Order, error) {
	move, err := control.ReadReply[struct{ Direction string }](reply)
	if err != nil {
		return "", err
	}
	return step(move.Direction)
}
