package arena

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/scripting"
)

// A Script is one seat's Lua, as a game's Player needs it.
type Script struct {
	Seat int
	Bot  *botcode.Bot
	// Observer, unless nil, sees all the Lua that the seat runs.
	Observer scripting.Observer
	// Only, unless 0, is the one entity of a crew whose Lua is to run. Nothing that it says is recorded.
	Only event.ID

	run        *Run
	player     Player
	memory     *scripting.Memory
	sandboxes  []*scripting.Sandbox
	log, marks event.Allowance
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
	return s.NewSandboxFor(0, scripting.Config{Read: s.Bot.Read, Memory: s.memory})
}

// NewSandboxFor is NewSandbox for one entity of a crew, which has its own files, memory and random numbers.
// The config gives Read, Vet and Memory, and the seat fills in the rest.
func (s *Script) NewSandboxFor(id event.ID, config scripting.Config) *scripting.Sandbox {
	setup := s.run.Setup
	config.Seed = [2]uint64{uint64(setup.Seed), uint64(s.Seat)<<32 | uint64(id)}
	config.Budget = setup.Settings[LuaBudget.Name]
	config.Observer = s.Observer
	config.Print = func(text string, at source.Place) {
		s.say(&s.log, event.Event{Type: event.Printed, Entity: id, Place: at}, text)
	}
	sandbox := scripting.New(config)
	s.addDraw(sandbox)
	s.sandboxes = append(s.sandboxes, sandbox)
	return sandbox
}

func (s *Script) say(within *event.Allowance, e event.Event, text string) {
	e.Seat = s.Seat
	if s.Only == 0 {
		within.Emit(s.run.recorder, e, func(int) string { return text })
	}
}

// Drop frees the sandbox of an entity that will not run again. A debugger may still want to look at it.
func (s *Script) Drop(sandbox *scripting.Sandbox) {
	if s.Only == 0 {
		sandbox.Close()
		s.sandboxes = slices.DeleteFunc(s.sandboxes, func(other *scripting.Sandbox) bool { return other == sandbox })
	}
}

// Report records a failed call, of the bot or of one entity of its crew.
func (s *Script) Report(id event.ID, failure source.Diagnostic) {
	if s.Only == 0 {
		s.run.recorder.Emit(event.Event{
			Type: event.Failed, Seat: s.Seat, Entity: id, Text: wording.Clip(failure.Message, 1100),
			Place: failure.Place,
		})
	}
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
			log:   event.NewLogAllowance(),
			marks: event.NewMarkAllowance(),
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
	s.log.NextTick()
	s.marks.NextTick()
	order, err := s.player.Turn()
	if limit := cmp.Or(s.run.info.OrderBytes, event.MaxOrderBytes); err == nil && s.orderBytes+len(order) > limit {
		err = Retire(fmt.Errorf("its orders pass the limit of %d MiB a match", limit>>20))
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
	text := wording.Clip(failure.Message, 1000)
	if s.retired {
		text += "; the bot is not called again"
	}
	s.Report(0, source.Diagnostic{Place: failure.Place, Message: text})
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
	s.player = nil
	s.sandboxes = nil
	s.retired = true
}

// Close closes every script.
func (scripts Scripts) Close() {
	for _, s := range scripts {
		s.Close()
	}
}
