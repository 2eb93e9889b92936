package editor

import (
	"slices"
	"time"

	"grimoire/assets/source"
	"grimoire/editor/buffer"
	"grimoire/editor/language"
)

const checkDelay = 350 * time.Millisecond

// A problem is a diagnostic whose range follows the edits until the next check.
type problem struct {
	source.Diagnostic
	at buffer.Range
}

type checker struct {
	// problems has the warnings first, so that errors are drawn over them.
	problems []problem
	pause    delay
	// edition counts the changes of text and language; checked is the one last analysed.
	edition, checked int
	running          bool
}

func (c *checker) outdate() { c.edition++ }

func (c *checker) follow(change buffer.Change) {
	c.outdate()
	for i := range c.problems {
		c.problems[i].at = change.ShiftRange(c.problems[i].at)
	}
}

// Problems returns the errors and warnings of the last check.
func (e *Editor) Problems() source.Diagnostics { return e.document.Analysis().Problems }

// Dialect names the minion dialect found by the last check, or is empty for another language.
func (e *Editor) Dialect() string { return e.document.Analysis().Dialect }

// CheckNow brings Problems up to date without waiting for a pause in the typing.
func (e *Editor) CheckNow() {
	if e.checker.checked != e.checker.edition {
		e.adopt(e.document.Language().Analyse(e.Text()))
	}
}

// firstCheck reads a text of ordinary size at once, so that its first frame has
// all its colours. The second check reaches OnProblems, which is not yet set.
func (e *Editor) firstCheck(size int) {
	const ordinarySize = 64 << 10
	e.checker.outdate()
	if size <= ordinarySize {
		e.CheckNow()
	}
	e.checkSoon()
}

func (e *Editor) checkSoon() { e.clock.after(&e.checker.pause, checkDelay, e.startCheck) }

func (e *Editor) startCheck() {
	c := &e.checker
	if c.running {
		e.checkSoon()
		return
	}
	c.running = true
	edition, text, l := c.edition, e.Text(), e.document.Language()
	go func() {
		analysis := l.Analyse(text)
		e.clock.dispatch(func() {
			c.running = false
			if edition == c.edition && !e.clock.stopped {
				e.adopt(analysis)
			}
		})
	}()
}

func (e *Editor) adopt(analysis language.Analysis) {
	c := &e.checker
	e.document.Adopt(analysis)
	c.checked, c.problems = c.edition, nil
	for _, warnings := range []bool{true, false} {
		for _, d := range analysis.Problems {
			if d.Warning == warnings {
				c.problems = append(c.problems, problem{d, e.rangeOf(d)})
			}
		}
	}
	e.redraw()
	if e.OnProblems != nil {
		e.OnProblems(analysis.Problems)
	}
}

func (e *Editor) rangeOf(d source.Diagnostic) buffer.Range {
	start := e.document.Locate(d.Line, d.Column)
	switch {
	case d.Column == 0:
		return buffer.Range{Start: e.document.TextStart(start.Line), End: e.document.LineEnd(start.Line)}
	case d.Length == 0:
		return buffer.Range{Start: start, End: e.document.RunAt(start).End}
	default:
		return buffer.Range{Start: start, End: e.document.Locate(d.Line, d.Column+d.Length)}
	}
}

// problemsWhere returns the problems whose ranges pass a test, errors first.
func (e *Editor) problemsWhere(passes func(buffer.Range) bool) (found source.Diagnostics) {
	for _, p := range slices.Backward(e.checker.problems) {
		if passes(p.at) {
			found = append(found, p.Diagnostic)
		}
	}
	return found
}

// NextProblem goes to the next error or warning, round the end if need be, and explains it.
func (e *Editor) NextProblem() {
	e.CheckNow()
	var starts []buffer.Position
	for _, p := range e.checker.problems {
		starts = append(starts, p.at.Start)
	}
	if len(starts) == 0 {
		return
	}
	slices.SortFunc(starts, buffer.Position.Compare)
	next := starts[max(slices.IndexFunc(starts, e.document.Caret().Before), 0)]
	e.jump(buffer.Range{Start: next, End: next})
	e.ShowHelp()
}
