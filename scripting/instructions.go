package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
)

// A preparation pays for an instruction that allocates, or whose time depends
// on its operands. It reports whether it has also carried the instruction out.
type preparation func(r *runner, f *inside.Frame, word uint32) (done bool)

var preparations = [len(inside.Operations)]preparation{
	lua.OP_MOVEN:   (*runner).moveMany,
	lua.OP_LOADNIL: (*runner).clearMany,
	lua.OP_VARARG:  (*runner).spreadArguments,

	lua.OP_ADD:     (*runner).compute,
	lua.OP_SUB:     (*runner).compute,
	lua.OP_MUL:     (*runner).compute,
	lua.OP_DIV:     (*runner).compute,
	lua.OP_UNM:     (*runner).boxNumber,
	lua.OP_FORLOOP: (*runner).boxNumber,
	lua.OP_EQ:      (*runner).equate,
	lua.OP_LT:      (*runner).order,
	lua.OP_LE:      (*runner).order,

	lua.OP_CALL:     (*runner).call,
	lua.OP_TAILCALL: (*runner).tailCall,
	lua.OP_RETURN:   (*runner).giveBack,
	lua.OP_TFORLOOP: (*runner).iterate,
	lua.OP_CLOSE:    (*runner).closeUpvalues,
	lua.OP_CLOSURE:  (*runner).makeClosure,

	lua.OP_NEWTABLE:   (*runner).makeTable,
	lua.OP_SETLIST:    (*runner).fillList,
	lua.OP_LEN:        (*runner).measure,
	lua.OP_GETGLOBAL:  (*runner).getGlobal,
	lua.OP_GETTABLE:   (*runner).getItem,
	lua.OP_GETTABLEKS: (*runner).getField,
	lua.OP_SELF:       (*runner).getMethod,
	lua.OP_SETGLOBAL:  (*runner).setGlobal,
	lua.OP_SETTABLE:   (*runner).setItem,
	lua.OP_SETTABLEKS: (*runner).setField,
}

func (r *runner) chargeMoves(count int) { r.charge(count / valuesMovedPerInstruction) }

func (r *runner) moveMany(_ *inside.Frame, word uint32) bool {
	r.chargeMoves(compile.Decode(word).C)
	return false
}

func (r *runner) clearMany(_ *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	r.chargeMoves(in.B - in.A)
	return false
}

func (r *runner) spreadArguments(f *inside.Frame, word uint32) bool {
	r.chargeMoves(r.count(compile.Decode(word).B, f.NArgs))
	return false
}

// count reads a B that is a number of values plus one, or 0 for all that there are.
func (*runner) count(field, all int) int {
	if field == 0 {
		return all
	}
	return field - 1
}

// above is how many registers are in use past one.
func (r *runner) above(f *inside.Frame, register int) int {
	return r.registers.Top - f.LocalBase - register - 1
}

// boxNumber leaves the census to an instruction that keeps something, whose line says more.
func (r *runner) boxNumber(*inside.Frame, uint32) bool {
	r.memory.credit -= numberBytes
	return false
}

// The metamethods of arithmetic, in the order of their instructions.
var arithmeticEvents = [...]inside.Key{
	inside.NamedKey("__add"), inside.NamedKey("__sub"), inside.NamedKey("__mul"), inside.NamedKey("__div"),
}

// compute calls the metamethod of a table on the left itself.
func (r *runner) compute(f *inside.Frame, word uint32) bool {
	r.boxNumber(f, word)
	in := compile.Decode(word)
	left, right := r.operand(f, in.B), r.operand(f, in.C)
	if !isTable(left) || !r.takesShortcuts() {
		return false
	}
	handler, isFunction := r.handler(left, &arithmeticEvents[in.Op-lua.OP_ADD]).(*lua.LFunction)
	if isFunction {
		r.registers.Set(f.LocalBase+in.A, callForValue(r.thread, handler, left, right))
	}
	return isFunction
}

func (r *runner) equate(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	if cost := hashCost(r.operand(f, in.B)); cost > 0 {
		r.charge(min(cost, hashCost(r.operand(f, in.C))))
	}
	return false
}

