package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
)

// The kinds of step. Where one has "Number" in its name, that operand is the step's own.
// Each test is joined with the jump that follows it.
const (
	notPlain uint8 = iota

	stepMove
	stepMoveMany
	stepLoad
	stepLoadAndSkip
	stepGetUpvalue
	stepSetUpvalue
	stepNot
	stepLength

	stepGetGlobal
	stepGetField
	stepGetMethod
	stepGetItem
	stepSetGlobal
	stepSetField
	stepSetItem

	stepAdd
	stepAddNumber
	stepSubtract
	stepNumberSubtract
	stepMultiply
	stepMultiplyNumber
	stepDivide
	stepDivideNumber
	stepNumberDivide
	stepNegate
	stepSquare

	stepJump
	stepTest
	stepTestAndSet
	stepEqual
	stepLess
	stepLessNumber
	stepNumberLess
	stepAtMost
	stepAtMostNumber
	stepNumberAtMost
	stepBeginCount
	stepCount
	stepIterate
	stepCompute
	stepComputeAndReturn
	stepCall
	stepReturn
)

// constantSlot stands for a step's Constant, where its operand may be either that or a register.
const constantSlot = ^inside.Slot(0)

// plan gives steps to a compiled function, which may be nil, and to those inside it.
func plan(function *lua.FunctionProto) {
	if function == nil {
		return
	}
	p := planner{inside.ProtoOf(function)}
	p.Steps = make([]inside.Step, len(p.Code))
	for pc := 0; pc < len(p.Code); pc++ {
		in := compile.Decode(p.Code[pc])
		step := &p.Steps[pc]
		step.A = slotOf(in.A)
		step.B = slotOf(in.B)
		step.C = slotOf(in.C)
		step.Kind = p.describe(step, in, pc)
		if in.Op == lua.OP_SETLIST && in.C == 0 {
			pc++ // the next word is a number
		}
	}
	for _, inner := range function.FunctionPrototypes {
		plan(inner)
	}
}

func slotOf(register int) inside.Slot { return inside.Slot(register) * inside.SlotBytes }

type planner struct{ *inside.Proto }

// describe fills in what a step needs beyond its registers, and gives its kind.
//
//nolint:gocyclo // one case for each instruction
func (p planner) describe(step *inside.Step, in compile.Instruction, pc int) uint8 {
	switch in.Op {
	case lua.OP_MOVE:
		return stepMove
	case lua.OP_MOVEN:
		step.Aim(1 + in.C)
		return plainIf(in.C < valuesMovedPerInstruction, stepMoveMany)
	case lua.OP_LOADK:
		step.Constant = p.Constants[in.Bx()]
		return stepLoad
	case lua.OP_LOADNIL:
		step.Constant = lua.LNil
		return plainIf(in.A == in.B, stepLoad)
	case lua.OP_LOADBOOL:
		step.Constant = lua.LBool(in.B != 0)
		if in.C != 0 {
			return stepLoadAndSkip
		}
		return stepLoad
	case lua.OP_GETUPVAL:
		step.B = inside.Slot(in.B)
		return stepGetUpvalue
	case lua.OP_SETUPVAL:
		step.B = inside.Slot(in.B)
		return stepSetUpvalue
	case lua.OP_NOT:
		return stepNot
	case lua.OP_LEN:
		return stepLength
	case lua.OP_UNM:
		return stepNegate

	case lua.OP_GETGLOBAL:
		return p.named(step, in.Bx(), stepGetGlobal)
	case lua.OP_GETTABLEKS:
		return p.named(step, in.C-compile.FirstConstant, stepGetField)
	case lua.OP_SELF:
		return p.named(step, in.C-compile.FirstConstant, stepGetMethod)
	case lua.OP_GETTABLE:
		step.C = p.either(step, in.C)
		return stepGetItem
	case lua.OP_SETGLOBAL:
		step.C = step.A
		return p.named(step, in.Bx(), stepSetGlobal)
	case lua.OP_SETTABLEKS:
		step.C = p.either(step, in.C)
		return p.named(step, in.B-compile.FirstConstant, stepSetField)
	case lua.OP_SETTABLE:
		step.B = p.either(step, in.B)
		step.C = p.either(step, in.C)
		return plainIf(step.B != constantSlot || step.C != constantSlot, stepSetItem)
	case lua.OP_NEWTABLE:
		step.Hint.Store(int32(len(p.Shapes)))
		p.Shapes = append(p.Shapes, p.guessShape(pc))
		return notPlain

	case lua.OP_ADD:
		return p.numeric(step, in, stepAdd, stepAddNumber, stepAddNumber)
	case lua.OP_SUB:
		kind := p.numeric(step, in, stepSubtract, stepAddNumber, stepNumberSubtract)
		if kind == stepAddNumber {
			step.Number = -step.Number
		}
		return kind
	case lua.OP_MUL:
		return p.numeric(step, in, stepMultiply, stepMultiplyNumber, stepMultiplyNumber)
	case lua.OP_DIV:
		return p.numeric(step, in, stepDivide, stepDivideNumber, stepNumberDivide)
	case lua.OP_POW:
		kind := p.numeric(step, in, notPlain, stepSquare, notPlain)
		return plainIf(step.Number == 2, kind)

	case lua.OP_JMP:
		step.Aim(1 + in.Jump())
		return stepJump
	case lua.OP_FORPREP:
		step.Aim(1 + in.Jump())
		return stepBeginCount
	case lua.OP_FORLOOP:
		step.Aim(1 + in.Jump())
		return stepCount
	case lua.OP_TFORLOOP:
		return p.test(step, pc, 1, plainIf(in.C == 2, stepIterate))
	case lua.OP_CALL:
		// B becomes the last argument.
		step.B = slotOf(in.A + in.B - 1)
		if (in.B == 2 || in.B == 3) && (in.C == 2 || in.C == 0) { // one or two, for one result or all
			return stepCompute
		}
		return plainIf(in.B != 0 && in.B+in.C < valuesMovedPerInstruction, stepCall)
	case lua.OP_RETURN:
		return plainIf(p.IsVarArg == 0 && p.NumUsedRegisters < registersClearedPerInstruction, stepReturn)
	case lua.OP_TAILCALL:
		step.B = slotOf(in.A + in.B - 1)
		return plainIf((in.B == 2 || in.B == 3) && p.IsVarArg == 0, stepComputeAndReturn)
	case lua.OP_TEST:
		return p.test(step, pc, in.C, stepTest)
	case lua.OP_TESTSET:
		return p.test(step, pc, in.C, stepTestAndSet)
	case lua.OP_EQ:
		step.B = p.either(step, in.B)
		step.C = p.either(step, in.C)
		return p.test(step, pc, in.A, plainIf(step.B != constantSlot || step.C != constantSlot, stepEqual))
	case lua.OP_LT:
		return p.test(step, pc, in.A, p.numeric(step, in, stepLess, stepLessNumber, stepNumberLess))
	case lua.OP_LE:
		return p.test(step, pc, in.A, p.numeric(step, in, stepAtMost, stepAtMostNumber, stepNumberAtMost))
	}
	return notPlain
}

