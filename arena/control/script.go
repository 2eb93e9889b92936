package control

import (
	"slices"

	"grimoire/arena/event"
	"grimoire/assets/source"
	"grimoire/scripting"
)

// A Player is a game's side of a Script: it shows the Lua what its seat can see, and makes an order of the result.
type Player interface {
	// Turn returns the seat's order. An error costs the turn.
	Turn() (Order, error)
}

// A Script is the Controller that runs a bot's Lua.
type Script struct {
	Seat *Seat
	// Observer, unless nil, sees all the Lua that the seat runs.
	Observer scripting.Observer

	newPlayer func(*Script) Player
	player    Player
	only      event.ID
	memory    *scripting.Memory
	sandboxes []*scripting.Sandbox
	// paramProblem is found at the first call of param.
	paramProblem     error
	hasCheckedParams bool
}

// NewScript prepares a seat's Lua. It calls newPlayer at the first turn, whichever tick that is in.
func NewScript(seat *Seat, newPlayer func(*Script) Player) *Script {
	return &Script{Seat: seat, newPlayer: newPlayer, memory: scripting.NewMemory(0)}
}

// RunOnly is for a debugger. It leaves out the Lua of all of a crew but one entity, and records nothing.
func (s *Script) RunOnly(id event.ID) {
	s.only = id
	s.Seat.recorder = nil
}

// Only is the entity given to RunOnly, or 0 if all the Lua is to run.
func (s *Script) Only() event.ID { return s.only }

// NewSandbox returns a sandbox that reads the bot's files, and whose print,
// draw, math.random and memory belong to the seat.
func (s *Script) NewSandbox() *scripting.Sandbox {
	return s.NewSandboxFor(0, scripting.Config{Read: s.Seat.Bot.Read, Memory: s.memory})
}

// NewSandboxFor is NewSandbox for one entity of a crew, which has its own files, memory and random numbers.
// The config gives Read, Vet and Memory, and the seat fills in the rest.
func (s *Script) NewSandboxFor(id event.ID, config scripting.Config) *scripting.Sandbox {
	config.Seed = [2]uint64{uint64(s.Seat.match.Seed), uint64(s.Seat.Number)<<32 | uint64(id)}
	config.Edition = s.Seat.Bot.Edition
	config.Budget = s.Seat.match.LuaBudget
	config.Observer = s.Observer
	config.Print = func(text string, at source.Place) {
		s.Seat.say(&s.Seat.log, event.Event{Type: event.Printed, Entity: id, Place: at}, text)
	}
	sandbox := scripting.New(config)
	s.addDraw(sandbox, id)
	sandbox.SetStandIn(scripting.ParamFunction, s.param)
	s.sandboxes = append(s.sandboxes, sandbox)
	return sandbox
}

// Drop frees the sandbox of an entity that will not run again. A debugger may still want to look at it.
func (s *Script) Drop(sandbox *scripting.Sandbox) {
	if s.only == 0 {
		sandbox.Close()
		s.sandboxes = slices.DeleteFunc(s.sandboxes, func(other *scripting.Sandbox) bool { return other == sandbox })
	}
}

// Turn implements Controller.
func (s *Script) Turn(_, _ int) Order {
	order := s.Seat.ask(s.call)
	if s.Seat.retired {
		s.Close()
	}
	return order
}

func (s *Script) call() (Order, error) {
	if s.Seat.Bot.Idle {
		return "", nil
	}
	if s.player == nil {
		s.player = s.newPlayer(s)
	}
	order, err := s.player.Turn()
	if err != nil && (s.memory.Exhausted() || s.blownBudgets() >= MaxBlownBudgets) {
		err = Retire(err)
	}
	return order, err
}

// TurnUnrecorded is Turn, but returns the bot's events and does not record them. A hosted match does not wait
// for Lua: each bot runs on a copy, and what it says and orders counts in the tick by which it arrives.
func (s *Script) TurnUnrecorded(tick int) (Order, []event.Event) {
	seat, recorder := s.Seat, s.Seat.recorder
	defer func() { seat.recorder = recorder }()
	seat.recorder = event.NewRecorder(seat.Number+1, nil)
	seat.orderBytes = 0 // the limit is for a match that ends
	order := s.Turn(tick, seat.Number)
	return order, slices.Collect(seat.recorder.EndTick().Events())
}

// MaxBlownBudgets is how often a bot may run out of instructions before it is no longer called.
const MaxBlownBudgets = 10

func (s *Script) blownBudgets() (count int) {
	for _, sandbox := range s.sandboxes {
		count += sandbox.BlownBudgets()
	}
	return count
}

// Close frees the bot's memory, and retires it.
func (s *Script) Close() {
	for _, sandbox := range s.sandboxes {
		sandbox.Close()
	}
	s.player = nil
	s.sandboxes = nil
	s.Seat.retired = true
}
