package race

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/arena"
	"grimoire/arena/grid"
)

// A player is one seat, whether Lua or an outside bot plays it.
type player struct {
	*arena.Script
	match *match
	tick  *arena.Handler
}

func (p player) toGoal() (dx, dy int) {
	goal, at := p.match.Map.Terrain.Centre(), p.match.runners[p.Seat]
	return goal.X - at.X, goal.Y - at.Y
}

func (m *match) Player(s *arena.Script) arena.Player { return player{s, m, s.NewHandler("tick")} }

func (p player) Turn() (arena.Order, error) {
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

func step(direction string) (arena.Order, error) {
	_, err := arena.ReadWord("direction", direction, grid.DirectionNames)
	return arena.Order(direction), err
}

type protocol struct{}

func (protocol) Correspondent(m arena.Match, s *arena.Script) arena.Correspondent {
	return player{Script: s, match: m.(*match)}
}

func (p player) Greeting() []byte { return arena.Message(p.NewGreeting()) }

func (p player) Request() []byte {
	dx, dy := p.toGoal()
	return arena.Message(map[string]int{"dx": dx, "dy": dy})
}

func (player) ReplyShape() arena.ReplyShape { return arena.ReplyShape{Field: "direction"} }

func (player) Order(reply []byte) (arena.Order, error) {
	move, err := arena.ReadReply[struct{ Direction string }](reply)
	if err != nil {
		return "", err
	}
	return step(move.Direction)
}
