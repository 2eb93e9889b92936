package ritual

import (
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/arena"
	"grimoire/scripting"
	"grimoire/scripting/source"
)

const tickFunction = "tick"

// A luaPlayer is a summoner whose orders come from a Lua function.
type luaPlayer struct {
	match    *match
	script   *arena.Script
	summoner *entity
	sandbox  *scripting.Sandbox
	loaded   bool
	world    *luaWorld
	// programs gives the file that each name passed to summon stands for.
	programs map[string]string
	// refused says why each file that is there cannot be run.
	refused map[string]error
	// broken is the last program error that summon raised.
	broken source.Diagnostic
}

func (m *match) Player(script *arena.Script) arena.Player {
	p := &luaPlayer{match: m, script: script, summoner: m.summoners[script.Seat], sandbox: script.NewSandbox(), programs: map[string]string{}, refused: map[string]error{}}
	p.world = newLuaWorld(m, p.summoner, p.sandbox)
	p.addOrders(p.sandbox.State())
	return p
}

func (p *luaPlayer) Turn() (arena.Order, error) {
	if !p.loaded {
		p.loaded = true
		if err := p.load(); err != nil {
			return "", err
		}
	}
	result, err := p.sandbox.Call(tickFunction, p.world.observe())
	if err != nil || lua.LVIsFalse(result) {
		return "", p.placeInProgram(err)
	}
	if data, ok := result.(*lua.LUserData); ok {
		if order, ok := data.Value.(arena.Order); ok {
			return order, nil
		}
	}
	message := fmt.Sprintf("tick returned a %s; return an order, such as move(\"up\"), or nothing", result.Type())
	return "", source.Diagnostic{Place: p.tickPlace(), Message: message}
}

// placeInProgram moves an error about a program that does not assemble from the summon to the program's own line.
func (p *luaPlayer) placeInProgram(err error) error {
	failed, isPlaced := errors.AsType[source.Diagnostic](err)
	if !isPlaced || p.broken.Line == 0 || !strings.HasSuffix(failed.Message, p.broken.Error()) {
		return err
	}
	return source.Diagnostic{Place: p.broken.Place, Message: fmt.Sprintf("%s (summoned at %s)", p.broken.Message, failed.Place)}
}

// load runs the bot's file. A bot left with no tick function has nothing to call again.
func (p *luaPlayer) load() error {
	err := p.sandbox.Load(p.script.Bot.Entry)
	if _, defined := p.tick(); defined {
		return err
	}
	if err == nil {
		err = errors.New("it does not define the global function tick(world)")
	}
	return arena.Retire(err)
}

func (p *luaPlayer) tick() (*lua.LFunction, bool) {
	function, defined := p.sandbox.State().G.Global.RawGetString(tickFunction).(*lua.LFunction)
	return function, defined
}

func (p *luaPlayer) tickPlace() source.Place {
	if function, defined := p.tick(); defined && function.Proto != nil {
		return source.Place{File: function.Proto.SourceName, Line: function.Proto.LineDefined}
	}
	return source.Place{File: p.script.Bot.Entry}
}
