// Package debug steps and profiles one bot's Lua. Start from [Stepper] and [Measure].
//
// A stepper keeps the latest steps of its run, with their frames, and a scripting.History of their values.
// Going backward is looking at those. A bot does the same thing on every run, so
// whatever they cannot show is found by running again from the start.
//
// Everything here but Stepper and Play is plain data, which a worker sends to the window.
package debug

import (
	"cmp"
	"context"
	"math"

	"grimoire/assets/source"
	"grimoire/scripting"
)

// A Play runs a bot through all its turns, the same way each time, until the context ends.
type Play func(context.Context, Witness) error

// A Witness is told of everything that a bot does.
type Witness interface {
	scripting.Observer
	// BeginTurn is given a way to ask how far the match has got within the tick.
	BeginTurn(tick int, moment func() int)
	EndTurn(Outcome)
	// EndMatch comes while the bot's variables are still there. In an unfinished match, more turns may follow.
	EndMatch()
}

// An Outcome is how a turn ended.
type Outcome struct {
	Order string
	// Error has no message if the turn went well.
	Error source.Diagnostic
}

// A Position is a step of a turn. A step is a line about to run, an error just raised, or the turn's end.
type Position struct{ Tick, Step int }

// LastStep stands for the end of any turn.
const LastStep = math.MaxInt32

func (p Position) compare(other Position) int { return cmp.Or(p.Tick-other.Tick, p.Step-other.Step) }

// A Move is a way to leave a position.
type Move uint8

// The moves. Each starts by going to the request's position, or to the nearest after it.
const (
	Stay Move = iota
	// ToError goes to the error that ends the turn, or else to the turn's end.
	ToError
	StepIn
	StepOver
	StepOut
	// StepBack is StepOver in reverse.
	StepBack
	Run
	RunBack
	NextTurn
	PreviousTurn
	// RunFromHere is Run, but stays if it starts on a breakpoint.
	RunFromHere
)

// A Breakpoint stops before a line, or the next that has a statement, if its condition is empty or true.
type Breakpoint struct {
	source.Place
	Condition string
}

// Stops says what interrupts a move.
type Stops struct {
	Breakpoints []Breakpoint
	// Errors stops where one is raised that ends the turn, and Caught where one is that Lua will catch.
	Errors, Caught bool
}

// A Request is complete in itself, so any stepper of the same bot gives the same answer.
type Request struct {
	From  Position
	Move  Move
	Stops Stops
	View  View
	// FindsOnly is for a run of which only the tick and reason are wanted. It is quicker, but the next request is slow.
	FindsOnly bool
}

// A View says which values to list.
type View struct {
	// Call indexes the stack.
	Call    int
	Watches []string
	// Open gives, by Row.Path, how many entries of a table to list.
	Open map[string]int
}

// A Reason is why a move ended where it did.
type Reason uint8

// The reasons.
const (
	Arrived Reason = iota
	AtBreakpoint
	// AtBadCondition comes with State.ConditionError.
	AtBadCondition
	AtStart
	AtEnd
)

// State is what a bot looks like at a position.
type State struct {
	At             Position
	Reason         Reason
	ConditionError string
	// Moment is how far the match has got within the tick.
	Moment       int
	Used, Budget int

	// Raised has a message at an error, which Lua catches if Caught.
	Raised source.Diagnostic
	Caught bool
	// Ended is nil but at the turn's end.
	Ended *Outcome
	// Place is the line of the chosen call, or the last line run if the turn has ended.
	Place source.Place

	// Stack starts with the innermost call, and leaves out Deeper of the outermost.
	Stack  []Call
	Deeper int

	Watches, Locals, Upvalues, Globals []Row
}

// A Call is a function under way. Its Place has no file if its code came from loadstring.
type Call struct {
	Function string
	source.Place
	// TailCalls counts the callers that it took the place of.
	TailCalls int
}

// A Row is a variable, or an entry of the table in a row above it.
type Row struct {
	// Path names the row from one state to the next. Expression gives its value, if any can.
	Path, Expression string
	Name, Value      string
	Kind             Kind
	Depth            int
	// Entries counts those of a table, or those left out above a row of kind More.
	Entries int
	// Defined is where a function is written.
	Defined source.Place
}

// A Kind is a type of value, or a row that has none.
type Kind uint8

// The kinds.
const (
	Nil Kind = iota
	Boolean
	Number
	String
	Table
	Function
	Other
	// Failed is a watch whose value is its error.
	Failed
	// More ends a table that is listed only in part. It has the table's path.
	More
)
