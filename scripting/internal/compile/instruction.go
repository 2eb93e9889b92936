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

// An emitter gathers one function's instructions, constants and notes. It knows nothing of scopes or registers.
type emitter struct {
	*unit
	proto lua.FunctionProto
	// line is the one that the next instruction comes from.
	line int

	constants map[constantKey]int
	names     []string
	nameIndex map[string]int
	moves     struct{ start, end int }
	stops     []byte
}

// pc is the address of the next instruction.
func (em *emitter) pc() int { return len(em.proto.Code) }

func (em *emitter) emitWord(word int) {
	em.proto.Code = append(em.proto.Code, uint32(word))
	em.proto.DbgSourcePositions = append(em.proto.DbgSourcePositions, em.line)
}

// emit adds an instruction. One with a Bx passes it as b.
func (em *emitter) emit(op, a, b, c int) {
	em.emitWord(op<<opcodeShift | a<<aShift | c<<cShift | b)
}

// move copies a register. Moves in a row on one line run as one instruction;
// the later ones stay in place, so a jump may still land on them.
func (em *emitter) move(target, from int) {
	if target == from {
		return
	}
	head, following := em.moves.start, em.pc()-em.moves.start
	if em.moves.end == em.pc() && following > 0 && following <= maxB && em.proto.DbgSourcePositions[head] == em.line {
		first := Decode(em.proto.Code[head])
		em.proto.Code[head] = uint32(lua.OP_MOVEN<<opcodeShift | first.A<<aShift | following<<cShift | first.B)
	} else {
		em.moves.start = em.pc()
	}
	em.emit(lua.OP_MOVE, target, from, 0)
	em.moves.end = em.pc()
}

// jumps are the addresses of instructions that wait for a destination.
type jumps []int

func (em *emitter) jump() jumps { return em.jumpWith(lua.OP_JMP, 0) }

func (em *emitter) jumpWith(op, a int) jumps {
	em.emit(op, a, 0, 0)
	return jumps{em.pc() - 1}
}

func (em *emitter) aim(waiting jumps, destination int) {
	for _, from := range waiting {
		biased := destination - (from + 1) + jumpBias
		if biased < 0 || biased > maxBx {
			em.refuse("this block is too long; split it into functions")
		}
		em.proto.Code[from] |= uint32(biased)
	}
}

// land aims jumps at the next instruction.
func (em *emitter) land(waiting jumps) { em.aim(waiting, em.pc()) }

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
