package debug

import (
	"slices"

	"grimoire/scripting"
)

// A search is the stops of one request.
type search struct {
	Stops
	// conditions has those of the breakpoints on each line. last is the code that was asked about last.
	conditions map[*code]map[int][]string
	last       *code
	lines      map[int][]string
	// keepsUntil is the tracer's spent from which a run keeps no steps, and takes down only those that may stop it.
	keepsUntil int
}

func (s *search) conditionsAt(c *code, line int) []string {
	if c != s.last {
		if s.conditions[c] == nil {
			s.conditions[c] = s.linesOf(c)
		}
		s.last, s.lines = c, s.conditions[c]
	}
	return s.lines[line]
}

func (s *search) linesOf(c *code) map[int][]string {
	lines := map[int][]string{}
	for _, b := range s.Breakpoints {
		if b.File == c.proto.SourceName {
			line := landing(c.proto, c.stops, b.Line)
			lines[line] = append(lines[line], b.Condition)
		}
	}
	return lines
}

// interrupts reports whether any move must stop at a step.
func (s *Stepper) interrupts(next *step) bool {
	switch stops := s.stops; {
	case next.isError():
		return next.caught && stops.Caught || !next.caught && stops.Errors
	case next.ended != nil: // an error with no step of its own, such as a result that is no order
		return stops.Errors && next.ended.Error.Message != "" && !next.afterError
	default:
		return slices.ContainsFunc(stops.conditionsAt(next.frame.call.code, int(next.line)), s.holds)
	}
}

func (s *Stepper) holds(condition string) (holds bool) {
	holds = condition == ""
	if !holds {
		s.progress(s.step.at.Tick)
		var err error
		s.look(func() {
			err = s.step.sandbox.Probe(condition, s.step.scope(0).joined(), func(results []scripting.Value) {
				holds = len(results) > 0 && results[0].IsTrue()
			})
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

// run goes on to a stop. Keeping steps makes it several times slower. So once that has cost as much as a
// new run would, it keeps none, and a new run brings back those before the stop.
func (s *Stepper) run(findsOnly bool) {
	const slowdown = 8 // of a turn whose steps are kept, over one at full speed
	if !findsOnly {
		s.stops.keepsUntil = s.spent + runUp + s.spent/slowdown
	}
	s.search = s.stops
	s.advance(s.interrupts)
	s.search = nil
	if s.searches && s.failure == nil && !findsOnly {
		s.returnTo(s.step.at, s.reason, s.conditionError)
	}
}

func (s *Stepper) returnTo(stop Position, reason Reason, conditionError string) {
	s.seek(stop)
	s.reason, s.conditionError = reason, conditionError
}

func (s *Stepper) runBack() {
	// A condition may need a new run, and then one run is best for all the rest.
	for run := s.tracer; s.tracer == run && s.cursor > s.steps.first; {
		s.goTo(s.cursor - 1)
		if s.interrupts(&s.step) || s.failure != nil {
			return
		}
	}
	if s.step.at == (Position{Tick: s.turns[0]}) {
		s.reason = AtStart
		return
	}
	s.searchBefore(s.step.at)
}

// searchBefore goes to the last stop before a position, by running the bot up to there.
func (s *Stepper) searchBefore(from Position) {
	last := Position{}
	reason := AtStart
	conditionError := ""
	s.restart(0)
	s.search = s.stops
	s.advance(func(next *step) bool {
		if next.at.compare(from) >= 0 {
			return true
		}
		s.reason = Arrived
		if s.interrupts(next) {
			last = next.at
			reason = s.reason
			conditionError = s.conditionError
		}
		return false
	})
	s.returnTo(last, reason, conditionError)
}
