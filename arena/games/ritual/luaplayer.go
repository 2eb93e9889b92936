package ritual

import (
	"errors"
	"fmt"
	"strings"

	"grimoire/arena/botapi"
	"grimoire/arena/control"
	"grimoire/assets/source"
)

// A luaPlayer is a summoner whose orders come from a Lua function.
type luaPlayer struct {
	match   *match
	script  *control.Script
	handler *control.Handler
	world   *luaWorld
	// programs gives the file that each name passed to summon stands for.
	programs map[string]string
	finder   programFinder
	// broken is the last program error that summon raised.
	broken source.Diagnostic
}

func (m *match) Player(script *control.Script) control.Player {
	handler := script.NewHandler("tick")
	p := &luaPlayer{
		match: m, script: script, handler: handler,
		programs: map[string]string{}, finder: m.newProgramFinder(script.Seat.Bot),
	}
	p.world = newLuaWorld(m, m.summoners[script.Seat.Number], handler.Sandbox)
	luaOrders.Define(handler.Sandbox)
	summoning.SetGlobals(handler.Sandbox, p)
	luaPaths.Offer(handler.Sandbox, botapi.FourWays, p.world.knownGround)
	return p
}

func (p *luaPlayer) Turn() (control.Order, error) {
	order, err := p.handler.CallForOrder(p.world.observe, `move("up")`)
	return order, p.placeInProgram(err)
}

// placeInProgram moves an error about a program that does not assemble from the summon to the program's own line.
func (p *luaPlayer) placeInProgram(err error) error {
	failed, isPlaced := errors.AsType[source.Diagnostic](err)
	if !isPlaced || p.broken.Line == 0 || !strings.HasSuffix(failed.Message, p.broken.Error()) {
		return err
	}
	return source.Diagnostic{
		Place: p.broken.Place, Message: fmt.Sprintf("%s (summoned at %s)", p.broken.Message, failed.Place),
	}
}