func plainIf(isPlain bool, kind uint8) uint8 {
	if isPlain {
		return kind
	}
	return notPlain
}

// named takes a negative index for a name that is in a register.
func (p planner) named(step *inside.Step, index int, kind uint8) uint8 {
	if index < 0 {
		return notPlain
	}
	step.Name = p.Keys[index].Name
	return plainIf(isPlainName(&p.Keys[index]), kind)
}

func isPlainName(key *inside.Key) bool {
	return key.Name != inside.Name{} && !inside.IsEvent(key.Name.Value())
}

// either is the slot of a register, or constantSlot.
func (p planner) either(step *inside.Step, operand int) inside.Slot {
	if operand < compile.FirstConstant {
		return slotOf(operand)
	}
	step.Constant = p.Constants[operand-compile.FirstConstant]
	return constantSlot
}

// numeric chooses a kind by which operand is a constant number, if either is. The other is then B.
func (p planner) numeric(step *inside.Step, in compile.Instruction, neither, right, left uint8) uint8 {
	b, c := p.either(step, in.B), p.either(step, in.C)
	x, isNumber := step.Constant.(lua.LNumber)
	step.Number = x
	step.B = min(b, c)
	switch {
	case b != constantSlot && c != constantSlot:
		step.B = b
		return neither
	case !isNumber || b == c:
		return notPlain
	case c == constantSlot:
		return right
	}
	return left
}

func (p planner) test(step *inside.Step, pc, jumpsWhen int, kind uint8) uint8 {
	jump := compile.Decode(p.Code[pc+1])
	step.When = jumpsWhen != 0
	step.Aim(2 + jump.Jump())
	return plainIf(jump.Op == lua.OP_JMP, kind)
}

// guessShape lists the fields that are soon set in a new table. A wrong guess costs only time.
func (p planner) guessShape(pc int) *inside.Shape {
	const furthest = 200
	table := compile.Decode(p.Code[pc]).A
	var keys []inside.Key
	for _, word := range p.Code[pc+1 : min(pc+furthest, len(p.Code))] {
		in := compile.Decode(word)
		if in.A != table || in.Op == lua.OP_SETLIST || in.Op == lua.OP_SETTABLE || isBranch(in.Op) {
			continue
		}
		if in.Op != lua.OP_SETTABLEKS || in.B < compile.FirstConstant || len(keys) == inside.MostSharedKeys {
			break
		}
		key := p.Keys[in.B-compile.FirstConstant]
		if !isPlainName(&key) {
			break
		}
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	if keys == nil {
		return nil
	}
	return inside.SharedShape(keys)
}

func isBranch(op int) bool { return op >= lua.OP_JMP && op <= lua.OP_TEST }

// likelyShape is the guess for the table that a frame is making, or nil.
func likelyShape(f *inside.Frame) *inside.Shape {
	proto := inside.ProtoOf(f.Fn.Proto)
	if proto.Steps == nil {
		return nil
	}
	return proto.Shapes[proto.Steps[f.Pc-1].Hint.Load()]
}
