package nodes

import (
	"fmt"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

const actionsFunction = "get_actions"

// A luaPlayer is a team whose actions come from a Lua function.
type luaPlayer struct {
	handler *control.Handler
	world   *luaWorld
	// units is how many the team began with.
	units int
}

func (m *match) Player(script *control.Script) control.Player {
	handler := script.NewHandler(actionsFunction)
	state := handler.Sandbox.State()
	for _, verb := range []string{move, gather, attack, scan, wait} {
		state.SetGlobal(verb, state.NewFunction(func(L *lua.LState) int {
			L.Push(control.WrapOrder(L, control.Order(spell(L, verb))))
			return 1
		}))
	}
	return &luaPlayer{
		handler, newLuaWorld(m, script.Seat.Number, handler.Sandbox),
		m.recorder.Seat(script.Seat.Number).Tallies[tallyUnits].Limit,
	}
}

// spell writes the action that a call of a verb's function stands for.
func spell(L *lua.LState, verb string) string {
	switch aimed := L.Get(1) != lua.LNil; {
	case aimed && (verb == move || verb == attack):
		return verb + " " + grid.DirectionNames[control.CheckName(L, 1, verb, "direction", grid.DirectionNames)]
	case verb == move:
		return wait
	default:
		return verb
	}
}

func (p *luaPlayer) Turn() (control.Order, error) {
	result, err := p.handler.Call(p.world.observe)
	if err != nil || lua.LVIsFalse(result) {
		return "", err
	}
	const advice = `; return a table of actions by unit id, such as { [unit.id] = move("up") }`
	table, isTable := result.(*lua.LTable)
	if _, isAction := control.UnwrapOrder(result); isAction {
		return "", p.handler.Blame(actionsFunction + " returned a single action" + advice)
	} else if !isTable {
		return "", p.handler.Blame(fmt.Sprintf("%s returned a %s%s", actionsFunction, result.Type(), advice))
	}
	var parts []string
	for key, value := range scripting.Pairs(table) {
		id, _ := key.(lua.LNumber)
		if id < 1 || id > lua.LNumber(p.units) || id != lua.LNumber(int(id)) {
			return "", p.handler.Blame(
				fmt.Sprintf("%s returned a table with a key that is not a unit id from 1 to %d%s", actionsFunction,
					p.units, advice))
		}
		action, isAction := control.UnwrapOrder(value)
		if !isAction {
			return "", p.handler.Blame(
				fmt.Sprintf("%s gave unit %d a %s%s", actionsFunction, int(id), value.Type(), advice))
		}
		if action != "" {
			parts = append(parts, strconv.Itoa(int(id))+" "+string(action))
		}
	}
	return control.Order(strings.Join(parts, actionSeparator)), nil
}
