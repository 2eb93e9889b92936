package debug

import (
	"context"
	"errors"
	"iter"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting"
)

// ErrNoTurns is the error for a bot that was never called.
var ErrNoTurns = errors.New("it never had a turn")

// A Stepper holds a bot paused, and answers requests to move it.
type Stepper struct {
	play Play
	// progress hears often that the bot is running.
	progress func(tick int)

	*tracer
	proceed func() (struct{}, bool)
	halt    func()
	// wanted picks the step at which the run pauses.
	wanted func(*step) bool
	// over says that the run has passed its last turn, and failure why it broke off.
	over    bool
	failure error

	reason         Reason
	conditionError string
}

// NewStepper returns a stepper that has yet to start its bot.
func NewStepper(play Play, progress func(tick int)) *Stepper {
	return &Stepper{play: play, progress: progress}
}

// Close ends the paused run.
func (s *Stepper) Close() {
	if s.tracer != nil {
		s.halt()
		s.tracer = nil
	}
}

// Do carries out a request.
func (s *Stepper) Do(request Request) (State, error) {
	s.failure = nil
	s.seek(request.From)
	s.reason, s.conditionError = Arrived, ""
	if s.failure == nil {
		s.move(request)
	}
	if err := s.failure; err != nil {
		s.Close()
		return State{}, err
	}
	state := s.describe(request.View)
	state.Reason, state.ConditionError = s.reason, s.conditionError
	return state, nil
}

func (s *Stepper) move(request Request) {
	at, interrupts := s.step.at, s.interrupter(request.Stops)
	within := func(calls map[*activation]bool) {
		s.advance(func(next *step) bool {
			return interrupts(next) || next.ended != nil || next.at.Tick != at.Tick ||
				calls[next.call] && !next.isError()
		})
	}
	switch request.Move {
	case Stay:
	case ToError:
		if ends := func(next *step) bool {
			return next.isError() && !next.caught || next.ended != nil
		}; !ends(&s.step) {
			s.advance(ends)
		}
	case StepIn:
		s.advance(func(next *step) bool { return interrupts(next) || !next.isError() })
	case StepOver:
		within(s.underWay(0))
	case StepOut:
		within(s.underWay(1))
	case StepBack:
		s.stepBack()
	case Run:
		s.advance(interrupts)
	case RunFromHere:
		if !interrupts(&s.step) {
			s.advance(interrupts)
		}
	case RunBack:
		s.runBack(interrupts)
	case NextTurn:
		s.seek(Position{Tick: at.Tick + 1})
	case PreviousTurn:
		s.seek(Position{Tick: s.previousTick()})
	}
}

// restart readies a run that heeds the steps from a tick on.
func (s *Stepper) restart(from int) {
	s.Close()
	ctx, cancel := context.WithCancel(context.Background())
	t := newTracer()
	proceed, stop := iter.Pull(func(pause func(struct{}) bool) {
		t.reached = func() bool { return !s.wanted(&t.step) || pause(struct{}{}) }
		t.finished = func() {
			s.over = true
			pause(struct{}{})
		}
		if err := s.play(ctx, t); ctx.Err() == nil {
			s.failure = err
		}
	})
	t.from, t.began = from, s.progress
	s.tracer = t
	s.proceed = proceed
	s.over = false
	s.halt = func() {
		cancel()
		stop()
	}
}

// advance runs on to a wanted step, or else stays at the end of the last turn.
func (s *Stepper) advance(wanted func(*step) bool) {
	s.wanted = wanted
	if !s.over && s.failure == nil {
		s.proceed()
	}
	if s.over {
		s.reason = AtEnd
	}
}

func (s *Stepper) seek(to Position) {
	arrived := func(next *step) bool { return next.at.compare(to) >= 0 || next.at.Tick == to.Tick && next.ended != nil }
	switch {
	case s.tracer == nil || s.step.at.compare(to) > 0:
		s.restart(to.Tick)
	case arrived(&s.step):
		return
	case !s.over:
		s.from = to.Tick
	}
	s.advance(arrived)
	switch {
	case !s.over || s.failure != nil:
	case len(s.turns) == 0:
		s.failure = ErrNoTurns
	case s.step.at.Tick != s.tick() || s.step.ended == nil: // the last turn went by unheeded
		last := s.tick()
		s.Close()
		s.seek(Position{last, LastStep})
	}
}

// previousTick is that of the turn before this one, or of this one if it is the first.
func (s *Stepper) previousTick() int { return s.turns[max(len(s.turns)-2, 0)] }

func (s *Stepper) stepBack() {
	at := s.step.at
	switch {
	case at.Step == 0 && len(s.turns) == 1:
		s.reason = AtStart
	case at.Step == 0:
		s.seek(Position{s.previousTick(), LastStep})
	default:
		calls, to := s.underWay(0), at.Step-1
		for s.step.ended == nil && to > 0 && !calls[s.calls[to]] {
			to--
		}
		s.seek(Position{at.Tick, to})
	}
}

func (s *Stepper) runBack(interrupts func(*step) bool) {
	from := s.step.at
	last := Position{}
	reason := AtStart
	conditionError := ""
	s.restart(0)
	s.advance(func(next *step) bool {
		if next.at.compare(from) >= 0 {
			return true
		}
		s.reason = Arrived
		if interrupts(next) {
			last = next.at
			reason = s.reason
			conditionError = s.conditionError
		}
		return false
	})
	s.seek(last)
	s.reason, s.conditionError = reason, conditionError
}

// interrupter returns the test for a step at which any move must stop.
func (s *Stepper) interrupter(stops Stops) func(*step) bool {
	conditions := map[*lua.FunctionProto]map[int][]string{}
	return func(next *step) bool {
		switch {
		case next.isError():
			return next.caught && stops.Caught || !next.caught && stops.Errors
		case next.ended != nil: // an error with no step of its own, such as a result that is no order
			return stops.Errors && next.ended.Error.Message != "" && !next.afterError
		}
		proto := next.call.proto
		if conditions[proto] == nil {
			conditions[proto] = map[int][]string{}
			for _, b := range stops.Breakpoints {
				if b.File == proto.SourceName {
					line := landing(proto, next.call.stops, b.Line)
					conditions[proto][line] = append(conditions[proto][line], b.Condition)
				}
			}
		}
		return slices.ContainsFunc(conditions[proto][next.place.Line], s.holds)
	}
}

func (s *Stepper) holds(condition string) (holds bool) {
	holds = condition == ""
	if !holds {
		s.progress(s.step.at.Tick)
		err := s.step.sandbox.Probe(condition, s.scope(0).joined(), func(results []scripting.Value) {
			holds = len(results) > 0 && results[0].IsTrue()
		})
		if err != nil {
			s.reason = AtBadCondition
			s.conditionError = err.Error()
			return true
		}
	}
	if holds {
		s.reason = AtBreakpoint
	}
	return holds
}
