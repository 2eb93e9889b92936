package vm

import (
	"fmt"
	"math/rand/v2"

	"grimoire/scripting/source"
)

// DefaultGas is what a program may spend in one tick.
const DefaultGas = 20_000

// Memory is all that a minion keeps from one tick to the next.
type Memory struct {
	R0     Value
	Random rand.PCG
}

// Clone returns memory that shares nothing with m.
func (m Memory) Clone() Memory {
	m.R0 = m.R0.Clone()
	return m
}

// An Outcome is how a tick ended: with an action, or with a fault.
type Outcome struct {
	// Action is MoveTo, UseAbility or DoNothing, unless there is a fault.
	Action Opcode
	// X and Y are the operands of MoveTo. X is also that of UseAbility.
	X, Y int32
	// Line is where the tick ended.
	Line int
	// Fault is the cause of a fault, or empty.
	Fault string
}

// An ordering is what the compare register says, as far as jumps care.
type ordering uint8

const (
	less ordering = iota
	equal
	greater
	unordered // NaN
	uncompared

	always = 1<<(uncompared+1) - 1
)

// A Machine runs one program, a tick at a time. Minions with the same program
// can take turns on one machine, since each brings its own Memory.
type Machine struct {
	program *Program
	// A slot's value is its word, and its reference if the word's type has one.
	// Storing a scalar leaves the stale reference, which saves a write barrier.
	words      []word
	references []reference
	compare    word
	ordering   ordering

	pointer int
	// gas is what the running loop may still spend; held is the rest of what is left.
	gas, held int
	limit     int

	world   World
	random  rand.PCG
	done    bool
	outcome Outcome
	// retry is the current operation, with its converted operands in scratch slots.
	retry operation
}

// NewMachine returns a machine for a program from Load.
func NewMachine(program *Program) *Machine {
	slots := constantSlot + len(program.constants)
	m := &Machine{program: program, words: make([]word, slots), references: make([]reference, slots), done: true}
	for i, constant := range program.constants {
		m.store(uint32(constantSlot+i), constant)
	}
	return m
}

// Begin starts a tick.
func (m *Machine) Begin(world World, memory Memory, gas int) {
	clear(m.words[:Registers])
	m.store(0, memory.R0)
	m.world, m.random = world, memory.Random
	m.compare, m.ordering = word(Null), uncompared
	m.pointer, m.gas, m.held, m.limit = 0, 0, gas, gas
	m.done, m.outcome = false, Outcome{}
}

// Run plays the rest of the tick.
func (m *Machine) Run() Outcome {
	if !m.done {
		m.spend(m.held)
	}
	if !m.done {
		m.conclude()
	}
	return m.outcome
}

// Step runs one instruction. It is Run with only that instruction's gas, so the two cannot disagree.
func (m *Machine) Step() {
	if m.done {
		return
	}
	if cost := int(m.program.code[m.pointer].gas); cost > 0 && cost <= m.held {
		m.spend(cost)
		if m.done || m.program.code[m.pointer].op != offTheEnd {
			return
		}
	}
	m.conclude()
}

// spend runs until an action or a fault, or until the gas will not pay for the next instruction.
func (m *Machine) spend(gas int) {
	m.gas, m.held = gas, m.held-gas
	m.loop()
	m.gas, m.held = 0, m.held+m.gas
}

// conclude ends the tick at an instruction that the loop would not run.
func (m *Machine) conclude() {
	in := &m.program.code[m.pointer]
	switch {
	case in.op == offTheEnd:
		m.pointer = max(m.pointer-1, 0)
		m.fail("ran off the end of the program; end every path with MoveTo, UseAbility or DoNothing")
	case in.gas > 0:
		m.fail(fmt.Sprintf("out of gas: a tick allows %d", m.limit))
	default:
		if in, _ = m.coerce(in); m.done {
			return
		}
		operands := [2]int32{}
		for i := range Instructions[in.op].Operands {
			operands[i] = m.words[in.slots[i]].integer()
		}
		m.done, m.outcome = true, Outcome{Action: in.op, X: operands[0], Y: operands[1], Line: m.Line()}
	}
}

func (m *Machine) fail(cause string) {
	m.done, m.outcome = true, Outcome{Action: DoNothing, Line: m.Line(), Fault: cause}
}

func (m *Machine) load(slot uint32) Value {
	if w := m.words[slot]; w == word(Null) || w.is(scalars) {
		return Value{word: w}
	}
	return Value{m.words[slot], m.references[slot]}
}

func (m *Machine) store(slot uint32, v Value) {
	m.words[slot], m.references[slot] = v.word, v.reference
}

// Program returns what the machine runs.
func (m *Machine) Program() *Program { return m.program }

// Done reports whether the tick has ended.
func (m *Machine) Done() bool { return m.done }

// Outcome is how the tick ended, once it has.
func (m *Machine) Outcome() Outcome { return m.outcome }

// Memory returns what the minion takes into its next tick.
func (m *Machine) Memory() Memory { return Memory{m.load(0), m.random} }

// GasUsed is what the tick has cost so far.
func (m *Machine) GasUsed() int { return m.limit - m.held - m.gas }

// Pointer is the index of the next instruction, or of the one that ended the tick.
func (m *Machine) Pointer() int { return m.pointer }

// Line is the source line at the pointer.
func (m *Machine) Line() int { return m.program.Line(m.pointer) }

// Place is the file and line at the pointer.
func (m *Machine) Place() source.Place { return source.Place{File: m.program.File, Line: m.Line()} }

// CompareRegister is the number by which Register and SetRegister know the compare register.
const CompareRegister = Registers

// Register returns a register's value. An array in it is live.
func (m *Machine) Register(n int) Value {
	if n == CompareRegister {
		return Value{word: m.compare}
	}
	return m.load(uint32(n))
}

// SetRegister changes a register. The compare register holds only a number or null.
func (m *Machine) SetRegister(n int, v Value) {
	switch {
	case n != CompareRegister:
		m.store(uint32(n), v)
	case v.word.is(Float):
		m.compareFloat(v.word.float())
	case v.word.is(Integer):
		m.compareInteger(int64(v.word.integer()))
	default:
		m.compare, m.ordering = word(Null), uncompared
	}
}
