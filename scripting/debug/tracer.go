package debug

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/scripting"
	"grimoire/scripting/internal/inside"
)

// A tracer turns one run of a bot into steps, and keeps the latest.
type tracer struct {
	// from is the first tick whose steps are wanted. Turns well before it run at full speed, and leave none.
	from int
	// reached hears of each step, and says whether the run is to go on at all.
	reached func() bool
	// began hears of each turn, and finished of the match's end.
	began    func(tick int)
	finished func()

	// step is the one at the cursor. That is the latest, unless a stepper has gone back.
	step   step
	cursor int
	steps  stepLog
	// history is nil while no steps are kept.
	history *scripting.History

	// turns holds the tick of each turn so far. usualCost is about the instructions that recent ones used.
	turns     []int
	usualCost int
	// heeds says that this turn has steps, and taken counts them.
	heeds bool
	taken int

	// spent is about the instructions of all turns so far.
	spent int
	// search is nil unless a stepper is running to a stop. searches says that it has stopped keeping steps.
	search   *search
	searches bool

	moment      func() int
	abandoned   bool
	setting     *setting
	arrival     arrival
	thread      *lua.LState
	frame       *inside.Frame
	running     *activation
	activations map[*inside.Frame]*activation
	calls       int
	codes       map[*lua.FunctionProto]*code
	// switched says that another thread has run since the last step, so any frame may have a new caller.
	switched bool

	// changed and scratch are scratch space.
	changed []liveFrame
	scratch []lua.LValue
}

func newTracer() *tracer {
	return &tracer{
		activations: map[*inside.Frame]*activation{}, codes: map[*lua.FunctionProto]*code{},
		step: step{setting: &setting{}}, setting: &setting{},
	}
}

func (t *tracer) BeginTurn(tick int, moment func() int) {
	t.turns = append(t.turns, tick)
	t.taken, t.calls = 0, 0
	t.moment = moment
	t.frame = nil
	clear(t.activations)
	t.heeds = t.isNear(tick)
	t.searches = t.search != nil && t.spent >= t.search.keepsUntil
	if !t.heeds || t.searches {
		t.forget()
	}
	t.began(tick)
}

// runUp is about as many instructions as a history holds, and turnCost stands for the rest of a tick.
const runUp, turnCost = 10_000_000, 20_000

// isNear reports whether a turn is wanted, or so shortly before that a user may step back to it.
func (t *tracer) isNear(tick int) bool {
	ahead, most := t.from-tick, runUp
	if t.heeds {
		most *= 2 // one dear turn must not lose those before it
	}
	return ahead <= 1 || ahead <= most/(t.usualCost+turnCost)
}

func (t *tracer) forget() {
	if t.history != nil {
		t.history.Close()
	}
	t.history = nil
	t.steps = stepLog{}
}

func (t *tracer) remember() {
	if t.history == nil {
		t.steps = stepLog{}
		if sandbox := t.setting.sandbox; sandbox != nil {
			t.history = sandbox.NewHistory()
		}
	}
}

func (t *tracer) tick() int { return t.turns[len(t.turns)-1] }

