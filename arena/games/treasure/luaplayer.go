package treasure

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"grimoire/arena/control"
	"grimoire/arena/grid"
)

// A luaPlayer is a player whose orders come from a Lua function.
type luaPlayer struct {
	handler *control.Handler
	world   *luaWorld
}

// Player implements arena.Match.
func (m *Match) Player(script *control.Script) control.Player {
	handler := script.NewHandler("tick")
	addOrders(handler.Sandbox.State())
	return &luaPlayer{handler, newLuaWorld(m, script.Seat.Number, handler.Sandbox)}
}

func (p *luaPlayer) Turn() (control.Order, error) {
	result, err := p.handler.Call(p.world.observe)
	if order, isOrder := control.UnwrapOrder(result); isOrder {
		return order, err
	}
	return "", p.handler.Blame(
		fmt.Sprintf(`tick returned a %s; return an order, such as move("ne"), or nothing`, result.Type()))
}

// addOrders defines the functions that make orders.
func addOrders(state *lua.LState) {
	for v := verbMove; v <= verbThrow; v++ {
		var wrapped [grid.Headings]lua.LValue
		for heading, order := range aimedOrders[v] {
			wrapped[heading] = control.WrapOrder(state, order)
		}
		state.SetGlobal(aimedVerbs[v], state.NewFunction(func(L *lua.LState) int {
			if v == verbMove && L.Get(1) == lua.LNil {
				return give(L, lua.LNil)
			}
			return give(L, wrapped[control.CheckName(L, 1, aimedVerbs[v], "direction", grid.HeadingNames)])
		}))
	}
	constant := func(order control.Order) *lua.LFunction {
		wrapped := control.WrapOrder(state, order)
		return state.NewFunction(func(L *lua.LState) int { return give(L, wrapped) })
	}
	state.SetGlobal("pick_up", constant(PickUp))
	state.SetGlobal("drop", constant(Drop))
}

// give returns values from a Lua function.
func give(L *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		L.Push(value)
	}
	return len(values)
}
