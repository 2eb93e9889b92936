package ritual

import (
	"errors"
	"io/fs"
	"slices"

	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/assets/source"
	"grimoire/vm"
)

type programFile struct {
	bot  *botcode.Bot
	name string
}

// machine returns the machine for a file that one of a seat's orders names.
func (m *match) machine(seat int, file string) (*vm.Machine, error) {
	return m.machineOf(m.setup.BotAt(seat, m.tick), file)
}

// machineOf assembles each of a bot's programs once.
func (m *match) machineOf(bot *botcode.Bot, file string) (*vm.Machine, error) {
	key := programFile{bot, file}
	if machine, found := m.machines[key]; found {
		return machine, nil
	}
	program, err := bot.Program(file)
	if err != nil {
		return nil, err
	}
	m.machines[key] = vm.NewMachine(program)
	return m.machines[key], nil
}

// takeNewPrograms gives the minions of each seat that goes to another bot in this tick that bot's programs.
func (m *match) takeNewPrograms() {
	for seat, summoner := range m.summoners {
		if m.setup.IsReplacedAt(seat, m.tick) {
			for _, minion := range slices.Clone(summoner.minions) {
				m.takeNewProgram(minion)
			}
		}
	}
}

// takeNewProgram leaves a minion its old program if the new bot has none of that name.
func (m *match) takeNewProgram(e *entity) {
	if e.machine == nil {
		return
	}
	file := e.machine.Program().File
	machine, err := m.machine(e.seat, file)
	switch {
	case err == nil:
		e.memory.R0 = m.repacked(e, machine.Program())
		e.machine = machine
	case !errors.Is(err, fs.ErrNotExist):
		failure := source.AsDiagnostic(file, err)
		m.fault(e, failure.Message, failure.Place)
	}
}

// layoutOf is nil unless there is a machine, and it runs a minion in Lua.
func layoutOf(machine *vm.Machine) *vm.Layout {
	if machine == nil || machine.Program().Compiled == nil {
		return nil
	}
	return &machine.Program().Compiled.Memory
}

// repacked is a minion's r0 for another version of its program, which keeps those fields of its memory that it can.
func (m *match) repacked(e *entity, program *vm.Program) vm.Value {
	old := e.machine.Program().Compiled
	if old == nil {
		return e.memory.R0
	}
	r0, _ := program.Compiled.Memory.Pack(old.Memory.Unpack(e.memory.R0), m.terrain.Width, m.terrain.Height)
	return r0
}

// fault removes a minion whose program has failed.
func (m *match) fault(e *entity, reason string, place source.Place) {
	m.recorder.Emit(event.Event{Type: event.Faulted, Seat: e.seat, Entity: e.id, At: e.at, Text: reason, Place: place})
	m.remove(e, "vanished after a fault")
}
