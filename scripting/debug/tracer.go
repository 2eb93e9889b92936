package debug

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/scripting"
	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
)

// A step is what a bot is about to do. It holds until the bot runs on.
type step struct {
	at      Position
	sandbox *scripting.Sandbox
	// thread and call are nil at a turn's end.
	thread *lua.LState
	call   *activation
	place  source.Place
	raised source.Diagnostic
	caught bool
	ended  *Outcome
	// afterError says that the step before was the error that ended the turn.
	afterError bool
	moment     int
}

func (s *step) isError() bool { return s.raised.Message != "" }

// An activation is one call of a Lua function.
type activation struct {
	proto *lua.FunctionProto
	// stops is nil for code from loadstring.
	stops []int
	// pc and line are those of the last statement that it began.
	pc, line int
}

// A tracer turns one run of a bot into steps.
type tracer struct {
	// from is the first tick whose steps matter. Earlier turns run at nearly full speed.
	from int
	// reached hears of each step, and says whether the run is to go on at all.
	reached func() bool
	// began hears of each turn, and finished of the match's end.
	began    func(tick int)
	finished func()

	step step
	// turns holds the tick of each turn so far, and calls the call of each step of this one.
	turns []int
	calls []*activation

	moment      func() int
	abandoned   bool
	arrival     arrival
	frame       *inside.Frame
	running     *activation
	activations map[*inside.Frame]*activation
	stops       map[*lua.FunctionProto][]int
	surrounds   map[*scripting.Sandbox]*surroundings
}

func newTracer() *tracer {
	return &tracer{
		activations: map[*inside.Frame]*activation{}, stops: map[*lua.FunctionProto][]int{},
		surrounds: map[*scripting.Sandbox]*surroundings{},
	}
}

func (t *tracer) BeginTurn(tick int, moment func() int) {
	t.turns = append(t.turns, tick)
	t.calls = nil
	t.moment = moment
	t.frame = nil
	clear(t.activations)
	t.began(tick)
}

func (t *tracer) tick() int { return t.turns[len(t.turns)-1] }

func (t *tracer) Instruction(s *scripting.Sandbox, running scripting.Thread) {
	if t.abandoned {
		s.Abandon()
		return
	}
	thread := unsealThread(running)
	frame := inside.Running(thread)
	if s != t.step.sandbox {
		t.step.sandbox = s
		if t.surrounds[s] == nil {
			t.surrounds[s] = newSurroundings(s)
		}
	}
	if isChunk(frame.Fn.Proto) {
		t.surrounds[s].noteFileLocals(thread, frame)
	}
	if t.tick() < t.from {
		return
	}
	if t.arrival.begins(frame) {
		delete(t.activations, frame)
		t.frame = nil
	}
	if frame != t.frame {
		t.running = t.activation(frame)
		t.frame = frame
	}
	call, pc := t.running, frame.Pc-1
	if call.stops == nil || call.stops[pc] == 0 {
		return
	}
	// A line is one step, however many statements it has, until a loop comes round.
	isNew := call.stops[pc] != call.line || pc <= call.pc
	call.pc, call.line = pc, call.stops[pc]
	if isNew {
		t.emit(step{thread: thread, call: call, place: source.Place{File: call.proto.SourceName, Line: call.line}})
	}
}

func (t *tracer) activation(frame *inside.Frame) *activation {
	proto := frame.Fn.Proto
	if known := t.activations[frame]; known != nil && known.proto == proto {
		return known
	}
	if t.stops[proto] == nil && t.step.sandbox.Owns(proto.SourceName) {
		t.stops[proto] = compile.Stops(proto)
	}
	t.activations[frame] = &activation{proto: proto, stops: t.stops[proto]}
	return t.activations[frame]
}

func (t *tracer) Raised(_ *scripting.Sandbox, running scripting.Thread, problem source.Diagnostic, caught bool) {
	if t.abandoned || t.tick() < t.from {
		return
	}
	t.arrival = arrival{}
	thread := unsealThread(running)
	raised := step{thread: thread, place: problem.Place, raised: problem, caught: caught}
	for _, frame := range luaFrames(thread) {
		raised.call = t.activation(frame)
		break
	}
	t.emit(raised)
}

func (t *tracer) EndTurn(outcome Outcome) {
	if !t.abandoned && t.tick() >= t.from {
		t.emit(step{place: t.step.place, ended: &outcome, afterError: t.step.isError() && !t.step.caught})
	}
}

func (t *tracer) EndMatch() {
	if !t.abandoned {
		t.finished()
	}
}

func (t *tracer) emit(next step) {
	next.at = Position{t.tick(), len(t.calls)}
	next.sandbox = t.step.sandbox
	next.moment = t.moment()
	t.step = next
	t.calls = append(t.calls, next.call)
	t.abandoned = !t.reached()
	if t.abandoned && next.sandbox != nil {
		next.sandbox.Abandon()
	}
}

// underWay returns the calls on the stack at this step, but for the innermost few.
func (t *tracer) underWay(skipped int) map[*activation]bool {
	calls := map[*activation]bool{}
	for _, frame := range luaFrames(t.step.thread) {
		skipped--
		if skipped < 0 {
			calls[t.activation(frame)] = true
		}
	}
	return calls
}
