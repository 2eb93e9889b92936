package vm

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"grimoire/assets/source"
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

// Operands returns the action's operands as text.
func (o Outcome) Operands() []string {
	return []string{strconv.Itoa(int(o.X)), strconv.Itoa(int(o.Y))}[:len(Instructions[o.Action].Operands)]
}

// String writes the action as source code would, or gives the fault.
func (o Outcome) String() string {
	if o.Fault != "" {
		return o.Fault
	}
	return strings.TrimSpace(o.Action.String() + " " + strings.Join(o.Operands(), ", "))
}

// A Machine runs one program, a tick at a time. Minions with the same program
// can take turns on one machine, since each brings its own Memory.
type Machine struct {
	// A register's reference counts only if its word's type has one. Storing a
	// scalar leaves a stale reference, which saves a write barrier.
	registers [Registers]Value
	// compare is the compare register, but that an integer's value is in difference, which may not fit one.
	// For a float, difference is its sign.
	compare       word
	difference    int64
	invertsIsNull bool

	program    *Program
	code       []operation
	current    *operation
	gas, limit int
	// stalledAt is the link at which a chain last stalled.
	stalledAt int

	world   World
	random  rand.PCG
	done    bool
	outcome Outcome

	// converted is the current step, with its converted operands in scratch.
	converted step
	scratch   [3]Value
	null      Value
}

// NewMachine returns a machine for a program from Load.
func NewMachine(program *Program) *Machine {
	m := &Machine{program: program, done: true, invertsIsNull: program.Dialect == Contest}
	m.link()
	m.current = &m.code[0]
	return m
}

// Begin starts a tick.
func (m *Machine) Begin(world World, memory Memory, gas int) {
	m.registers = [Registers]Value{memory.R0}
	m.world, m.random = world, memory.Random
	m.compare = word(Null)
	m.current = &m.code[0]
	m.gas = max(gas, 0)
	m.limit = max(gas, 0)
	m.done, m.outcome = false, Outcome{}
}

// Run plays the rest of the tick.
func (m *Machine) Run() Outcome {
	if !m.done {
		m.loop()
	}
	if !m.done {
		m.conclude()
	}
	return m.outcome
}

// Step runs one instruction.
func (m *Machine) Step() {
	if m.done {
		return
	}
	if ran := m.advance(); !m.done && (!ran || m.current.op == offTheEnd) {
		m.conclude()
	}
}

// conclude ends the tick at an instruction that the loop would not run.
func (m *Machine) conclude() {
	switch in := m.current; {
	case in.op == offTheEnd:
		m.current = &m.code[max(in.index-1, 0)]
		m.fail("ran off the end of the program; end every path with MoveTo, UseAbility or DoNothing")
	case in.gas > 0:
		m.fail(fmt.Sprintf("out of gas: a tick allows %d", m.limit))
	default:
		if s := m.coerce(in); !m.done {
			x, y := s.a.word.integer(), s.b.word.integer()
			m.done, m.outcome = true, Outcome{Action: in.op, X: x, Y: y, Line: m.Line()}
		}
	}
}

// fail ends the tick. The instruction at fault costs no gas.
func (m *Machine) fail(cause string) {
	if m.program.Compiled == nil {
		cause += m.program.usedAt(m.program.Origin(m.current.index).Frame)
	}
	m.done, m.outcome = true, Outcome{Action: DoNothing, Line: m.Line(), Fault: cause}
}

// load returns a register's value without any stale reference.
func (v *Value) load() Value {
	if v.word == word(Null) || v.word.is(scalars) {
		return Value{word: v.word}
	}
	return *v
}

// Program returns what the machine runs.
func (m *Machine) Program() *Program { return m.program }

// Done reports whether the tick has ended.
func (m *Machine) Done() bool { return m.done }

// Outcome is how the tick ended, once it has.
func (m *Machine) Outcome() Outcome { return m.outcome }

// Memory returns what the minion takes into its next tick.
func (m *Machine) Memory() Memory { return Memory{m.registers[0].load(), m.random} }

// GasUsed is what the tick has cost so far.
func (m *Machine) GasUsed() int { return m.limit - m.gas }

// Pointer is the index of the next instruction, or of the one that ended the tick.
func (m *Machine) Pointer() int { return m.current.index }

// Line is the source line at the pointer.
func (m *Machine) Line() int { return m.program.Line(m.current.index) }

// Place is the file and line at the pointer.
func (m *Machine) Place() source.Place {
	origin := m.program.Origin(m.current.index)
	return source.Place{File: origin.File, Line: origin.Line}
}

// Next returns the statement at the pointer, or nil in a program with none.
func (m *Machine) Next() *Statement {
	if m.current.index >= len(m.program.Statements) {
		return nil
	}
	return &m.program.Statements[m.current.index]
}

// Operand returns the value of one of the first three operands at the pointer.
func (m *Machine) Operand(i int) Value { return (*m.current.operand(i)).load() }

// CompareRegister is the number by which Register and SetRegister know the compare register.
const CompareRegister = Registers

// Register returns a register's value. An array in it is live.
func (m *Machine) Register(n int) Value {
	switch {
	case n != CompareRegister:
		return m.registers[n].load()
	case m.compare.is(Integer):
		return IntegerValue(saturate(float64(m.difference)))
	default:
		return Value{word: m.compare}
	}
}

// SetRegister changes a register. The compare register holds only a number or null.
func (m *Machine) SetRegister(n int, v Value) {
	switch {
	case n != CompareRegister:
		m.registers[n] = v
	case v.word.is(Float):
		m.compareFloat(v.word.float())
	case v.word.is(Integer):
		m.compareInteger(int64(v.word.integer()))
	default:
		m.compare = word(Null)
	}
}
