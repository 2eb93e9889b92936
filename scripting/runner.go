package scripting

import (
	"context"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
)

// A runner is the loop of one thread. It pays for each instruction, then takes a shortcut or hands
// it to gopher-lua. It is also the thread's context, which is how it is found.
type runner struct {
	context.Context //nolint:containedctx // it only fills in the interface
	*meter
	thread    *lua.LState
	registers *inside.Registry
	frames    *inside.Frames
	// callGo is gopher-lua's own loop, which alone can call a Go function.
	callGo inside.Loop
	// awaited runs the protected call that this thread waits for.
	awaited *lua.LState
	// wantsCalls is set during an xpcall. While its handler runs, failedCalls are those that the error ended.
	wantsCalls  bool
	failedCalls []tracedCall
	// slots and depth are as far as the stack has been paid for.
	slots, depth int
	boxes        inside.Boxes
	// base is the frame that runSteps may not return from.
	base *inside.Frame
}

func attachRunner(m *meter, thread *lua.LState) {
	loop := inside.LoopOf(thread)
	r := &runner{
		Context: context.Background(), meter: m, thread: thread, registers: inside.RegistryOf(thread), callGo: *loop,
		frames: inside.FramesOf(thread), slots: initialSlots,
	}
	thread.SetContext(r)
	*loop = r.run
}

func runnerOf(L *lua.LState) *runner {
	r, _ := L.Context().(*runner)
	return r
}

// sandboxOf is nil for a state that is not a sandbox's.
func sandboxOf(L *lua.LState) *Sandbox {
	if r := runnerOf(L); r != nil {
		return r.sandbox
	}
	return nil
}

func (r *runner) run(L *lua.LState, base *inside.Frame) {
	r.payForStack(base)
	if base.Fn.IsG {
		r.callGo(L, base)
		return
	}
	m, s, caller := r.meter, r.sandbox, base.Parent
	r.gatherArg(base)
	for f := base; f != caller; f = inside.Running(L) {
		if r.takesShortcuts() {
			f = r.runPlainSteps(f, base)
		}
		word := f.Fn.Proto.Code[f.Pc]
		f.Pc++
		if s.observer != nil && !m.spent() {
			s.observer.Instruction(s, sealThread(L))
		}
		m.left--
		if m.spent() {
			L.RaiseError("%v", errBudget)
		}
		op := compile.Decode(word).Op
		if prepare := preparations[op]; prepare != nil && prepare(r, f, word) {
			continue
		}
		if inside.Operations[op](L, word, base) != 0 {
			return
		}
		if op == lua.OP_CALL || op == lua.OP_TAILCALL {
			r.gatherArg(inside.Running(L))
		}
	}
}

// takesShortcuts reports whether instructions may be run without gopher-lua. The budget, the memory and every
// register must then be left just as it would leave them, which a test checks by observing.
func (r *runner) takesShortcuts() bool { return r.sandbox.observer == nil }

// gatherArg gives a call that has just begun the table arg, if its function uses that in place of "...".
func (r *runner) gatherArg(f *inside.Frame) {
	proto := f.Fn.Proto
	if f.Pc > 0 || proto.IsVarArg&lua.VarArgHasArg == 0 {
		return
	}
	count := max(f.NArgs-int(proto.NumParameters), 0)
	arg := NewList(count, func(i int) Value { return seal(r.registers.Array[f.LocalBase-count+i]) })
	arg.Set("n", IntValue(count))
	r.registers.Array[f.LocalBase+int(proto.NumParameters)] = arg.table
}

func (r *runner) charge(instructions int) {
	if instructions > 0 {
		r.sandbox.spend(r.thread, instructions)
	}
}

func (r *runner) register(f *inside.Frame, index int) lua.LValue {
	return r.registers.Array[f.LocalBase+index]
}

// operand reads a B or C that is a register or a constant.
func (r *runner) operand(f *inside.Frame, field int) lua.LValue {
	if field >= compile.FirstConstant {
		return f.Fn.Proto.Constants[field-compile.FirstConstant]
	}
	return r.register(f, field)
}

func (r *runner) stackIsPaidFor(depth int) bool {
	return depth <= r.depth && len(r.registers.Array) <= r.slots
}

func (r *runner) payForStack(f *inside.Frame) {
	if !r.stackIsPaidFor(f.Idx) {
		r.payForGrownStack(f)
	}
}

func (r *runner) payForGrownStack(f *inside.Frame) {
	before, slots := r.stackBytes(), len(r.registers.Array)
	if slots > r.slots {
		r.left -= slots / slotsScannedPerInstruction // all were copied
	}
	r.slots = slots
	r.depth = max(r.depth, f.Idx)
	r.memory.credit -= r.stackBytes() - before
	// Only a Lua function that has begun has a line to blame.
	if f.Pc > 0 {
		r.sandbox.allocate(r.thread, 0)
	}
}

func (r *runner) stackBytes() int { return r.slots*slotBytes + r.depth*frameBytes }
