package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
)

// These are the shortcuts for instructions that call and return, once they have been paid for.
// One that gives false has changed nothing, and leaves its instruction to gopher-lua.

// plainCallee is nil if a call needs a metamethod, "...", or more of either stack than there is.
func (r *runner) plainCallee(f *inside.Frame, base, arguments int) *lua.LFunction {
	callee, isFunction := r.registers.Array[base].(*lua.LFunction)
	if !isFunction || f.Idx+1 >= MaxCallDepth {
		return nil
	}
	if callee.Proto != nil && !r.fitsPlainly(callee.Proto, base, arguments) {
		return nil
	}
	return callee
}

func (r *runner) fitsPlainly(proto *lua.FunctionProto, base, arguments int) bool {
	used := int(proto.NumUsedRegisters)
	return proto.IsVarArg == 0 && arguments <= used && base+used < len(r.registers.Array)
}

func (r *runner) callDirectly(f *inside.Frame, in compile.Instruction) bool {
	base, arguments, wanted := f.LocalBase+in.A, r.count(in.B, r.above(f, in.A)), in.C-1
	callee := r.plainCallee(f, base, arguments)
	switch {
	case callee == nil:
		return false
	case callee.IsG:
		r.callGoDirectly(f, callee, base, arguments, wanted)
	default:
		r.pushFrame(f, callee, base, arguments, wanted)
		r.clearLocals(callee.Proto, base+1, arguments)
	}
	return true
}

func (r *runner) tailCallDirectly(f *inside.Frame, in compile.Instruction) bool {
	base, arguments := f.LocalBase+in.A, r.count(in.B, r.above(f, in.A))
	callee := r.plainCallee(f, base, arguments)
	if callee == nil {
		return false
	}
	r.detachLocals(f)
	if callee.IsG {
		r.callGoDirectly(f, callee, base, arguments, lua.MultRet)
		r.returnDirectly(f, base, r.registers.Top-base)
		return true
	}
	// As in gopher-lua, the new frame moves down over the old, all but its last register.
	used := int(callee.Proto.NumUsedRegisters)
	r.registers.Move(f.Base, base, 1+min(arguments, int(callee.Proto.NumParameters)), used)
	r.registers.Top = base + 1 + used
	r.registers.Drop(f.Base+used, 0)
	f.Fn = callee
	f.Pc = 0
	f.LocalBase = f.Base + 1
	f.NArgs = arguments
	f.TailCall++
	return true
}

// callFromGo is gopher-lua's Call, of a Lua function.
func (r *runner) callFromGo(arguments, wanted int) bool {
	caller, base := inside.Running(r.thread), r.registers.Top-arguments-1
	callee := r.plainCallee(caller, base, arguments)
	if callee == nil || callee.IsG || !r.takesShortcuts() {
		return false
	}
	f := r.pushFrame(caller, callee, base, arguments, wanted)
	r.clearLocals(callee.Proto, base+1, arguments)
	(*inside.LoopOf(r.thread))(r.thread, f)
	return true
}

func (r *runner) pushFrame(caller *inside.Frame, callee *lua.LFunction, base, arguments, wanted int) *inside.Frame {
	f := r.frames.Push()
	f.Begin(caller, callee, base, arguments, wanted)
	inside.SetRunning(r.thread, f)
	return f
}

// clearLocals makes nil every register of a new frame but its parameters.
func (r *runner) clearLocals(proto *lua.FunctionProto, first, arguments int) {
	r.registers.Top = first + int(proto.NumUsedRegisters)
	locals, none := r.registers.Array[first+min(arguments, int(proto.NumParameters)):r.registers.Top], lua.LNil
	for i := range locals {
		locals[i] = none
	}
}

func (r *runner) callGoDirectly(f *inside.Frame, callee *lua.LFunction, base, arguments, wanted int) {
	r.registers.Drop(base+1+arguments, 0)
	frame := r.pushFrame(f, callee, base, arguments, wanted)
	results := callee.GFunction(r.thread)
	r.returnDirectly(frame, r.registers.Top-results, results)
}

// callGoPlainly pays for and runs a step at which runSteps has stopped, if that is a call of a Go function.
func (r *runner) callGoPlainly(f *inside.Frame, step *inside.Step) bool {
	if step.Kind != stepCall && step.Kind != stepCompute || r.left <= dearestStep || !r.hasRoomForCall(f, 0, 0) {
		return false
	}
	base, arguments, wanted := callOf(f, step)
	callee, _ := r.registers.Array[base].(*lua.LFunction)
	if callee == nil || !callee.IsG {
		return false
	}
	f.Pc++
	r.left--
	r.memory.credit -= stringBytes
	r.callGoDirectly(f, callee, base, arguments, wanted)
	return true
}

// detachLocals leaves the locals of a frame that is ending to the closures that captured them.
func (r *runner) detachLocals(f *inside.Frame) {
	if inside.CapturesFrom(r.thread, f.LocalBase) {
		inside.Operations[lua.OP_CLOSE](r.thread, 0, nil)
	}
}

func (r *runner) returnDirectly(f *inside.Frame, first, results int) {
	wanted := f.NRet
	if wanted == lua.MultRet {
		wanted = results
	}
	r.registers.Move(f.ReturnBase, first, results, wanted)
	r.registers.Drop(f.ReturnBase+wanted, 0)
	r.frames.Pop()
	inside.SetRunning(r.thread, f.Parent)
}

// iterateDirectly is a turn of a loop over ipairs or pairs, without the call.
func (r *runner) iterateDirectly(f *inside.Frame, in compile.Instruction) bool {
	// The loop's iterator, table and last key come first. A call would copy them, and put its results above.
	const control = 3
	base := f.LocalBase + in.A
	loop := r.registers.Array[base:]
	if !r.stackIsPaidFor(f.Idx+1) || r.registers.Top < base+control || len(loop) < 2*control+2 || in.C > 2 {
		return false
	}
	key, value, results := r.nextPair(loop[0], loop[1], loop[2])
	if key == nil {
		return false
	}
	loop[control] = key
	loop[control+1] = value
	r.registers.Drop(base+control+in.C, base+2*control+results)
	if !isNil(key) {
		loop[2] = key
		f.Pc += compile.Decode(f.Fn.Proto.Code[f.Pc]).Jump()
	}
	f.Pc++
	return true
}

// nextPair gives a nil key, and not lua.LNil, if the iterator must really be called.
func (r *runner) nextPair(iterator, state, previous lua.LValue) (key, value lua.LValue, results int) {
	function, _ := iterator.(*lua.LFunction)
	table, isTable := state.(*lua.LTable)
	if !isTable || deferredOf(table) != nil {
		return nil, nil, 0
	}
	if function == pairsStep {
		key, value = r.following(r.thread, table, previous)
		if isNil(key) {
			return key, value, 1
		}
		return key, value, 2
	}
	last, isNumber := previous.(lua.LNumber)
	if function != ipairsStep || !isNumber || !(last >= 0 && last < MaxListLength) {
		return nil, nil, 0
	}
	list, index := inside.TableOf(table).Array, int(last)
	if index >= len(list) || isNil(list[index]) {
		return lua.LNil, lua.LNil, 0
	}
	return r.boxes.Box(lua.LNumber(index + 1)), list[index], 2
}
