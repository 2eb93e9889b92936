package debug

import (
	"context"
	"errors"
	"iter"
	"sort"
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
	// isExtended says that the match has grown since the run last moved.
	isExtended bool

	stops          *search
	reason         Reason
	conditionError string
	// looks counts this request's looks at earlier steps.
	looks int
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

// Extend says that an unfinished match has more ticks now, so that a run which has reached its end may go on.
func (s *Stepper) Extend() { s.isExtended = true }

// Do carries out a request.
func (s *Stepper) Do(request Request) (State, error) {
	s.failure = nil
	s.looks = 0
	s.seek(request.From)
	s.reason, s.conditionError = Arrived, ""
	if s.failure == nil {
		s.move(request)
	}
	var state State
	if s.failure == nil {
		s.look(func() { state = s.step.describe(request.View) })
	}
	if err := s.failure; err != nil {
		s.Close()
		return State{}, err
	}
	state.Reason, state.ConditionError = s.reason, s.conditionError
	return state, nil
}

func (s *Stepper) move(request Request) {
	at, interrupts := s.step.at, s.interrupts
	s.stops = &search{Stops: request.Stops, conditions: map[*code]map[int][]string{}}
	within := func(calls map[int]bool) {
		s.advance(func(next *step) bool {
			return interrupts(next) || next.ended != nil || next.at.Tick != at.Tick ||
				!next.isError() && calls[next.frame.call.number]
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
		within(s.step.underWay(0))
	case StepOut:
		within(s.step.underWay(1))
	case StepBack:
		s.stepBack()
	case Run:
		s.run(request.FindsOnly)
	case RunFromHere:
		if !interrupts(&s.step) {
			s.run(request.FindsOnly)
		}
	case RunBack:
		s.runBack()
	case NextTurn:
		s.seek(Position{Tick: at.Tick + 1})
	case PreviousTurn:
		s.seek(Position{Tick: s.tickBefore(at.Tick)})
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

// advance goes on to a wanted step, or else stays at the end of the last turn.
func (s *Stepper) advance(wanted func(*step) bool) {
	for s.hasGoneBack() && s.failure == nil {
		s.goTo(s.cursor + 1)
		if wanted(&s.step) {
			return
		}
	}
	s.wanted = wanted
	s.over = s.over && !s.isExtended
	s.isExtended = false
	if !s.over && s.failure == nil {
		s.proceed()
	}
	if s.over {
		s.reason = AtEnd
	}
}

// mostLooks is about as many looks at earlier steps as take longer than a new run, in which a look is free.
const mostLooks = 500

// look calls a function, perhaps twice, and the last time while the values are those of the step at the cursor.
func (s *Stepper) look(see func()) {
	if s.hasGoneBack() {
		s.looks++
		if s.looks <= mostLooks && s.history.Look(s.cursor, s.step.at.Tick == s.tick() && !s.over, see) {
			return
		}
		at := s.step.at
		s.Close()
		s.seek(at)
	}
	if s.failure == nil {
		see()
	}
}

func (s *step) hasReached(to Position) bool {
	return s.at.compare(to) >= 0 || s.at.Tick == to.Tick && s.ended != nil
}

func (s *Stepper) seek(to Position) {
	switch {
	case s.tracer == nil || s.hasForgotten(to):
		s.restart(to.Tick)
	case s.steps.end > 0:
		kept := s.steps.end - s.steps.first
		s.goTo(s.steps.first + sort.Search(kept-1, func(i int) bool {
			return s.steps.at(s.steps.first + i).hasReached(to)
		}))
		if s.step.hasReached(to) {
			return
		}
	}
	s.from = to.Tick
	s.advance(func(next *step) bool { return next.hasReached(to) })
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

// hasForgotten reports whether the first step at or after a position may lie before those that are kept.
func (s *Stepper) hasForgotten(to Position) bool {
	if s.steps.end == 0 {
		return true
	}
	first := s.steps.at(s.steps.first).at
	if first.Step > 0 {
		return to.compare(first) < 0
	}
	before := s.tickBefore(first.Tick)
	return before < first.Tick && to.Tick <= before
}

// tickBefore is that of the turn before another, or of that one if it is the first.
func (s *Stepper) tickBefore(tick int) int { return s.turns[max(sort.SearchInts(s.turns, tick)-1, 0)] }

func (s *Stepper) stepBack() {
	switch at := s.step.at; {
	case at.Step > 0:
		s.seek(Position{at.Tick, int(s.step.previous)})
	case at.Tick == s.turns[0]:
		s.reason = AtStart
	default:
		s.seek(Position{s.tickBefore(at.Tick), LastStep})
	}
}
