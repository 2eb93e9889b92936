package death

import (
	"errors"

	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/scripting"
)

// MaxFailures is how many of a unit's calls may fail before it is no longer called.
const MaxFailures = 10

var lifeName = scripting.NewName("life")

// A luaPlayer is a side whose units each run their own Lua.
type luaPlayer struct {
	match  *match
	side   *side
	script *control.Script
	// minds has one for each unit, or nil once it is no longer called.
	minds []*mind
	// footprints go with minds. While one thinks, the next is brought into the processor's cache.
	footprints []scripting.Footprint
	turns      int
	// survey, wishes and order are scratch space.
	survey scripting.Survey
	wishes []intent
	order  []byte
}

// A mind is one unit's senses and its Lua, which shares nothing with any other's. An outside bot's has no Lua.
type mind struct {
	*match
	side     *side
	unit     *unit
	sandbox  *scripting.Sandbox
	memory   *scripting.Memory
	wish     intent
	failures int
	born     bool
	// boundFor is what bound gives in this turn, if knowsBound.
	knowsBound bool
	boundFor   grid.Point
	// messageList and senderList are filled again in each tick.
	messageList, senderList scripting.Table
	// envRadius is how much of env an outside bot has asked for.
	envRadius int
}

func (m *match) Player(script *control.Script) control.Player {
	s := m.sides[script.Seat.Number]
	p := &luaPlayer{
		match: m, side: s, script: script, minds: make([]*mind, len(s.units)), wishes: make([]intent, len(s.units)),
		footprints: make([]scripting.Footprint, len(s.units)),
	}
	for i, u := range s.units {
		if !u.dead && (script.Only() == 0 || script.Only() == u.id) {
			p.minds[i] = m.newMind(s, u, script)
		}
	}
	return p
}

// newMind gives a unit memory of its own, so that none can starve another, or signal by filling it.
func (m *match) newMind(s *side, u *unit, script *control.Script) *mind {
	const bytesPerMessage = 128 // beyond its text, with its sender
	memory := scripting.NewMemoryShare(len(s.units), len(m.sides)*m.messages*(m.messageBytes+bytesPerMessage))
	vet := func(code string) error { return u.design.checkLoad(code, m.heard) }
	sandbox := script.NewSandboxFor(u.id, scripting.Config{Read: u.design.read, Vet: vet, Memory: memory})
	mind := &mind{
		match: m, side: s, unit: u, sandbox: sandbox, memory: memory,
		messageList: scripting.NewTable(), senderList: scripting.NewTable(),
	}
	sandbox.Keep(mind.messageList.Value())
	sandbox.Keep(mind.senderList.Value())
	actions.SetGlobals(sandbox, mind)
	fixedSenses.SetGlobals(sandbox, mind)
	luaPaths.Offer(sandbox, compasses[s.quarters], mind.knownGround)
	return mind
}

func (p *luaPlayer) Turn() (control.Order, error) {
	if p.side.broken != nil {
		return "", control.Retire(p.side.broken)
	}
	p.match.share()
	clear(p.wishes)
	gaveUp, running := false, false
	for i, mind := range p.minds {
		if i+1 < len(p.minds) {
			p.footprints[i+1].Prefetch()
		}
		if mind == nil {
			continue
		}
		if err := mind.think(); err != nil {
			p.fail(mind, err)
		} else {
			p.wishes[i] = mind.wish
		}
		stopped := mind.failures >= MaxFailures
		gaveUp, running = gaveUp || stopped, running || !stopped
		if stopped || mind.unit.dead {
			p.minds[i] = nil
			p.footprints[i] = scripting.Footprint{}
			p.script.Drop(mind.sandbox)
		} else if p.turns%turnsPerSurvey == firstSurvey {
			p.footprints[i] = p.settle(mind)
		}
	}
	p.turns++
	if gaveUp && !running && p.script.Only() == 0 {
		return "", control.Retire(source.Diagnostic{
			Place: source.Place{File: botcode.TeamFile}, Message: "none of its units is left running",
		})
	}
	return p.writeOrder(), nil
}

// A unit's memory is looked over once it has run a little, and again now and then, since it changes.
const firstSurvey, turnsPerSurvey = 2, 1024

// settle readies a mind to run among many others.
func (p *luaPlayer) settle(m *mind) scripting.Footprint {
	scripting.SurveyObject(&p.survey, m)
	scripting.SurveyObject(&p.survey, m.unit)
	if cap(m.unit.pipe) > 0 {
		scripting.SurveyObject(&p.survey, &m.unit.pipe[:1][0])
	}
	return p.survey.Finish(m.sandbox, lifeName)
}

// writeOrder leaves out what would have no effect, to keep replays small.
func (p *luaPlayer) writeOrder() control.Order {
	spoken := 0
	for i := range p.match.speakers(p.side) {
		if wish := &p.wishes[i]; wish.speaks {
			spoken++
			if spoken > p.match.messages {
				wish.dropBroadcast()
			}
		}
	}
	p.order = p.order[:0]
	length := 0
	for i := range p.wishes {
		p.order = appendIntent(p.order, &p.wishes[i])
		if !p.wishes[i].isEmpty() {
			length = len(p.order)
		}
	}
	return control.Order(p.order[:length])
}

// fail reports a call that has gone wrong.
func (p *luaPlayer) fail(m *mind, err error) {
	failure := source.AsDiagnostic(m.unit.design.Code, err)
	m.failures++
	if m.memory.Exhausted() {
		m.failures = MaxFailures
	}
	failure.Message = wording.Clip(failure.Message, 1000)
	if m.failures >= MaxFailures {
		failure.Message += "; the unit is not called again"
	}
	p.script.Seat.Report(m.unit.id, failure)
}

// think runs birth in the first tick, life in each one after, and death in the tick after the unit's last.
// In a situation at a later tick, life follows birth at once.
func (m *mind) think() error {
	m.wish = intent{}
	m.knowsBound = false
	changingSenses.SetGlobals(m.sandbox, m)
	if !m.born {
		m.born = true
		if err := m.load(); err != nil {
			m.failures = MaxFailures
			return err
		}
		if err := m.call("birth"); err != nil || m.tick == 0 {
			return err
		}
	}
	if m.unit.dead {
		return m.call("death")
	}
	return m.sandbox.CallName(lifeName)
}

func (m *mind) load() error {
	err := m.sandbox.Load(m.unit.design.Code)
	if err == nil && !m.sandbox.Globals().Get("life").IsFunction() {
		err = errors.New("it does not define the global function life()")
	}
	return err
}

// call calls a function that a unit need not define.
func (m *mind) call(name string) (err error) {
	if !m.sandbox.Globals().Get(name).IsNil() {
		_, err = m.sandbox.Call(name)
	}
	return err
}
