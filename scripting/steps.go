package scripting

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
)

// dearestStep is the most that a plain step costs.
const dearestStep = 1 + newMapCost + newKeyCost

// The registers of a loop or a call, after its first.
const secondSlot, thirdSlot, fourthSlot = inside.SlotBytes, 2 * inside.SlotBytes, 3 * inside.SlotBytes

// runPlainSteps runs instructions for as long as they need nothing of gopher-lua, and gives the frame that it
// stops in. It does not return from base.
func (r *runner) runPlainSteps(f, base *inside.Frame) *inside.Frame {
	for {
		r.base = base
		steps := inside.ProtoOf(f.Fn.Proto).Steps
		if steps == nil || steps[f.Pc].Kind == notPlain {
			return f
		}
		stop := r.runSteps(f, &steps[f.Pc])
		f = inside.Running(r.thread)
		f.Pc = inside.ProtoOf(f.Fn.Proto).IndexOf(stop)
		if !r.boxes.Refill() && !r.callGoPlainly(f, stop) {
			return f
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
			table.Array = table.Array[:table.Len()]
			x = lua.LNumber(len(table.Array))
			goto box

		case stepGetGlobal:
			table = inside.TableOf(f.Fn.Env)
			goto getField
		case stepGetField, stepGetMethod:
			b := *registers.At(step.B)
			if !isTable(b) {
				goto stop
			}
			table = surelyTable(b)
			goto getField
		case stepSetGlobal:
			table = inside.TableOf(f.Fn.Env)
			goto setField
		case stepSetField:
			a := *registers.At(step.A)
			if !isTable(a) {
				goto stop
			}
			table = surelyTable(a)
			goto setField
		case stepGetItem:
			b, key := *registers.At(step.B), operandOf(step, registers, step.C)
			if !isTable(b) || !isNumber(key) {
				goto stop
			}
			table = surelyTable(b)
			x = numberIn(key)
			if !isNatural(x) {
				goto stop
			}
			index := naturalOf(x) - 1 // 0 becomes huge
			if index < uint(len(table.Array)) && !isNil(table.Array[index]) {
				result = table.Array[index]
				goto store
			}
			if !isNil(table.Metatable) || index >= MaxListLength {
				goto stop
			}
			result = lua.LNil
			goto store
		case stepSetItem:
			a, key := *registers.At(step.A), operandOf(step, registers, step.B)
			if !isTable(a) || !isNumber(key) {
				goto stop
			}
			table = surelyTable(a)
			x = numberIn(key)
			if !isNatural(x) {
				goto stop
			}
			result = operandOf(step, registers, step.C)
			index := naturalOf(x) - 1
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
			b, c := *registers.At(step.B), *registers.At(step.C)
			if !isNumber(b) || !isNumber(c) {
				goto stop
			}
			x = numberIn(b) + numberIn(c)
			goto box
		case stepSubtract:
			b, c := *registers.At(step.B), *registers.At(step.C)
			if !isNumber(b) || !isNumber(c) {
				goto stop
			}
			x = numberIn(b) - numberIn(c)
			goto box
		case stepMultiply:
			b, c := *registers.At(step.B), *registers.At(step.C)
			if !isNumber(b) || !isNumber(c) {
				goto stop
			}
			x = numberIn(b) * numberIn(c)
			goto box
		case stepDivide:
			b, c := *registers.At(step.B), *registers.At(step.C)
			if !isNumber(b) || !isNumber(c) {
				goto stop
			}
			x = numberIn(b) / numberIn(c)
			goto box
		case stepAddNumber:
			b := *registers.At(step.B)
			if !isNumber(b) {
				goto stop
			}
			x = numberIn(b) + step.Number
			goto box
		case stepNumberSubtract:
			b := *registers.At(step.B)
			if !isNumber(b) {
				goto stop
			}
			x = step.Number - numberIn(b)
			goto box
		case stepMultiplyNumber:
			b := *registers.At(step.B)
			if !isNumber(b) {
				goto stop
			}
			x = numberIn(b) * step.Number
			goto box
		case stepDivideNumber:
			b := *registers.At(step.B)
			if !isNumber(b) {
				goto stop
			}
			x = numberIn(b) / step.Number
			goto box
		case stepNumberDivide:
			b := *registers.At(step.B)
			if !isNumber(b) {
				goto stop
			}
			x = step.Number / numberIn(b)
			goto box
		case stepNegate:
			b := *registers.At(step.B)
			if !isNumber(b) || numberIn(b) == 0 { // a box would lose the sign of -0
				goto stop
			}
			x = -numberIn(b)
			goto box
		case stepSquare:
			const tiny = 1e-150 // math.Pow rounds the square of less than this twice
			b := *registers.At(step.B)
			if !isNumber(b) || math.Abs(float64(numberIn(b))) < tiny && numberIn(b) != 0 || !r.boxes.HasRoom() {
				goto stop
			}
			x = numberIn(b) * numberIn(b)
			r.memory.credit += numberBytes // the box of a power is free
			goto box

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
				holds = isNumber(other) && b == numberIn(other)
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
				holds = inside.TableOf(b) == tableIn(other)
				if isTable(other) && !holds && !isNil(b.Metatable) {
					goto stop
				}
			default:
				goto stop
			}
			goto decide
		case stepLess:
			b, c := *registers.At(step.B), *registers.At(step.C)
			if !isNumber(b) || !isNumber(c) {
				goto stop
			}
			holds = numberIn(b) < numberIn(c)
			goto decide
		case stepAtMost:
			b, c := *registers.At(step.B), *registers.At(step.C)
			if !isNumber(b) || !isNumber(c) {
				goto stop
			}
			holds = numberIn(b) <= numberIn(c)
			goto decide
		case stepLessNumber:
			b := *registers.At(step.B)
			if !isNumber(b) {
				goto stop
			}
			holds = numberIn(b) < step.Number
			goto decide
		case stepNumberLess:
			b := *registers.At(step.B)
			if !isNumber(b) {
				goto stop
			}
			holds = step.Number < numberIn(b)
			goto decide
		case stepAtMostNumber:
			b := *registers.At(step.B)
			if !isNumber(b) {
				goto stop
			}
			holds = numberIn(b) <= step.Number
			goto decide
		case stepNumberAtMost:
			b := *registers.At(step.B)
			if !isNumber(b) {
				goto stop
			}
			holds = step.Number <= numberIn(b)
			goto decide

		case stepBeginCount:
			first, stride := *registers.At(step.A), *registers.At(step.A + thirdSlot)
			if !isNumber(first) || !isNumber(stride) || !inside.IsCommon(numberIn(first)-numberIn(stride)) {
				goto stop
			}
			*registers.At(step.A) = inside.Boxed(inside.Common(numberIn(first) - numberIn(stride)))
			step = step.Target()
			continue
		case stepCount:
			count, limit, stride := *registers.At(step.A), *registers.At(step.A + secondSlot),
				*registers.At(step.A + thirdSlot)
			if !isNumber(count) || !isNumber(limit) || !isNumber(stride) {
				goto stop
			}
			x = numberIn(count) + numberIn(stride)
			if numberIn(stride) > 0 && x <= numberIn(limit) || numberIn(stride) <= 0 && x >= numberIn(limit) {
				switch {
				case inside.IsCommon(x):
					result = inside.Boxed(inside.Common(x))
				case r.boxes.HasRoom():
					result = inside.Boxed(r.boxes.Fresh(x))
				default:
					goto stop
				}
				r.memory.credit -= numberBytes
				*registers.At(step.A) = result
				*registers.At(step.A + fourthSlot) = result
				last = max(last, int(step.A+fourthSlot))
				step = step.Target()
				continue
			}
			if !r.boxes.HasRoom() {
				goto stop
			}
			last = registers.DropAbove(step.A, last)
			goto box
		case stepIterate:
			// This is a turn of a loop over ipairs, other than its last.
			const item, reachOfCall = fourthSlot + inside.SlotBytes, fourthSlot + 4*inside.SlotBytes
			iterator, _ := (*registers.At(step.A)).(*lua.LFunction)
			list, previous := *registers.At(step.A + secondSlot), *registers.At(step.A + thirdSlot)
			if iterator != ipairsStep || !isTable(list) || !isNumber(previous) || !isNatural(numberIn(previous)) {
				goto stop
			}
			table = surelyTable(list)
			x = numberIn(previous) + 1
			index := naturalOf(numberIn(previous))
			if index >= uint(len(table.Array)) || isNil(table.Array[index]) || !isNil(table.Metatable) ||
				!inside.IsCommon(x) || last < int(step.A+thirdSlot) || !r.hasRoomForCall(f, step.A+reachOfCall, 1) {
				goto stop
			}
			result = inside.Boxed(inside.Common(x))
			*registers.At(step.A + thirdSlot) = result
			*registers.At(step.A + fourthSlot) = result
			*registers.At(step.A + item) = table.Array[index]
			last = registers.DropAbove(step.A+item, max(last, int(step.A+reachOfCall)))
			step = step.Target()
			continue
		case stepCompute, stepComputeAndReturn:
			// This is a call to one of the commonest functions of one or two numbers.
			callee, _ := (*registers.At(step.A)).(*lua.LFunction)
			first, second := *registers.At(step.A + secondSlot), *registers.At(step.B)
			if callee != nil && !callee.IsG && step.Kind == stepCompute {
				goto call
			}
			if callee == nil || !callee.IsG || !isNumber(first) || !isNumber(second) {
				goto stop
			}
			x = numberIn(first)
			switch y := numberIn(second); {
			case callee == operators.Mod && canFloor(x/y):
				x -= lua.LNumber(floorOf(x/y) * y)
			case callee == floor && canFloor(x) && !isNegativeZero(float64(x)):
				x = floorOf(x)
			case callee == absolute:
				x = lua.LNumber(math.Abs(float64(x)))
			case callee == squareRoot:
				x = lua.LNumber(math.Sqrt(float64(x)))
			case callee == greatest && y > x, callee == least && y < x:
				x = y
			case callee != greatest && callee != least:
				goto stop
			}
			reachOfCall := step.B + inside.SlotBytes
			if isNegativeZero(float64(x)) || !r.boxes.HasRoom() || !r.hasRoomForCall(f, reachOfCall, 0) {
				goto stop
			}
			if step.Kind == stepComputeAndReturn {
				left++ // the return that follows is part of the tail call
			}
			r.memory.credit -= stringBytes - numberBytes // the rest is taken with the box
			last = registers.DropAbove(step.A, max(last, int(reachOfCall)))
			goto box
		case stepCall:
			goto call
		case stepReturn:
			results := int(step.B/inside.SlotBytes) - 1
			if results < 0 {
				results = (last-int(step.A))/int(inside.SlotBytes) + 1
			}
			if f == r.base || uint(results) >= valuesMovedPerInstruction || inside.CapturesFrom(r.thread, 0) {
				goto stop
			}
			steps, wanted := inside.ProtoOf(f.Parent.Fn.Proto).Steps, f.NRet
			if steps == nil {
				goto stop
			}
			if wanted == lua.MultRet {
				wanted = results
			}
			r.registers.Top = f.LocalBase + 1 + last/int(inside.SlotBytes)
			r.registers.Move(f.ReturnBase, f.LocalBase+int(step.A/inside.SlotBytes), results, wanted)
			r.registers.Drop(f.ReturnBase+wanted, 0)
			r.frames.Pop()
			f = f.Parent
			step = &steps[f.Pc]
			goto enter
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

	call:
		{
			base, arguments, wanted := callOf(f, step)
			callee, _ := (*registers.At(step.A)).(*lua.LFunction)
			if callee == nil || callee.IsG || !r.frames.HasRoom() || !r.hasRoomForCall(f, 0, 0) {
				goto stop
			}
			proto := inside.ProtoOf(callee.Proto)
			if proto.Steps == nil || !r.fitsPlainly(callee.Proto, base, arguments) {
				goto stop
			}
			r.memory.credit -= stringBytes
			f.Pc = inside.ProtoOf(f.Fn.Proto).IndexOf(step) + 1
			caller := f
			f = r.frames.PushInRoom()
			f.Begin(caller, callee, base, arguments, wanted)
			r.clearLocals(callee.Proto, base+1, arguments)
			step = &proto.Steps[0]
		}
	enter:
		inside.SetRunning(r.thread, f)
		registers = r.registers.WindowOf(f)
		last = (r.registers.Top - f.LocalBase - 1) * int(inside.SlotBytes)
		continue

	setField:
		result = operandOf(step, registers, step.C)
		if isNil(result) {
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
		if hint := int(step.Hint.Load()); table.Has(hint, step.Name) {
			result = table.Values[hint]
		} else if !table.Lacks(step.Name) {
			goto stop
		} else if class := classOf(table); class != nil && class.Has(hint, step.Name) && r.sandbox.displaced == nil {
			result = class.Values[hint]
		} else {
			result = lua.LNil
		}
		if isNil(result) && !isNil(table.Metatable) {
			goto stop
		}
		if step.Kind == stepGetMethod {
			*registers.At(step.A + inside.SlotBytes) = table.Lua()
			last = max(last, int(step.A+inside.SlotBytes))
		}
		goto store

	box:
		switch {
		case inside.IsCommon(x):
			result = inside.Boxed(inside.Common(x))
		case r.boxes.HasRoom():
			result = inside.Boxed(r.boxes.Fresh(x))
		default:
			goto stop
		}
		r.memory.credit -= numberBytes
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
