package debug

import (
	"iter"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting"
	"grimoire/scripting/internal/inside"
)

// A frameLog takes down one call's locals as they change, for a stretch of steps.
type frameLog struct {
	call      *activation
	function  *lua.LFunction
	caller    frame
	tailCalls int
	varargs   []scripting.Value
	writes    []write
}

type write struct {
	register int
	value    lua.LValue
}

// mostWrites ends a frameLog, so that reading one is quick, and the earlier ones can be forgotten.
const mostWrites = 256

// A frame is a call as it stood at some step. The zero frame is none.
type frame struct {
	*frameLog
	// pc is the address of the running instruction, and written counts the writes so far.
	pc, written int32
}

// A captured stands in a frameLog for a local that a closure may change. The history has its values.
type captured lua.Upvalue

func (*captured) Type() lua.LValueType { return lua.LTUserData }

func (*captured) String() string { return "captured" }

func (f frame) exists() bool { return f.frameLog != nil }

// outward lists the frame and its callers.
func (f frame) outward() iter.Seq[frame] {
	return func(yield func(frame) bool) {
		for next := f; next.exists() && yield(next); {
			next = next.caller
		}
	}
}

// local reads the register of one that is in scope.
func (f frame) local(register int) lua.LValue {
	for _, w := range slices.Backward(f.writes[:f.written]) {
		if w.register != register {
			continue
		}
		if variable, isCaptured := w.value.(*captured); isCaptured {
			return unseal(seal((*lua.Upvalue)(variable).Value()))
		}
		return w.value
	}
	return lua.LNil
}

// An activation is one call of a Lua function.
type activation struct {
	*code
	// number counts the turn's activations, and so is the same in every run.
	number int
	// pc and line are those of the last statement that it began.
	pc, line int
	// lastStep is its latest, and callersStep the latest of any call beneath it.
	lastStep, callersStep int

	// frame is as it was last taken down, with the locals that it had. hasRun says that it has run since.
	frame  frame
	locals []lua.LValue
	hasRun bool
}

type liveFrame struct {
	thread *lua.LState
	*inside.Frame
	call *activation
}

// takeDownStack returns the innermost frame of a thread. It skips the callers that cannot have changed.
func (t *tracer) takeDownStack(innermost *lua.LState) frame {
	var caller *activation
	changed := t.changed[:0]
	for thread, live := range luaFrames(innermost) {
		call := t.activation(live)
		if len(changed) > 0 && !call.hasRun && call.frame.exists() && !t.switched {
			caller = call
			break
		}
		changed = append(changed, liveFrame{thread, live, call})
	}
	t.changed = changed
	t.switched = false
	var top frame
	for _, live := range slices.Backward(changed) {
		if caller != nil {
			top = caller.frame
			live.call.callersStep = max(caller.lastStep, caller.callersStep)
		}
		top = t.takeDown(live, top)
		caller = live.call
	}
	return top
}

func (t *tracer) takeDown(live liveFrame, caller frame) frame {
	call, log := live.call, live.call.frame.frameLog
	locals := t.readLocals(live)
	if log == nil || log.caller != caller || len(log.writes)+len(locals) > mostWrites {
		room := len(locals) + 2
		if log != nil && log.caller == caller {
			room = mostWrites
		}
		log = &frameLog{
			call: call, function: live.Fn, caller: caller, tailCalls: live.TailCall, varargs: varargsOf(live),
			writes: make([]write, 0, room),
		}
		call.locals = call.locals[:0]
	}
	for register, value := range locals {
		if register >= len(call.locals) || !inside.Same(value, call.locals[register]) {
			log.writes = append(log.writes, write{register, value})
		}
	}
	call.locals = append(call.locals[:0], locals...)
	call.frame = frame{log, int32(live.Pc - 1), int32(len(log.writes))}
	call.hasRun = false
	return call.frame
}

// readLocals gives the registers of those in scope, until it is called again.
func (t *tracer) readLocals(live liveFrame) []lua.LValue {
	locals := t.scratch[:0]
	for register := range int(live.call.inScope[live.Pc-1]) {
		locals = append(locals, inside.Register(live.thread, live.Frame, register))
	}
	for index, variable := range inside.CapturedOn(live.thread) {
		if register := index - live.LocalBase; register >= 0 && register < len(locals) {
			locals[register] = (*captured)(variable)
		}
	}
	t.scratch = locals
	return locals
}

func varargsOf(live liveFrame) (varargs []scripting.Value) {
	proto := live.Fn.Proto
	if first := live.Base + 1 + int(proto.NumParameters); proto.IsVarArg != 0 && first < live.LocalBase {
		for _, value := range inside.Stack(live.thread)[first:live.LocalBase] {
			varargs = append(varargs, seal(value))
		}
	}
	return varargs
}
