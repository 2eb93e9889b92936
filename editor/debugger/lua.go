package debugger

import (
	"context"
	"maps"
	"slices"

	"grimoire/arena"
	"grimoire/arena/trace"
	"grimoire/arena/worker"
	"grimoire/assets/source"
	"grimoire/editor"
	"grimoire/editor/ui"
	"grimoire/scripting/debug"
)

// LuaCode is a bot's files as the window shows them. Their names are those of arena.Bot.Files.
type LuaCode interface {
	// Editor is nil for a file that is not open.
	Editor(file string) *editor.Editor
	// Show opens a file, and puts the caret on a line.
	Show(source.Place)
	Breakpoints() []debug.Breakpoint
	// Caret is where the cursor is. Its file is empty unless one of the bot's files is in front.
	Caret() source.Place
	// Edited is an editor whose text is not what was played, or nil.
	Edited() *editor.Editor
}

// LuaChoices are the user's settings for debugging Lua, which are kept from one session to the next.
type LuaChoices struct {
	Watches []string
	// PassErrors runs past an error that ends a turn. StopOnCaught stops at those that Lua catches too.
	PassErrors, StopOnCaught bool
}

// LuaConfig joins a Lua session to the window.
type LuaConfig struct {
	Host
	Pool    *worker.Pool
	Code    LuaCode
	Choices *LuaChoices
	// Latest gives the record of the attached match as it is now.
	Latest func() *arena.Record
	// Moved is called whenever the session stands somewhere else. led says that the match's own controls took it there.
	Moved func(led bool)
	// Failed is told why the bot could not be run as far as was asked.
	Failed func(error)
}

// A Lua is a Session that steps one seat's bot. Its commands are carried out in a worker, in order.
type Lua struct {
	*panel
	config  LuaConfig
	name    string
	subject trace.Subject
	stepper *worker.Stepper
	// unfinished says that the last command was given a match that was still being computed.
	unfinished bool
	// isByHand reports whether a person played the seat in a tick.
	isByHand func(tick int) bool
	// state is nil until the first answer.
	state *debug.State
	view  debug.View

	// commands is the queue. Its first is being carried out.
	commands []luaCommand
	asking   ui.Task
	// reached is the tick that a long command has got to, or -1.
	reached int

	marked    editorMarks[profiledTurn]
	variables *variables
	stack     *ui.List
	profile   *profile
	showPage  func(index int)
}

type profiledTurn struct {
	profile *debug.Profile
	tick    int
}

type luaCommand struct {
	move debug.Move
	// from is nil for wherever the session stands by then.
	from   *debug.Position
	cursor source.Place
	led    bool
	// valuesOnly lists other values at the same place.
	valuesOnly bool
}

func (c luaCommand) isRun() bool {
	return c.move == debug.Run || c.move == debug.RunBack || c.move == debug.RunFromHere
}

// NewLua returns a session. Attach gives it a bot.
func NewLua(config LuaConfig) *Lua {
	s := &Lua{config: config, view: debug.View{Open: map[string]int{}}, reached: -1}
	s.variables = newVariables(s)
	s.stack = newStack(s)
	s.profile = newProfile(s)
	s.makePanel()
	return s
}

// Attach takes the session to a subject in a match. It stands nowhere until Seek.
func (s *Lua) Attach(name string, record *arena.Record, subject trace.Subject) {
	s.detach()
	s.name = name
	s.subject = subject
	s.stepper = s.config.Pool.Stepper(record, subject)
	s.isByHand = func(tick int) bool { return record.Setup.IsByHand(subject.Seat, tick) }
	s.profile.measure(record, subject)
}

// MeasureAgain brings the profile up to date with a match that was unfinished.
func (s *Lua) MeasureAgain() { s.profile.measure(s.config.Latest(), s.subject) }

func (s *Lua) detach() {
	s.abandon()
	s.profile.measuring.Cancel()
	if s.stepper != nil {
		go s.stepper.Close()
	}
}

// Close implements Session.
func (s *Lua) Close() {
	s.detach()
	s.marked.move(editorMarks[profiledTurn]{}, nil)
}

// State is where the session stands, or nil.
func (s *Lua) State() *debug.State { return s.state }

// Busy reports whether any command is under way.
func (s *Lua) Busy() bool { return len(s.commands) > 0 }

// Values implements Session.
func (s *Lua) Values() *ui.List { return s.variables.list }

// Moment implements Session.
func (s *Lua) Moment() (tick, offset int) { return s.state.At.Tick, s.state.Moment }

// Stale implements Session.
func (s *Lua) Stale() bool { return s.config.Code.Edited() != nil }

// Seek goes to a position, or with toError on to the error that ends its turn.
func (s *Lua) Seek(to debug.Position, toError bool) {
	command := luaCommand{from: &to}
	if toError {
		command.move = debug.ToError
	}
	s.ask(command)
}

// RunFrom goes to the first stop in a tick or after it.
func (s *Lua) RunFrom(tick int) {
	s.ask(luaCommand{move: debug.RunFromHere, from: &debug.Position{Tick: tick}})
}

// Follow goes to a position, and leaves the window as it is.
func (s *Lua) Follow(at debug.Position) { s.ask(luaCommand{from: &at, led: true}) }