func (t *tracer) Instruction(s *scripting.Sandbox, running scripting.Thread) {
	if t.abandoned {
		s.Abandon()
		return
	}
	thread := unsealThread(running)
	frame := inside.Running(thread)
	if s != t.setting.sandbox {
		t.forget()
		t.setting = &setting{sandbox: s, surroundings: newSurroundings(s)}
	}
	if proto := frame.Fn.Proto; isChunk(proto) && isLeaving(frame) && s.Owns(proto.SourceName) {
		t.setting = &setting{sandbox: s, surroundings: t.setting.withLocalsOf(thread, frame)}
	}
	if !t.heeds {
		s.Skim()
		return
	}
	if !t.searches {
		t.remember()
		t.history.Instruction(running)
	}
	t.switched = t.switched || thread != t.thread
	t.thread = thread
	if t.arrival.begins(frame) {
		delete(t.activations, frame)
		t.frame = nil
	}
	if frame != t.frame {
		t.running = t.activation(frame)
		t.frame = frame
	}
	call, pc := t.running, frame.Pc-1
	call.hasRun = true
	if call.stops == nil || call.stops[pc] == 0 {
		return
	}
	// A line is one step, however many statements it has, until a loop comes round.
	isNew := call.stops[pc] != call.line || pc <= call.pc
	call.pc, call.line = pc, call.stops[pc]
	switch {
	case !isNew:
	case t.searches && len(t.search.conditionsAt(call.code, call.line)) == 0:
		t.step.setting = t.setting
		t.taken++
	default:
		t.emit(step{frame: t.takeDownStack(thread), line: int32(call.line), setting: t.setting})
	}
}

func (t *tracer) activation(frame *inside.Frame) *activation {
	proto := frame.Fn.Proto
	if frame == t.frame && t.running.proto == proto {
		return t.running
	}
	if known := t.activations[frame]; known != nil && known.proto == proto {
		return known
	}
	t.calls++
	call := &activation{code: t.codeOf(proto), number: t.calls}
	t.activations[frame] = call
	return call
}

func (t *tracer) codeOf(proto *lua.FunctionProto) *code {
	const mostKnown = 10_000 // loadstring can make any number
	if t.codes[proto] == nil {
		if len(t.codes) == mostKnown {
			clear(t.codes)
		}
		t.codes[proto] = newCode(proto, t.setting.sandbox.Owns(proto.SourceName))
	}
	return t.codes[proto]
}

func (t *tracer) Raised(_ *scripting.Sandbox, running scripting.Thread, problem source.Diagnostic, caught bool) {
	if t.abandoned || !t.heeds {
		return
	}
	t.arrival = arrival{}
	t.switched = true
	raised := *t.setting
	raised.stoppedAt = problem.Place
	raised.raised = problem
	raised.caught = caught
	t.emit(step{frame: t.takeDownStack(unsealThread(running)), setting: &raised})
}

func (t *tracer) EndTurn(outcome Outcome) {
	if sandbox := t.setting.sandbox; sandbox != nil {
		t.usualCost += (sandbox.Used() - t.usualCost) / min(len(t.turns), 8)
		t.spent += sandbox.Used() + turnCost
	}
	if t.abandoned || !t.heeds {
		return
	}
	ended := *t.setting
	ended.stoppedAt = t.step.place()
	ended.ended = &outcome
	ended.afterError = t.step.isError() && !t.step.caught
	t.emit(step{previous: int32(t.taken - 1), setting: &ended})
}

func (t *tracer) EndMatch() {
	if !t.abandoned {
		t.finished()
	}
}

func (t *tracer) emit(next step) {
	next.at = Position{t.tick(), t.taken}
	next.moment = int32(t.moment())
	if next.frame.exists() {
		call := next.frame.call
		next.previous = int32(max(call.lastStep, call.callersStep))
		call.lastStep = t.taken
	}
	t.taken++
	if next.sandbox != nil {
		next.used = int32(next.sandbox.Used())
	}
	t.step = next
	if !t.searches {
		t.keep(next)
	}
	t.abandoned = !t.reached()
	if t.abandoned && next.sandbox != nil {
		next.sandbox.Abandon()
	}
}

func (t *tracer) keep(next step) {
	t.remember()
	if t.history != nil {
		t.history.Mark()
		t.steps.forgetBefore(t.history.Earliest())
	}
	t.cursor = t.steps.end
	t.steps.add(next)
}

// goTo moves the cursor to a step that is kept.
func (t *tracer) goTo(index int) {
	t.cursor = index
	t.step = *t.steps.at(index)
}

// hasGoneBack reports whether the bot has run past the cursor.
func (t *tracer) hasGoneBack() bool { return t.cursor < t.steps.end-1 }
