package death

import (
	"errors"
	"io/fs"

	lua "github.com/yuin/gopher-lua"

	"grimoire/arena"
	"grimoire/scripting"
	"grimoire/scripting/source"
)

// MaxFailures is how many of a unit's calls may fail before it is no longer called.
const MaxFailures = 10

// A luaPlayer is a side whose units each run their own Lua.
type luaPlayer struct {
	match  *match
	side   *side
	script *arena.Script
	// minds has one for each unit, or nil once it is no longer called.
	minds []*mind
	order []byte
}

// A mind is one unit's Lua. It shares nothing with any other.
type mind struct {
	*match
	side     *side
	unit     *unit
	sandbox  *scripting.Sandbox
	globals  *lua.LTable
	wish     intent
	failures int
	senses
}

func (m *match) Player(script *arena.Script) arena.Player {
	s := m.sides[script.Seat]
	p := &luaPlayer{match: m, side: s, script: script, minds: make([]*mind, len(s.units))}
	for i, u := range s.units {
		if !u.dead && (script.Only == 0 || script.Only == u.id) {
			p.minds[i] = m.newMind(s, u, script.NewSandboxFor(u.id, u.design.read))
		}
	}
	return p
}

// read keeps a unit to the code that it has been weighed with.
func (d *design) read(name string) (string, error) {
	if text, found := d.code.Files[name]; found {
		return text, nil
	}
	return "", &fs.PathError{Path: name, Err: errors.New("there is no such file, or it is not required by a plain name, which its weight needs")}
}

func (m *match) newMind(s *side, u *unit, sandbox *scripting.Sandbox) *mind {
	mind := &mind{match: m, side: s, unit: u, sandbox: sandbox, globals: sandbox.State().G.Global}
	mind.addActions()
	mind.addSenses()
	return mind
}

func (p *luaPlayer) Turn() (arena.Order, error) {
	if p.side.broken != nil {
		return "", arena.Retire(p.side.broken)
	}
	p.order = p.order[:0]
	length, thinking := 0, false
	var last error
	for i, mind := range p.minds {
		wish := &intent{}
		if mind != nil {
			if wish, last = &mind.wish, mind.think(); last != nil && p.script.Exhausted() {
				return "", last
			} else if last != nil {
				last = p.fail(mind, last)
			}
			if mind.unit.dead || mind.failures >= MaxFailures {
				p.minds[i] = nil
				p.script.Drop(mind.sandbox)
			}
			thinking = thinking || mind.failures < MaxFailures
		}
		if p.order = appendIntent(p.order, wish); *wish != (intent{}) {
			length = len(p.order)
		}
	}
	if !thinking && last != nil && p.script.Only == 0 {
		return "", arena.Retire(source.Diagnostic{Place: source.Place{File: arena.TeamFile}, Message: "none of its units is left running"})
	}
	return arena.Order(p.order[:length]), nil
}

// fail costs a unit what it asked for in that call.
func (p *luaPlayer) fail(m *mind, err error) error {
	failure := source.AsDiagnostic(m.unit.design.Code, err)
	if m.wish, m.failures = (intent{}), m.failures+1; m.failures >= MaxFailures {
		failure.Message += "; the unit is not called again"
	}
	p.script.Report(m.unit.id, failure)
	return failure
}

// think runs birth in the first tick, life in each one after, and death in the tick after the unit's last.
func (m *mind) think() error {
	m.wish = intent{}
	m.sense()
	switch {
	case m.tick == 0:
		if err := m.load(); err != nil {
			m.failures = MaxFailures
			return err
		}
		return m.call("birth")
	case m.unit.dead:
		return m.call("death")
	}
	_, err := m.sandbox.Call("life")
	return err
}

func (m *mind) load() error {
	err := m.sandbox.Load(m.unit.design.Code)
	if err == nil && m.globals.RawGetString("life").Type() != lua.LTFunction {
		err = errors.New("it does not define the global function life()")
	}
	return err
}

// call calls a function that a unit need not define.
func (m *mind) call(name string) (err error) {
	if m.globals.RawGetString(name) != lua.LNil {
		_, err = m.sandbox.Call(name)
	}
	return err
}
