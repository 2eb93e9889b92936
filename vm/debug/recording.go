// Package debug steps a minion's program forward and backward through its whole life.
//
// A turn is a pure function of the memory it starts with and of what the world
// answers. A Recording keeps just those, so any moment is reached by running
// one turn again from its start: going back needs no undo and has no limit.
//
// A [Cursor] stands at an instruction, and knows the source lines, calls and variables there, in either language.
// [Recording.Run] and [Recording.RunBack] find the next and the last of some [Stops]: a step by line is such a run.
package debug

import (
	"errors"
	"fmt"
	"slices"

	"grimoire/vm"
)

// A Recording is every turn that one minion took. Once made it never changes,
// so any number of cursors may read it at once.
type Recording struct {
	Program *vm.Program
	Turns   []Turn
	// Edits are the changes made by hand, in order of time. With any, the recording is a what-if.
	Edits []Edit

	lines *LineTable
}

// A Turn is one run of the program.
type Turn struct {
	Tick int
	// Steps is how many instructions it ran, the one that ended it included.
	Steps         int
	Gas, GasLimit int
	Outcome       vm.Outcome
	// Memory is what the turn began with. It must not be changed.
	Memory vm.Memory

	answers answers
}

// An Edit sets a register, or one element of the array in it, before a step of a tick.
type Edit struct {
	Tick, Step int
	Register   int
	// Element says that Index counts. A null Value then removes the element.
	Element bool
	Index   int32
	Value   vm.Value
}

// Check reports why the edit cannot be made to a register that holds a value.
func (e Edit) Check(held vm.Value) error {
	given := e.Value.Type()
	switch {
	case e.Register == vm.CompareRegister && given&^(vm.Integer|vm.Float) != 0:
		return errors.New("the compare register holds a number or null")
	case e.Element && held.Array() == nil:
		return errors.New("the register holds no array")
	case e.Element && given != vm.Null && given != held.Array().Element():
		return fmt.Errorf("an element of this array must be of type %s, not %s", held.Array().Element(), given)
	default:
		return nil
	}
}

func (e Edit) apply(m *vm.Machine) {
	held := m.Register(e.Register)
	switch {
	case e.Check(held) != nil: // an earlier edit has changed what the register holds here
	case !e.Element:
		m.SetRegister(e.Register, e.Value.Clone())
	case e.Value.Type() == vm.Null:
		held.Array().Remove(e.Index)
	default:
		_ = held.Array().Set(e.Index, e.Value) // a full array stays as it is
	}
}

// WithEdit returns the recording's edits and one more. Later ones are dropped: their future is gone.
func (r *Recording) WithEdit(edit Edit) []Edit {
	later := func(e Edit) bool { return e.Tick > edit.Tick || e.Tick == edit.Tick && e.Step > edit.Step }
	return append(slices.DeleteFunc(slices.Clone(r.Edits), later), edit)
}

func (r *Recording) applyEdits(m *vm.Machine, tick, step int) {
	for _, edit := range r.Edits {
		if edit.Tick == tick && edit.Step == step {
			edit.apply(m)
		}
	}
}

// Record runs a turn on a machine, in the real world, and adds it.
func (r *Recording) Record(tick int, m *vm.Machine, world vm.World, memory vm.Memory, gas int) {
	turn := Turn{Tick: tick, GasLimit: gas, Memory: memory, answers: answers{self: world.Self()}}
	if last := len(r.Turns) - 1; last >= 0 && r.Turns[last].Memory.R0.Equal(memory.R0) {
		turn.Memory.R0 = r.Turns[last].Memory.R0
	} else {
		turn.Memory = memory.Clone()
	}
	m.Begin(&listener{world, &turn.answers}, memory, gas)
	for ; !m.Done(); turn.Steps++ {
		r.applyEdits(m, tick, turn.Steps)
		m.Step()
	}
	turn.Gas = m.GasUsed()
	turn.Outcome = m.Outcome()
	if r.Program != m.Program() {
		r.Program = m.Program()
		r.lines = NewLineTable(r.Program)
	}
	r.Turns = append(r.Turns, turn)
}

// TurnAt returns the index of the first turn in or after a tick, or else of the last turn.
func (r *Recording) TurnAt(tick int) int {
	index, _ := slices.BinarySearchFunc(r.Turns, tick, func(t Turn, tick int) int { return t.Tick - tick })
	return min(index, len(r.Turns)-1)
}

// Lines is the table of the program's source lines.
func (r *Recording) Lines() *LineTable { return r.lines }

// Profile returns the gas that each line of a file used in a turn. A call of another file counts for the calling line.
func (r *Recording) Profile(turn int, file string) map[int]int {
	gas := map[int]int{}
	c := r.Cursor()
	for c.Seek(Position{Turn: turn}); !c.Done(); {
		at, before := r.lines.instructions[c.Instruction()].site, c.GasUsed()
		c.advance()
		for at != nil && at.File != file {
			at = at.caller
		}
		if spent := c.GasUsed() - before; spent > 0 && at != nil {
			gas[at.Line] += spent
		}
	}
	return gas
}