// Step runs a line, and any calls that it makes.
func (s *Lua) Step() { s.move(debug.StepOver) }

// StepIn runs to the next line of any function.
func (s *Lua) StepIn() { s.move(debug.StepIn) }

// StepOut runs to the next line of a caller.
func (s *Lua) StepOut() { s.move(debug.StepOut) }

// StepBack undoes a Step.
func (s *Lua) StepBack() { s.move(debug.StepBack) }

// NextTick implements Session.
func (s *Lua) NextTick() { s.move(debug.NextTurn) }

// PreviousTick implements Session.
func (s *Lua) PreviousTick() { s.move(debug.PreviousTurn) }

// Run implements Session.
func (s *Lua) Run() { s.move(debug.Run) }

// RunBack implements Session.
func (s *Lua) RunBack() { s.move(debug.RunBack) }

// RunToCursor implements Session.
func (s *Lua) RunToCursor() {
	if !s.Stale() {
		s.ask(luaCommand{move: debug.Run, cursor: s.config.Code.Caret()})
	}
}

// move does nothing while the lines on show do not match those that ran.
func (s *Lua) move(move debug.Move) {
	if !s.Stale() {
		s.ask(luaCommand{move: move})
	}
}

// reloadValues asks again for the values, after a change to the view.
func (s *Lua) reloadValues() { s.ask(luaCommand{valuesOnly: true}) }

// Running implements Session.
func (s *Lua) Running() bool { return s.reached >= 0 }

// Interrupt implements Session.
func (s *Lua) Interrupt() {
	s.abandon()
	s.Refresh()
}

func (s *Lua) abandon() {
	s.asking.Cancel()
	s.commands, s.reached = nil, -1
}

func (s *Lua) ask(command luaCommand) {
	// A held key must not go on stepping long after it is let go.
	const mostWaiting = 8
	switch {
	case s.Busy() && s.commands[0].isRun() && (command.from != nil || s.Running() && !command.valuesOnly):
		s.abandon()
	case s.Busy() && command.from != nil:
		s.commands = s.commands[:1]
	case len(s.commands) > mostWaiting:
		return
	}
	s.commands = append(s.commands, command)
	if len(s.commands) == 1 {
		s.send()
	}
}

func (s *Lua) send() {
	command, choices, stepper := s.commands[0], s.config.Choices, s.stepper
	record := s.config.Latest() // first, since it may have more files for breakpoints
	stepper.Extend(record)
	s.unfinished = record.Unfinished
	request := debug.Request{
		Move: command.move,
		Stops: debug.Stops{
			Breakpoints: s.config.Code.Breakpoints(), Errors: !choices.PassErrors, Caught: choices.StopOnCaught,
		},
		View: debug.View{Watches: slices.Clone(choices.Watches), Open: maps.Clone(s.view.Open)},
	}
	if command.from != nil {
		request.From = *command.from
	} else if s.state != nil {
		request.From = s.state.At
	}
	if command.cursor.File != "" {
		request.Stops.Breakpoints = append(request.Stops.Breakpoints, debug.Breakpoint{Place: command.cursor})
	}
	if command.valuesOnly {
		request.View.Call = s.view.Call
	}
	ui.Start(&s.asking, func(ctx context.Context) (debug.State, error) {
		return stepper.Do(ctx, request, func(tick int) {
			ui.Deliver(ctx, func() {
				s.reached = tick
				s.Refresh()
			})
		})
	}, func(state debug.State, err error) {
		if err != nil {
			s.Interrupt()
			s.config.Failed(err)
			return
		}
		s.commands = s.commands[1:]
		s.reached = -1
		s.view.Call = request.View.Call
		if command.valuesOnly && s.state != nil {
			state.Reason, state.ConditionError = s.state.Reason, s.state.ConditionError
		}
		s.state = &state
		if s.Busy() {
			s.send()
		}
		s.arrive(command)
	})
}

func (s *Lua) arrive(command luaCommand) {
	s.variables.refresh()
	s.stack.Select(s.view.Call)
	s.profile.refresh()
	if !command.valuesOnly {
		s.config.Moved(command.led)
		if !command.led && s.state.Place.File != "" {
			s.config.Code.Show(s.state.Place)
		}
	}
	s.Refresh()
}

// Refresh implements Session.
func (s *Lua) Refresh() {
	edited, marks := s.config.Code.Edited(), editorMarks[profiledTurn]{}
	if state := s.state; state != nil && edited == nil {
		marks = editorMarks[profiledTurn]{
			editor: s.config.Code.Editor(state.Place.File), run: profiledTurn{s.profile.measured, state.At.Tick},
			step: state.At.Step, line: state.Place.Line,
			fault: state.Raised.Message != "" || state.Ended != nil && state.Ended.Error.Message != "",
		}
	}
	s.marked.move(marks, s.profile.lineCosts)
	s.refreshPanel(edited)
}

// ValueOf is what a variable or field on show holds, if the session has listed it.
func (s *Lua) ValueOf(expression string) (value string, found bool) {
	if s.state == nil {
		return "", false
	}
	for _, row := range slices.Concat(s.state.Locals, s.state.Upvalues, s.state.Globals) {
		if row.Expression == expression && row.Kind != debug.Function {
			return row.Value, true
		}
	}
	return "", false
}
