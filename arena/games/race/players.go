package race

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/grid"
)

// A player is one seat, whether Lua or an outside bot plays it.
type player struct {
	seat  *control.Seat
	match *match
	tick  *control.Handler
}

func (p player) toGoal() (dx, dy int) {
	goal, at := p.match.Map.Terrain.Centre(), p.match.runners[p.seat.Number]
	return goal.X - at.X, goal.Y - at.Y
}

func (m *match) Player(s *control.Script) control.Player {
	return player{s.Seat, m, s.NewHandler("tick")}
}

func (p player) Turn() (control.Order, error) {
	result, err := p.tick.Call(func() *lua.LTable {
		dx, dy := p.toGoal()
		world := p.tick.Sandbox.State().NewTable()
		world.RawSetString("dx", lua.LNumber(dx))
		world.RawSetString("dy", lua.LNumber(dy))
		return world
	})
	if err != nil || lua.LVIsFalse(result) {
		return "", err
	}
	return step(lua.LVAsString(result))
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

func (p player) Request() []byte {
	dx, dy := p.toGoal()
	return control.Message(map[string]int{"dx": dx, "dy": dy})
}

func (player) ReplyShape() control.ReplyShape { return control.ReplyShape{Field: "direction"} }

func (player) Order(reply []byte) (control.Order, error) {
	move, err := control.ReadReply[struct{ Direction string }](reply)
	if err != nil {
		return "", err
	}
	return step(move.Direction)
}
