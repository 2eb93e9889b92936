package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
)

// runShortcuts runs a frame's instructions for as long as they are plain: those that
// cannot fail, call anything or cost more than 1. It leaves the budget, the memory
// and every register just as run would, which a test checks by observing.
//
//nolint:gocyclo // one case for each instruction, and a call for each would undo the gain
func (r *runner) runShortcuts(f *inside.Frame) {
	proto := f.Fn.Proto
	code, registers := proto.Code, r.registers.Array[f.LocalBase:]
	pc, left, top := f.Pc, r.left, r.registers.Top-f.LocalBase
	operand := func(field int) lua.LValue {
		if field >= compile.FirstConstant {
			return proto.Constants[field-compile.FirstConstant]
		}
		return registers[field]
	}
plain:
	for ; left > 0; pc, left = pc+1, left-1 {
		// A case that does not continue has a result for register A.
		var result lua.LValue
		in := compile.Decode(code[pc])
		switch in.Op {
		case lua.OP_MOVE:
			result = registers[in.B]
		case lua.OP_LOADK:
			result = proto.Constants[in.Bx()]
		case lua.OP_GETUPVAL:
			result = f.Fn.Upvalues[in.B].Value()
		case lua.OP_LOADBOOL:
			result = lua.LBool(in.B != 0)
			pc += min(in.C, 1)
		case lua.OP_NOT:
			result = lua.LBool(!isTrue(registers[in.B]))

		case lua.OP_GETGLOBAL:
			result = plainField(f.Fn.Env, inside.Names(proto)[in.Bx()])
			if result == nil {
				break plain
			}
		case lua.OP_GETTABLEKS:
			table, isTable := registers[in.B].(*lua.LTable)
			if !isTable || in.C < compile.FirstConstant {
				break plain
			}
			result = plainField(table, inside.Names(proto)[in.C-compile.FirstConstant])
			if result == nil {
				break plain
			}
		case lua.OP_GETTABLE:
			result = plainItem(registers[in.B], operand(in.C))
			if result == nil {
				break plain
			}
		case lua.OP_SETTABLE:
			slot := filledSlot(registers[in.A], operand(in.B))
			if slot == nil {
				break plain
			}
			*slot = operand(in.C)
			continue

		case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV:
			x, isNumber := operand(in.B).(lua.LNumber)
			y, bothNumbers := operand(in.C).(lua.LNumber)
			if !isNumber || !bothNumbers {
				break plain
			}
			switch in.Op {
			case lua.OP_ADD:
				x += y
			case lua.OP_SUB:
				x -= y
			case lua.OP_MUL:
				x *= y
			default:
				x /= y
			}
			r.memory.credit -= numberBytes
			result = r.boxes.Box(x)

		case lua.OP_JMP:
			pc += in.Jump()
			continue
		case lua.OP_TEST:
			if isTrue(registers[in.A]) == (in.C == 0) {
				pc++
			}
			continue
		case lua.OP_TESTSET:
			result = registers[in.B]
			if isTrue(result) == (in.C == 0) {
				pc++
				continue
			}
		case lua.OP_EQ:
			equal, isPlain := plainlyEqual(operand(in.B), operand(in.C))
			if !isPlain {
				break plain
			}
			if equal == (in.A == 0) {
				pc++
			}
			continue
		case lua.OP_LT, lua.OP_LE:
			x, isNumber := operand(in.B).(lua.LNumber)
			y, bothNumbers := operand(in.C).(lua.LNumber)
			if !isNumber || !bothNumbers {
				break plain
			}
			if (x < y || x == y && in.Op == lua.OP_LE) == (in.A == 0) {
				pc++
			}
			continue

		case lua.OP_FORLOOP:
			index, isNumber := registers[in.A].(lua.LNumber)
			limit, hasLimit := registers[in.A+1].(lua.LNumber)
			step, hasStep := registers[in.A+2].(lua.LNumber)
			index += step
			if !isNumber || !hasLimit || !hasStep || !(step > 0 && index <= limit || step <= 0 && index >= limit) {
				break plain
			}
			r.memory.credit -= numberBytes
			result = r.boxes.Box(index)
			pc += in.Jump()
			registers[in.A+3] = result
			top = max(top, in.A+4)
		case lua.OP_TFORLOOP:
			if !r.stepThroughList(f, registers[in.A:], top-in.A, in.C) {
				break plain
			}
			top, pc = in.A+3+in.C, pc+1+compile.Decode(code[pc+1]).Jump()
			continue
		default:
			break plain
		}
		registers[in.A] = result
		top = max(top, in.A+1)
	}
	f.Pc = pc
	r.left = left
	r.registers.Top = f.LocalBase + top
}

func isTrue(value lua.LValue) bool {
	if truth, isBool := value.(lua.LBool); isBool {
		return bool(truth)
	}
	return !isNil(value)
}

// plainField is nil, not lua.LNil, if a metatable may have a say or the name costs extra.
func plainField(table *lua.LTable, name string) lua.LValue {
	if len(name) >= bytesHashedPerInstruction {
		return nil
	}
	value := inside.TableOf(table).Strdict[name]
	if value == nil && isNil(table.Metatable) {
		return lua.LNil
	}
	return value
}

// plainItem is plainField for any key.
func plainItem(target, key lua.LValue) lua.LValue {
	if slot := filledSlot(target, key); slot != nil {
		return *slot
	}
	table, isTable := target.(*lua.LTable)
	if name, isName := key.(lua.LString); isTable && isName {
		return plainField(table, string(name))
	} else if isTable && isNil(table.Metatable) {
		return table.RawGet(key)
	}
	return nil
}

// filledSlot is where a list holds a key's value, or nil if it holds none.
func filledSlot(target, key lua.LValue) *lua.LValue {
	table, isTable := target.(*lua.LTable)
	if number, _ := key.(lua.LNumber); isTable && number >= 1 && number <= MaxListLength {
		if list, i := inside.TableOf(table).Array, int(number); i <= len(list) && lua.LNumber(i) == number &&
			!isNil(list[i-1]) {
			return &list[i-1]
		}
	}
	return nil
}

// plainlyEqual leaves out what may have __eq, and strings that cost extra.
func plainlyEqual(a, b lua.LValue) (equal, isPlain bool) {
	switch x := a.(type) {
	case lua.LNumber:
		y, same := b.(lua.LNumber)
		return same && x == y, true
	case lua.LString:
		if len(x) < bytesHashedPerInstruction {
			y, same := b.(lua.LString)
			return same && x == y, true
		}
	case *lua.LNilType:
		return isNil(b), true
	}
	return false, false
}

// stepThroughList is a turn of a loop over ipairs, other than its last, without the call.
// loop is the registers from the iterator's up, of which some are in use.
func (r *runner) stepThroughList(f *inside.Frame, loop []lua.LValue, inUse, variables int) bool {
	const control, touchedByCall = 3, 8
	iterator, _ := loop[0].(*lua.LFunction)
	stackIsPaidFor := f.Idx < r.depth && len(r.registers.Array) <= r.slots
	if iterator != ipairsStep || variables != 2 || inUse < control || len(loop) < touchedByCall || !stackIsPaidFor {
		return false
	}
	last, isNumber := loop[2].(lua.LNumber)
	if !isNumber || last != lua.LNumber(int(last)) {
		return false
	}
	index := r.boxes.Box(last + 1)
	slot := filledSlot(loop[1], index)
	if slot == nil {
		return false
	}
	loop[2] = index
	loop[3] = index
	loop[4] = *slot
	clear(loop[control+variables : max(inUse, touchedByCall)])
	return true
}
