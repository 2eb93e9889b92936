package arena

import (
	"iter"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/vm"
)

// Minions describes the entities of a game that run programs.
type Minions interface {
	// UsualKind is the kind that a program is tried as, if nothing says otherwise.
	UsualKind() int
	// Watch hands each turn of one of a match's entities to think, which must run the machine to the end of the tick.
	Watch(match Match, id event.ID, think func(MinionTurn))
	// GasSpent is all the gas that a seat's minions have used since the match was started.
	GasSpent(match Match, seat int) int
	// Memories returns what each of a match's minions in Lua holds in its memory.
	Memories(match Match) map[event.ID]vm.Contents
	// Exec runs a program on its own, tick after tick until it faults. Its actions are reported, not carried out.
	Exec(program *vm.Program, r0 vm.Value, seed int64, gas int) iter.Seq[ExecTick]
}

// An ExecTick is one tick of a program that runs on its own.
type ExecTick struct {
	vm.Outcome
	// File is the one that the outcome's line is in.
	File string
	Gas  int
	Log  []string
	// Dropped counts the log lines past the limit.
	Dropped int
}

// A MinionTurn is one turn of an entity's program, about to be run. It holds only until think returns.
type MinionTurn struct {
	Machine *vm.Machine
	World   vm.World
	Memory  vm.Memory
	Gas     int
	// Offset is how far into its tick's chunk the turn comes.
	Offset int
	// Vision is the radius within which the program sees.
	Vision int
	// Route returns the tiles by which MoveTo would head for a target, from the entity's own.
	Route func(target grid.Point) []grid.Point
}
