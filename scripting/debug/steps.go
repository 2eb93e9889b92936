package debug

import (
	"slices"

	"grimoire/assets/source"
	"grimoire/scripting"
)

// A step is what a bot is about to do. Millions are kept, so it is small.
type step struct {
	at Position
	// frame is none at a turn's end.
	frame frame
	// line is 0 at an error, and at a turn's end.
	line, used, moment int32
	// previous is the step of this turn that StepBack goes to.
	previous int32
	*setting
}

// A setting is the part of a step that most share with the one before.
type setting struct {
	sandbox *scripting.Sandbox
	surroundings

	// The rest is for a step with no line.
	stoppedAt source.Place
	raised    source.Diagnostic
	caught    bool
	ended     *Outcome
	// afterError says that the step before was the error that ended the turn.
	afterError bool
}

func (s *step) isError() bool { return s.raised.Message != "" }

func (s *step) place() source.Place {
	if s.line == 0 {
		return s.stoppedAt
	}
	return source.Place{File: s.frame.call.proto.SourceName, Line: int(s.line)}
}

// underWay returns the numbers of the calls on the stack, but for the innermost few.
func (s *step) underWay(skipped int) map[int]bool {
	calls := map[int]bool{}
	for f := range s.frame.outward() {
		skipped--
		if skipped < 0 {
			calls[f.call.number] = true
		}
	}
	return calls
}

// A stepLog holds the latest steps of a run. Each has the index of its mark in the history.
type stepLog struct {
	// first is the index of the earliest, and end one past the latest.
	first, end int
	pages      []*[pageSteps]step
}

const pageSteps = 512

func (l *stepLog) at(index int) *step {
	return &l.pages[index/pageSteps-l.first/pageSteps][index%pageSteps]
}

func (l *stepLog) add(next step) {
	if l.end%pageSteps == 0 {
		l.pages = append(l.pages, new([pageSteps]step))
	}
	*l.at(l.end) = next
	l.end++
}

func (l *stepLog) forgetBefore(index int) {
	if index > l.first {
		l.pages = slices.Delete(l.pages, 0, index/pageSteps-l.first/pageSteps)
		l.first = index
	}
}
