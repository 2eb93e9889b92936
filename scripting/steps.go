package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
)

// dearestStep is the most that a plain step costs.
const dearestStep = 1 + newMapCost + newKeyCost

// runPlainSteps runs a frame's instructions for as long as they cannot fail or call anything.
func (r *runner) runPlainSteps(f *inside.Frame) {
	proto := inside.ProtoOf(f.Fn.Proto)
	if proto.Steps == nil {
		return
	}
	for {
		step := &proto.Steps[f.Pc]
		if step.Kind == notPlain {
			return
		}
		f.Pc = proto.IndexOf(r.runSteps(f, step))
		if !r.boxes.Refill() {
			return
		}
	}
}

// runSteps gives the first step that it could not run, perhaps for want of a box.
//
// It is where bots spend most of their time, so it calls nothing that is not inlined: a single call would
// move its variables out of the processor's registers. That is also why cases share their ends by goto.
//
//nolint:gocyclo // one case for each kind of step
func (r *runner) runSteps(f *inside.Frame, step *inside.Step) *inside.Step {
	registers, left := r.registers.WindowOf(f), r.left
	// last is the slot of the last register in use.
	last := (r.registers.Top - f.LocalBase - 1) * int(inside.SlotBytes)
	for ; left > dearestStep; left-- {
		var (
			result lua.LValue
			x      lua.LNumber
			holds  bool
			table  *inside.Table
		)
		switch step.Kind {
		case stepMove:
			result = *registers.At(step.B)
			goto store
		case stepMoveMany:
			for end := step.Target(); step != end; step = step.Ahead(1) {
				*registers.At(step.A) = *registers.At(step.B)
				last = max(last, int(step.A))
			}
			continue
		case stepLoad:
			result = step.Constant
			goto store
		case stepLoadAndSkip:
			*registers.At(step.A) = step.Constant
			last = max(last, int(step.A))
			step = step.Ahead(2)
			continue
		case stepGetUpvalue:
			result = f.Fn.Upvalues[step.B].Value()
			goto store
		case stepSetUpvalue:
			variable := inside.Variable(f.Fn.Upvalues[step.B])
			if variable == nil {
				goto stop
			}
			*variable = *registers.At(step.A)
			goto next
		case stepNot:
			result = lua.LBool(!isTrue(*registers.At(step.B)))
			goto store
		case stepLength:
			table = tableIn(*registers.At(step.B))
			if table == nil || !isNil(table.Metatable) {
				goto stop
			}
			length := len(table.Array)
			for length > 0 && isNil(table.Array[length-1]) {
				length--
			}
			table.Array = table.Array[:length]
			x = lua.LNumber(length)
			goto box

		case stepGetGlobal:
			table = inside.TableOf(f.Fn.Env)
			goto getField
		case stepGetField:
			table = tableIn(*registers.At(step.B))
			goto getField
		case stepSetGlobal:
			table = inside.TableOf(f.Fn.Env)
			goto setField
		case stepSetField:
			table = tableIn(*registers.At(step.A))
			goto setField
		case stepGetItem:
			table = tableIn(*registers.At(step.B))
			index, isIndex := listIndex(operandOf(step, registers, step.C))
			if table == nil || !isIndex {
				goto stop
			}
			result = lua.LNil
			if index < uint(len(table.Array)) {
				result = table.Array[index]
			}
			if isNil(result) && (!isNil(table.Metatable) || index >= MaxListLength) {
				goto stop
			}
			goto store
		case stepSetItem:
			table = tableIn(*registers.At(step.A))
			index, isIndex := listIndex(operandOf(step, registers, step.B))
			result = operandOf(step, registers, step.C)
			if table == nil || !isIndex {
				goto stop
			}
			if length := uint(len(table.Array)); index < length {
				if isNil(table.Array[index]) && !isNil(table.Metatable) {
					goto stop
				}
			} else {
				hasRoom := index == length && length < min(uint(cap(table.Array)), MaxListLength)
				if !hasRoom || isNil(result) || !isNil(table.Metatable) || r.memory.credit < slotBytes {
					goto stop
				}
				r.memory.credit -= slotBytes
				table.Array = table.Array[:length+1]
			}
			table.Array[index] = result
			goto next

		case stepAdd:
			b, c, areNumbers := numbersIn(*registers.At(step.B), *registers.At(step.C))
			if !areNumbers {
				goto stop
			}
			x = b + c
			goto box
		case stepSubtract:
			b, c, areNumbers := numbersIn(*registers.At(step.B), *registers.At(step.C))
			if !areNumbers {
				goto stop
			}
			x = b - c
			goto box
		case stepMultiply:
			b, c, areNumbers := numbersIn(*registers.At(step.B), *registers.At(step.C))
			if !areNumbers {
				goto stop
			}
			x = b * c
			goto box
		case stepDivide:
			b, c, areNumbers := numbersIn(*registers.At(step.B), *registers.At(step.C))
			if !areNumbers {
				goto stop
			}
			x = b / c
			goto box
		case stepAddNumber:
			b, isNumber := (*registers.At(step.B)).(lua.LNumber)
			if !isNumber {
				goto stop
			}
			x = b + step.Number
			goto box
		case stepNumberSubtract:
			b, isNumber := (*registers.At(step.B)).(lua.LNumber)
			if !isNumber {
				goto stop
			}
			x = step.Number - b
			goto box
		case stepMultiplyNumber:
			b, isNumber := (*registers.At(step.B)).(lua.LNumber)
			if !isNumber {
				goto stop
			}
			x = b * step.Number
			goto box
		case stepDivideNumber:
			b, isNumber := (*registers.At(step.B)).(lua.LNumber)
			if !isNumber {
				goto stop
			}
			x = b / step.Number
			goto box
		case stepNumberDivide:
			b, isNumber := (*registers.At(step.B)).(lua.LNumber)
			if !isNumber {
				goto stop
			}
			x = step.Number / b
			goto box
		case stepNegate:
			b, isNumber := (*registers.At(step.B)).(lua.LNumber)
			if !isNumber || b == 0 { // a box would lose the sign of -0
				goto stop
			}
			x = -b
			goto box
		case stepSquare:
			const tiny = 1e-300 // math.Pow rounds twice below this
			b, isNumber := (*registers.At(step.B)).(lua.LNumber)
			x = b * b
			if !isNumber || x < tiny && b != 0 {
				goto stop
			}
			goto boxFreely

		case stepJump:
			step = step.Target()
			continue
		case stepTest:
			holds = isTrue(*registers.At(step.A))
			goto decide
		case stepTestAndSet:
			holds = isTrue(*registers.At(step.B))
			if holds == step.When {
				*registers.At(step.A) = *registers.At(step.B)
				last = max(last, int(step.A))
			}
			goto decide
		case stepEqual:
			other := operandOf(step, registers, step.C)
			switch b := operandOf(step, registers, step.B).(type) {
			case lua.LNumber:
				c, isNumber := other.(lua.LNumber)
				holds = isNumber && b == c
			case lua.LString:
				if len(b) > shortStringBytes {
					goto stop
				}
				c, isString := other.(lua.LString)
				holds = isString && areSameText(b, c)
			case *lua.LNilType:
				holds = isNil(other)
			case lua.LBool:
				c, isBool := other.(lua.LBool)
				holds = isBool && b == c
			case *lua.LTable:
				c, isTable := other.(*lua.LTable)
				holds = b == c
				if isTable && !holds && !isNil(b.Metatable) {
					goto stop
				}
			default:
				goto stop
			}
			goto decide
		case stepLess:
			b, c, areNumbers := numbersIn(*registers.At(step.B), *registers.At(step.C))
			if !areNumbers {
				goto stop
			}
			holds = b < c
			goto decide
		case stepAtMost:
			b, c, areNumbers := numbersIn(*registers.At(step.B), *registers.At(step.C))
			if !areNumbers {
				goto stop
			}
			holds = b <= c
			goto decide
		case stepLessNumber:
			b, isNumber := (*registers.At(step.B)).(lua.LNumber)
			if !isNumber {
				goto stop
			}
			holds = b < step.Number
			goto decide
		case stepNumberLess:
			b, isNumber := (*registers.At(step.B)).(lua.LNumber)
			if !isNumber {
				goto stop
			}
			holds = step.Number < b
			goto decide
		case stepAtMostNumber:
			b, isNumber := (*registers.At(step.B)).(lua.LNumber)
			if !isNumber {
				goto stop
			}
			holds = b <= step.Number
			goto decide
		case stepNumberAtMost:
			b, isNumber := (*registers.At(step.B)).(lua.LNumber)
			if !isNumber {
				goto stop
			}
			holds = step.Number <= b
			goto decide

		case stepBeginCount:
			first, stride, areNumbers := numbersIn(*registers.At(step.A), *registers.At(step.A + 2*inside.SlotBytes))
			box := inside.Common(first - stride)
			if !areNumbers || box == nil {
				goto stop
			}
			*registers.At(step.A) = inside.Boxed(box)
			step = step.Target()
			continue
		case stepCount:
			x, isNumber := (*registers.At(step.A)).(lua.LNumber)
			limit, stride, areNumbers := numbersIn(
				*registers.At(step.A + inside.SlotBytes), *registers.At(step.A + 2*inside.SlotBytes))
			x += stride
			if !isNumber || !areNumbers || !(stride > 0 && x <= limit || stride <= 0 && x >= limit) {
				goto stop
			}
			box := inside.Common(x)
			if box == nil {
				box = r.boxes.Fresh(x)
				if box == nil {
					goto stop
				}
			}
			r.memory.credit -= numberBytes
			*registers.At(step.A) = inside.Boxed(box)
			*registers.At(step.A + 3*inside.SlotBytes) = inside.Boxed(box)
			last = max(last, int(step.A+3*inside.SlotBytes))
			step = step.Target()
			continue
		default:
			goto stop
		}

	decide:
		if holds == step.When {
			left--
			step = step.Target()
		} else {
			step = step.Ahead(2)
		}
		continue

	setField:
		result = operandOf(step, registers, step.C)
		if table == nil || isNil(result) {
			goto stop
		}
		if hint := int(step.Hint.Load()); table.Has(hint, step.Name) && !isNil(table.Values[hint]) {
			table.Values[hint] = result
		} else {
			instructions, bytes := nextKeyCost(len(table.Values))
			isPlain := isNil(table.Metatable) && r.drained.table != table.Lua() && r.memory.credit >= bytes
			if !isPlain || !table.Expects(step.Name) {
				goto stop
			}
			left -= instructions
			r.memory.credit -= bytes
			table.Values = table.Values[:len(table.Values)+1]
			table.Values[len(table.Values)-1] = result
		}
		goto next

	getField:
		if hint := int(step.Hint.Load()); table != nil && table.Has(hint, step.Name) && !isNil(table.Values[hint]) {
			result = table.Values[hint]
			goto store
		}
		goto stop

	boxFreely:
		if box := inside.Common(x); box != nil {
			result = inside.Boxed(box)
			goto store
		}
		if box := r.boxes.Fresh(x); box != nil {
			result = inside.Boxed(box)
			goto store
		}
		goto stop

	box:
		{
			box := inside.Common(x)
			if box == nil {
				box = r.boxes.Fresh(x)
				if box == nil {
					goto stop
				}
			}
			r.memory.credit -= numberBytes
			result = inside.Boxed(box)
		}
	store:
		*registers.At(step.A) = result
		last = max(last, int(step.A))
	next:
		step = step.Ahead(1)
	}
stop:
	r.left = left
	r.registers.Top = f.LocalBase + 1 + last/int(inside.SlotBytes)
	return step
}

func operandOf(step *inside.Step, registers inside.Window, slot inside.Slot) lua.LValue {
	if slot == constantSlot {
		return step.Constant
	}
	return *registers.At(slot)
}

// tableIn is nil for a value that is not a table.
func tableIn(value lua.LValue) *inside.Table {
	table, _ := value.(*lua.LTable)
	return inside.TableOf(table)
}

func numbersIn(a, b lua.LValue) (x, y lua.LNumber, areNumbers bool) {
	x, isNumber := a.(lua.LNumber)
	if !isNumber {
		return 0, 0, false
	}
	y, areNumbers = b.(lua.LNumber)
	return x, y, areNumbers
}

// listIndex counts from 0. A whole number below 1 gives a huge one.
func listIndex(key lua.LValue) (index uint, isWhole bool) {
	x, isNumber := key.(lua.LNumber)
	return uint(int(x) - 1), isNumber && lua.LNumber(int(x)) == x
}

func isTrue(value lua.LValue) bool {
	if truth, isBool := value.(lua.LBool); isBool {
		return bool(truth)
	}
	return !isNil(value)
}

// areSameText is a == b, without a call.
func areSameText(a, b lua.LString) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) {
		if a[i] != b[i] {
			return false
		}
	}
	return true
}