func (r *runner) order(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	if left, isString := r.operand(f, in.B).(lua.LString); isString {
		r.charge(orderCost(left, r.operand(f, in.C)))
	}
	return false
}

func (r *runner) payForCall(f *inside.Frame, in compile.Instruction) {
	r.memory.credit -= stringBytes // a library function's result
	r.chargeMoves(in.B + in.C)
	r.payForStack(f)
	if isNil(r.register(f, in.A)) {
		r.supplyStandIn(f, in)
	}
}

func (r *runner) call(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	r.payForCall(f, in)
	return r.takesShortcuts() && r.callDirectly(f, in)
}

func (r *runner) tailCall(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	r.leave(f, 0)
	r.payForCall(f, in)
	return r.takesShortcuts() && r.tailCallDirectly(f, in)
}

func (r *runner) giveBack(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	r.leave(f, r.count(in.B, r.above(f, in.A)))
	if !r.takesShortcuts() {
		return false
	}
	r.detachLocals(f)
	r.returnDirectly(f, f.LocalBase+in.A, r.count(in.B, r.above(f, in.A)+1))
	return true
}

func (r *runner) iterate(f *inside.Frame, word uint32) bool {
	return r.takesShortcuts() && r.iterateDirectly(f, compile.Decode(word))
}

// leave pays for a frame as it ends, since not every frame begins with an instruction.
func (r *runner) leave(f *inside.Frame, results int) {
	proto := f.Fn.Proto
	r.charge(results/valuesMovedPerInstruction + int(proto.NumUsedRegisters)/registersClearedPerInstruction)
	if proto.IsVarArg&lua.VarArgHasArg != 0 {
		const roomyMaps = 4 // the price of the table arg
		r.charge(roomyMaps * newMapCost)
		r.sandbox.allocate(r.thread, tableBytes+roomyMaps*mapBytes+f.NArgs*slotBytes)
	}
	r.closeUpvalues(f, 0)
}

// closeUpvalues pays for gopher-lua's walk over every captured local of the thread.
func (r *runner) closeUpvalues(f *inside.Frame, _ uint32) bool {
	const shallow = 32
	if f.LocalBase+int(f.Fn.Proto.NumUsedRegisters) > shallow {
		r.charge(inside.OpenUpvalues(r.thread) / slotsScannedPerInstruction)
	}
	return false
}

func (r *runner) makeClosure(f *inside.Frame, word uint32) bool {
	// Finding each upvalue takes such a walk too.
	captured := int(f.Fn.Proto.FunctionPrototypes[compile.Decode(word).Bx()].NumUpvalues)
	if captured > 0 {
		r.charge(captured/2 + captured*(inside.OpenUpvalues(r.thread)+captured/2)/slotsScannedPerInstruction)
	}
	r.sandbox.allocate(r.thread, functionBytes+captured*upvalueBytes)
	return false
}

func (r *runner) makeTable(f *inside.Frame, word uint32) bool {
	// More room made ahead would be memory that no key accounts for.
	const mostKeysAhead = 8
	in := compile.Decode(word)
	r.chargeMoves(in.B)
	r.sandbox.allocate(r.thread, tableBytes)
	shape := likelyShape(f)
	table := inside.NewTable(shape, min(shape.Len(), mostKeysAhead))
	if in.B > 0 {
		table.Array = make([]lua.LValue, 0, in.B)
	}
	r.registers.Set(f.LocalBase+in.A, table.Lua())
	return true
}

func (r *runner) fillList(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	count := in.B
	if count == 0 {
		count = r.above(f, in.A)
	}
	r.chargeMoves(count)
	r.sandbox.allocate(r.thread, count*slotBytes)
	return false
}

func (r *runner) measure(f *inside.Frame, word uint32) bool {
	if table, isTable := r.operand(f, compile.Decode(word).B).(*lua.LTable); isTable {
		r.sandbox.listLength(table)
	}
	return r.boxNumber(f, word)
}
