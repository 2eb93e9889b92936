package debug

import (
	"cmp"
	"math"

	"grimoire/vm"
)

// A Position is a moment in a recording: a turn, and how many of its steps have run.
type Position struct {
	Turn, Step int
	// Entered tells apart the lines that begin at one instruction: 0 is the outermost, 1 the first line of the function
	// that it calls, and so on.
	Entered int
}

// Innermost is the Entered of the line that an instruction itself belongs to.
const Innermost = math.MaxInt32

// Compare orders positions in time.
func (p Position) Compare(other Position) int {
	return cmp.Or(p.Turn-other.Turn, p.Step-other.Step, p.Entered-other.Entered)
}

// A RegisterSet has a bit for each register, the compare register included.
type RegisterSet uint64

// Has reports whether a register is in the set.
func (s RegisterSet) Has(register int) bool { return s>>register&1 != 0 }

// A Change is what one step altered.
type Change struct {
	Registers RegisterSet
	// Array, unless nil, had its element at Index altered. Registers then holds all that share it.
	Array *vm.Array
	Index int32
}

// A Cursor is a machine that stands at some position of a recording.
type Cursor struct {
	recording *Recording
	machine   *vm.Machine
	world     echo
	at        Position
	change    Change
	calls     callTracker
	// written holds the registers that this turn has written, and writes those that each instruction does.
	written RegisterSet
	writes  []RegisterSet
}

// Cursor returns a cursor at the start. The recording must have a turn.
func (r *Recording) Cursor() *Cursor {
	c := &Cursor{recording: r, machine: vm.NewMachine(r.Program), calls: newCallTracker(r.lines)}
	for _, statement := range r.Program.Statements {
		var writes RegisterSet
		for i, operand := range vm.Instructions[statement.Opcode].Operands {
			if operand.Role == vm.Writes {
				writes |= 1 << statement.Arguments[i].Register
			}
		}
		c.writes = append(c.writes, writes)
	}
	c.writes = append(c.writes, 0) // for a program with no instructions
	c.begin(0)
	return c
}

// Position is where the cursor stands.
func (c *Cursor) Position() Position { return c.at }

// Turn is the turn that the cursor is in.
func (c *Cursor) Turn() *Turn { return &c.recording.Turns[c.at.Turn] }

// Done reports whether the turn has ended.
func (c *Cursor) Done() bool { return c.machine.Done() }

// Faulted reports whether the turn has ended in a fault.
func (c *Cursor) Faulted() bool { return c.machine.Outcome().Fault != "" }

// Line is the line about to run, or the one that ended the turn.
func (c *Cursor) Line() int { return c.Place().Line }

// Instruction is the index of the instruction about to run, or of the one that ended the turn.
func (c *Cursor) Instruction() int { return c.machine.Pointer() }

// GasUsed is what the turn has cost so far.
func (c *Cursor) GasUsed() int { return c.machine.GasUsed() }

// Register returns a register's value, which lasts until the cursor moves.
func (c *Cursor) Register(n int) vm.Value { return c.machine.Register(n) }

// Change is what the step that led here altered.
func (c *Cursor) Change() Change { return c.change }

// Queries lists the tiles asked about so far in this turn.
func (c *Cursor) Queries() []Query { return c.world.queries }

// Target returns the tile that the instruction at the cursor names, if it is the one given.
func (c *Cursor) Target(op vm.Opcode) (Query, bool) {
	if next := c.machine.Next(); next == nil || next.Opcode != op {
		return Query{}, false
	}
	x, hasX := c.machine.Operand(0).Integer()
	y, hasY := c.machine.Operand(1).Integer()
	return Query{x, y}, hasX && hasY
}

// Seek goes to a position, or to the nearest that there is.
func (c *Cursor) Seek(to Position) {
	to.Turn = min(max(to.Turn, 0), len(c.recording.Turns)-1)
	to.Step = min(max(to.Step, 0), c.recording.Turns[to.Turn].Steps)
	if to.Turn != c.at.Turn || to.Step < c.at.Step {
		c.begin(to.Turn)
	}
	for c.at.Step < to.Step-1 {
		c.advance()
	}
	if c.at.Step < to.Step {
		c.advanceAndCompare()
	}
	c.enter(to.Entered)
}

// enter goes as far into the calls that begin here as it can.
func (c *Cursor) enter(calls int) { c.at.Entered = max(min(calls, c.calls.begun-1), 0) }

// Step runs one instruction, or goes from the end of a turn to the start of the next.
func (c *Cursor) Step() {
	if !c.Done() {
		c.advanceAndCompare()
	} else if next := c.at.Turn + 1; next < len(c.recording.Turns) {
		c.begin(next)
	}
	c.enter(Innermost)
}

// StepBack undoes a Step.
func (c *Cursor) StepBack() {
	if previous := c.at.Turn - 1; c.at.Step == 0 && previous >= 0 {
		c.Seek(c.recording.EndOf(previous))
	} else {
		c.Seek(Position{c.at.Turn, c.at.Step - 1, Innermost})
	}
}

// EndOf is the position at which a turn has ended.
func (r *Recording) EndOf(turn int) Position { return Position{Turn: turn, Step: r.Turns[turn].Steps} }

func (c *Cursor) begin(index int) {
	turn := &c.recording.Turns[index]
	c.at = Position{Turn: index}
	c.change = Change{}
	c.world = echo{turn.answers, c.world.queries[:0]}
	c.written = 1 // r0 comes with a value
	c.machine.Begin(&c.world, turn.Memory.Clone(), turn.GasLimit)
	c.recording.applyEdits(c.machine, turn.Tick, 0)
	c.calls.start()
}

func (c *Cursor) advance() {
	from := c.machine.Pointer()
	c.machine.Step()
	c.at.Step++
	c.at.Entered = 0
	c.calls.begun = 0
	if !c.Done() {
		c.calls.follow(from, c.machine.Pointer(), c.at.Step)
		c.written |= c.writes[from]
		c.recording.applyEdits(c.machine, c.Turn().Tick, c.at.Step)
	}
}

func (c *Cursor) advanceAndCompare() {
	var before [vm.CompareRegister + 1]vm.Value
	for n := range before {
		before[n] = c.Register(n)
	}
	array, index := c.elementAtRisk()
	var element vm.Value
	if array != nil {
		element = array.Get(index)
	}
	written := c.written
	c.advance()
	// A register's first value counts as a change even if it is null, which is the write that a null fault sends one
	// looking for.
	c.change = Change{Registers: c.written &^ written}
	if array != nil && array.Get(index) != element {
		c.change.Array, c.change.Index = array, index
	}
	for n, old := range before {
		if now := c.Register(n); now != old || now.Array() != nil && now.Array() == c.change.Array {
			c.change.Registers |= 1 << n
		}
	}
}

// elementAtRisk is the element that the next instruction names, if its first operand is an array.
func (c *Cursor) elementAtRisk() (*vm.Array, int32) {
	array, next := c.machine.Operand(0).Array(), c.machine.Next()
	if array == nil {
		return nil, 0
	}
	if next.Opcode <= vm.AddStringToArray {
		return array, int32(array.Len())
	}
	index, _ := c.machine.Operand(1).Integer()
	return array, index
}
