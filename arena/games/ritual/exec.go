package ritual

import (
	"iter"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/assets/wording"
	"grimoire/vm"
)

// The limits on what Exec keeps of one tick's log.
const (
	maxExecLines = vm.DefaultGas
	maxExecBytes = 16 << 20
)

// Exec runs a program as a wolf at (1, 1) on an empty desert.
func (minions) Exec(program *vm.Program, r0 vm.Value, seed int64, gas int) iter.Seq[arena.ExecTick] {
	return func(yield func(arena.ExecTick) bool) {
		desert := &gamemap.Map{Game: info.Name, Terrain: grid.New(info.DefaultSide, info.DefaultSide, Desert)}
		setup := &arena.Setup{Map: desert, Seed: seed, Bots: make([]botcode.Bot, 1)}
		m := newMatch(setup, setup.NewRecorder())
		owner := &entity{public: vm.Occupant{ID: m.publicID("entity", 0)}}
		wolf := m.spawn(&entity{
			kind: Wolf, at: grid.Point{X: 1, Y: 1}, owner: owner, machine: vm.NewMachine(program),
			memory: vm.Memory{R0: r0},
		})
		m.view.resetFor(m, wolf)
		for {
			world := &execWorld{World: &m.view, tick: arena.ExecTick{Log: []string{}}}
			wolf.machine.Begin(world, wolf.memory, gas)
			world.tick.Outcome = wolf.machine.Run()
			wolf.memory = wolf.machine.Memory()
			world.tick.File = wolf.machine.Place().File
			world.tick.Gas = wolf.machine.GasUsed()
			if !yield(world.tick) || world.tick.Fault != "" {
				return
			}
		}
	}
}

// An execWorld keeps the log for the caller, since there is no match to record it.
type execWorld struct {
	vm.World
	tick  arena.ExecTick
	bytes int
}

func (w *execWorld) Log(_ int, value vm.Value) {
	if len(w.tick.Log) == maxExecLines || w.bytes >= maxExecBytes {
		w.tick.Dropped++
		return
	}
	text := wording.Clip(value.Text(maxExecBytes), maxExecBytes)
	w.tick.Log = append(w.tick.Log, text)
	w.bytes += len(text)
}
