// Package ir is a minion's program between its Lua and its instructions: blocks of operations on any number of
// registers, in which every call has been written out in place.
//
// A [Builder] makes a [Program]. [Program.Prepare] then infers a [Fact] for every operand, decides how tables and
// memory are kept, optimises, and refuses what the machine could not do as Lua does. Package codegen takes it on.
//
// A register may be assigned many times. A mistake in the user's program is a panic with a [Refusal].
package ir

import (
	"fmt"

	"grimoire/assets/source"
	"grimoire/vm"
)

// A Reg is one of a program's registers.
type Reg int32

const (
	// Constant is the Reg of an operand that is a value.
	Constant Reg = -1
	// Memory is r0.
	Memory Reg = 0
)

// An Operand is a register or a constant.
type Operand struct {
	Reg   Reg
	Value vm.Value
	// Name is what the source calls it, for messages.
	Name string
	// Fact is what the latest analysis knows of it at this use.
	Fact Fact
}

// Const returns an operand that is a value.
func Const(value vm.Value) Operand {
	return Operand{Reg: Constant, Value: value, Fact: factOf(value)}
}

// Int returns an operand that is a whole number.
func Int(n int64) Operand { return Const(vm.IntegerValue(int32(n))) }

// IsConstant reports whether the operand is a value.
func (o Operand) IsConstant() bool { return o.Reg == Constant }

// Same reports whether two operands are the same register or value.
func (o Operand) Same(other Operand) bool { return o.Reg == other.Reg && o.Value == other.Value }

// Only returns the operand, known to be of some kinds.
func (o Operand) Only(kinds Kinds) Operand {
	o.Fact = o.Fact.only(kinds)
	return o
}

// An Op is what an Instr does. Each means what it does in Lua.
type Op uint8

// The operations.
const (
	Copy Op = iota
	Add
	Sub
	Mul
	Div
	Mod
	Pow
	// FloorDiv and CeilDiv round a quotient, with no fraction in between.
	FloorDiv
	CeilDiv
	Neg
	Floor
	Ceil
	Round
	Sqrt
	// Bits runs Opcode on whole numbers.
	Bits
	Random
	// Concat is "..". Join also takes nil and booleans, as print does.
	Concat
	Join
	Print
	NewTable
	// Get and Set have a Field if they reach one of memory's, and a Member if they reach a name in another table.
	Get
	Set
	Length
	Self
	Master
	Look
	// Save puts a value in its Slot, and Restore takes it back.
	Save
	Restore
	// Ghost stands where an assignment was removed, so that a debugger is not misled. It has an input if it was a Copy.
	Ghost
	// Machine is the machine's instruction Opcode.
	Machine

	// Jump and all that follow end a block. A test goes to Next[0] if it holds, and otherwise to Next[1].
	Jump
	IfTrue
	IfNil
	IfString
	IfEqual
	IfLess
	IfAtMost
	// IfMachine compares two inputs, or asks whether one is null, and tests that with the jump Opcode.
	IfMachine
	// Act ends the tick with Opcode, and Fail with a fault that says Message.
	Act
	Fail
)

// An Instr is one operation.
type Instr struct {
	Op     Op
	Opcode vm.Opcode
	In     []Operand
	Out    []Reg
	At     Origin
	// Results is what the latest analysis knows of each output.
	Results []Fact

	// Table is the elements of a NewTable.
	Table *Cell
	Field *Field
	// Member is a name, after a dot.
	Member string
	Slot   *Slot
	// Growth is 1 for a Set just past the end of a list, and -1 for one that removes its last item.
	Growth  int
	Message string
}

// An Origin is where in the source an operation comes from.
type Origin struct {
	File string
	Line int
	// Frame is nil in the file's own statements.
	Frame *Frame
	// Scope is the innermost variable.
	Scope *Variable
	// Reenters is the frame that a recursive call is about to run again. Resumes says that such a call has returned.
	Reenters *Frame
	Resumes  bool
	// Unfinished is a register that several instructions are halfway through assigning, or Memory for none.
	Unfinished Reg
}

// IsAssigning reports whether a variable's register may hold what is neither its old value nor its new one.
func (o Origin) IsAssigning(v *Variable) bool {
	return o.Unfinished != Memory && o.Unfinished == v.Holds.Reg
}

// A Frame is one call, written out in place.
type Frame struct {
	Function string
	Call     Origin
}

// A Variable is a name that a debugger can show.
type Variable struct {
	Name  string
	Holds Operand
	Outer *Variable
}

// A Slot keeps a value out of the registers.
type Slot struct {
	Cell
	// Stacked says that it keeps one for each recursive call under way. Otherwise it has a fixed Index.
	Stacked bool
	Index   int
}

// A Block is operations that run in order. Only its last may end it.
type Block struct {
	Code []*Instr
	Next []*Block
	// Label is what the assembly should call it, or "".
	Label string
	// Rounds, in the first block of a loop, is how often the loop runs at least, or 0 if that is not known.
	Rounds int64
	// OnUsualMap says that Rounds assumes the map's usual size.
	OnUsualMap bool

	isLedTo bool
	// These are set by Program.Order.
	index    int
	previous []*Block
}

// End is the operation that ends the block.
func (b *Block) End() *Instr { return b.Code[len(b.Code)-1] }

// Index is the block's place in the latest Program.Order.
func (b *Block) Index() int { return b.index }

// A Program is a whole minion.
type Program struct {
	// Blocks are in the order in which they are to be written. The first is where a tick starts.
	Blocks []*Block
	// Names has the variable that each register was made for, or "".
	Names    []string
	Memory   MemoryUse
	Warnings source.Diagnostics

	work int
}

// NewProgram returns a program with no blocks.
func NewProgram() *Program { return &Program{Names: []string{Memory: "memory"}} }

// NewReg returns a register that nothing uses yet.
func (p *Program) NewReg(name string) Operand {
	p.Names = append(p.Names, name)
	return Operand{Reg: Reg(len(p.Names) - 1), Name: name}
}

// A Refusal is the panic that ends a compilation.
type Refusal struct{ source.Diagnostic }

// Refuse ends the compilation with an error at the origin.
func (o Origin) Refuse(format string, args ...any) {
	panic(Refusal{source.Diagnostic{Place: o.blamed(), Message: fmt.Sprintf(format, args...)}})
}

// Place is the origin's file and line.
func (o Origin) Place() source.Place { return source.Place{File: o.File, Line: max(o.Line, 1)} }

// SortFile is the name of the Lua behind table.sort.
const SortFile = "table.sort.lua"

// blamed is the place that a message names. What goes wrong in table.sort is its caller's to mend.
func (o Origin) blamed() source.Place {
	for o.File == SortFile && o.Frame != nil {
		o = o.Frame.Call
	}
	return o.Place()
}

// Warn notes something that is certain to go wrong, once for each line.
func (p *Program) Warn(at Origin, message string) {
	for _, earlier := range p.Warnings {
		if earlier.Place == at.blamed() {
			return
		}
	}
	p.Warnings = append(p.Warnings, source.Diagnostic{Place: at.blamed(), Message: message, Warning: true})
}

// maxWork bounds the time that a compilation takes, to about a second.
const maxWork = 20_000_000

// Spend counts some steps of the compiler's work.
func (p *Program) Spend(steps int) {
	p.work += steps
	if p.work > maxWork {
		p.Blocks[0].End().At.Refuse("the program is too tangled to compile; give it fewer variables, loops or calls")
	}
}
