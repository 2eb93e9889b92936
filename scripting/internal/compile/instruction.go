package compile

import lua "github.com/yuin/gopher-lua"

// An instruction is 6 bits of opcode, 8 of A, then either 9 of C and 9 of B, or 18 of Bx.
const (
	opcodeShift = 26
	aShift      = 18
	cShift      = 9
	maxA        = 1<<8 - 1
	maxB        = 1<<9 - 1
	maxBx       = 1<<18 - 1
	jumpBias    = maxBx / 2
	// constantBit marks a B or C that indexes a constant instead of a register.
	constantBit = 1 << 8
)

// allValues, as a count of arguments or results, means as many as there are.
// The machine stores counts plus one.
const allValues = lua.MultRet

// An Instruction is an opcode and its operands.
type Instruction struct{ Op, A, B, C int }

// Decode takes an instruction apart.
func Decode(word uint32) Instruction {
	w := int(word)
	return Instruction{Op: w >> opcodeShift, A: w >> aShift & maxA, B: w & maxB, C: w >> cShift & maxB}
}

// pc is the address of the next instruction.
func (f *function) pc() int { return len(f.proto.Code) }

func (f *function) emitWord(word int) {
	f.proto.Code = append(f.proto.Code, uint32(word))
	f.proto.DbgSourcePositions = append(f.proto.DbgSourcePositions, f.line)
}

// emit adds an instruction. One with a Bx passes it as b.
func (f *function) emit(op, a, b, c int) {
	f.emitWord(op<<opcodeShift | a<<aShift | c<<cShift | b)
}

// move copies a register. Moves in a row on one line run as one instruction;
// the later ones stay in place, so a jump may still land on them.
func (f *function) move(target, from int) {
	if target == from {
		return
	}
	head, following := f.moves.start, f.pc()-f.moves.start
	if f.moves.end == f.pc() && following > 0 && following <= maxB && f.proto.DbgSourcePositions[head] == f.line {
		first := Decode(f.proto.Code[head])
		f.proto.Code[head] = uint32(lua.OP_MOVEN<<opcodeShift | first.A<<aShift | following<<cShift | first.B)
	} else {
		f.moves.start = f.pc()
	}
	f.emit(lua.OP_MOVE, target, from, 0)
	f.moves.end = f.pc()
}

// jumps are the addresses of instructions that wait for a destination.
type jumps []int

func (f *function) jump() jumps { return f.jumpWith(lua.OP_JMP, 0) }

func (f *function) jumpWith(op, a int) jumps {
	f.emit(op, a, 0, 0)
	return jumps{f.pc() - 1}
}

func (f *function) aim(waiting jumps, destination int) {
	for _, from := range waiting {
		biased := destination - (from + 1) + jumpBias
		if biased < 0 || biased > maxBx {
			f.refuse("this block is too long; split it into functions")
		}
		f.proto.Code[from] |= uint32(biased)
	}
}

// land aims jumps at the next instruction.
func (f *function) land(waiting jumps) { f.aim(waiting, f.pc()) }

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
