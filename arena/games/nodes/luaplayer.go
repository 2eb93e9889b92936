package nodes

import (
	"bytes"
	"fmt"
	"strconv"

	"grimoire/arena/botapi"
	"grimoire/arena/control"
	"grimoire/scripting"
)

const actionsFunction = "get_actions"

// A luaPlayer is a team whose actions come from a Lua function.
type luaPlayer struct {
	handler *control.Handler
	world   func() scripting.Table
	// units is how many the team began with.
	units int
}

func (m *match) Player(script *control.Script) control.Player {
	handler, v := script.NewHandler(actionsFunction), m.newViewer(script.Seat.Number)
	unitActions.Define(handler.Sandbox)
	luaPaths.Offer(handler.Sandbox, botapi.FourWays, v.knownGround)
	return &luaPlayer{handler, world.Bind(handler.Sandbox, v), v.units}
}

func (p *luaPlayer) Turn() (control.Order, error) {
	result, err := p.handler.Call(p.world)
	if err != nil || !result.IsTrue() {
		return "", err
	}
	const advice = `; return a table of actions by unit id, such as { [unit.id] = move("up") }`
	table, isTable := result.AsTable()
	if _, isAction := control.UnwrapOrder(result); isAction {
		return "", p.handler.Blame(actionsFunction + " returned a single action" + advice)
	} else if !isTable {
		return "", p.handler.Blame(fmt.Sprintf("%s returned a %s%s", actionsFunction, result.TypeName(), advice))
	}
	const usualBytes = 64
	order := make([]byte, 0, usualBytes)
	for key, value := range table.Pairs() {
		id, _ := key.AsNumber()
		if id < 1 || id > float64(p.units) || id != float64(int(id)) {
			return "", p.handler.Blame(
				fmt.Sprintf("%s returned a table with a key that is not a unit id from 1 to %d%s", actionsFunction,
					p.units, advice))
		}
		action, isAction := control.UnwrapOrder(value)
		if !isAction {
			return "", p.handler.Blame(
				fmt.Sprintf("%s gave unit %d a %s%s", actionsFunction, int(id), value.TypeName(), advice))
		}
		if action != "" {
			order = strconv.AppendInt(append(order, actionSeparator...), int64(id), 10)
			order = append(append(order, ' '), action...)
		}
	}
	return control.Order(bytes.TrimPrefix(order, []byte(actionSeparator))), nil
}
