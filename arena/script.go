package arena

import (
	"errors"
	"fmt"

	"grimoire/scripting"
	"grimoire/scripting/source"
)

// A Script is one seat's Lua, as a game's Player needs it.
type Script struct {
	Seat int
	Bot  *Bot
	// Observer, unless nil, sees all the Lua that the seat runs.
	Observer scripting.Observer

	run        *Run
	player     Player
	memory     *scripting.Memory
	sandboxes  []*scripting.Sandbox
	log, marks allowance
	orderBytes int
	retired    bool
}

// Retire marks a Player's error as one after which asking again is pointless.
func Retire(err error) error { return retirement{err} }

type retirement struct{ error }

func (r retirement) Unwrap() error { return r.error }

// NewSandbox returns a sandbox that reads the bot's files, and whose print,
// draw, math.random and memory belong to the seat.
func (s *Script) NewSandbox() *scripting.Sandbox {
	setup := s.run.Setup
	sandbox := scripting.New(scripting.Config{
		Read:   s.Bot.Read,
		Seed:   [2]uint64{uint64(setup.Seed), uint64(s.Seat)<<32 | uint64(len(s.sandboxes))},
		Budget: setup.Settings[LuaBudget.Name], Memory: s.memory, Observer: s.Observer,
		Print: func(text string, at source.Place) {
			s.log.emit(s.run.recorder, Event{Type: Printed, Seat: s.Seat, Place: at}, func(int) string { return text })
		},
	})
	s.addDraw(sandbox)
	s.sandboxes = append(s.sandboxes, sandbox)
	return sandbox
}

// Scripts are the Lua bots of a match. They belong in a worker process, since
// only a process can be stopped should a bot slip past the sandbox's limits.
type Scripts []*Script

// NewScripts prepares the bots of a run. Each is loaded at its first turn.
func NewScripts(run *Run) Scripts {
	scripts := make(Scripts, len(run.Setup.Bots))
	for seat := range scripts {
		scripts[seat] = &Script{
			Seat: seat, Bot: &run.Setup.Bots[seat], run: run, memory: scripting.NewMemory(0),
			log:   newLogAllowance(),
			marks: allowance{what: "marks", perTick: MaxMarksPerTick, bytesLeft: MaxMarkBytes},
		}
	}
	return scripts
}

// Turn calls a seat's bot. If that fails, it records why, and the seat does nothing.
func (scripts Scripts) Turn(_, seat int) Order {
	s := scripts[seat]
	if s.retired {
		return ""
	}
	if s.player == nil {
		s.player = s.run.Match.Player(s)
	}
	s.log.thisTick, s.marks.thisTick = 0, 0
	order, err := s.player.Turn()
	if err == nil && s.orderBytes+len(order) > MaxOrderBytes {
		err = Retire(fmt.Errorf("its orders pass the limit of %d MiB a match", MaxOrderBytes>>20))
	}
	if err != nil && (s.memory.Exhausted() || s.blownBudgets() >= MaxBlownBudgets) {
		err = Retire(err)
	}
	if err != nil {
		s.Fail(err)
		return ""
	}
	s.orderBytes += len(order)
	return order
}

// MaxBlownBudgets is how often a bot may run out of instructions before it is no longer called.
const MaxBlownBudgets = 10

func (s *Script) blownBudgets() (count int) {
	for _, sandbox := range s.sandboxes {
		count += sandbox.BlownBudgets()
	}
	return count
}

// Fail records a failed call.
func (s *Script) Fail(err error) {
	_, s.retired = errors.AsType[retirement](err)
	failure := source.AsDiagnostic(s.Bot.Entry, err)
	text := source.Clip(failure.Message, 1000)
	if s.retired {
		text += "; the bot is not called again"
	}
	s.run.recorder.Emit(Event{Type: Failed, Seat: s.Seat, Text: text, Place: failure.Place})
	if s.retired {
		s.Close()
	}
}

// Retired reports whether the bot is no longer called.
func (s *Script) Retired() bool { return s.retired }

// Close frees the bot's memory, and retires it.
func (s *Script) Close() {
	for _, sandbox := range s.sandboxes {
		sandbox.Close()
	}
	s.player, s.sandboxes, s.retired = nil, nil, true
}

// Close closes every script.
func (scripts Scripts) Close() {
	for _, s := range scripts {
		s.Close()
	}
}
