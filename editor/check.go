package editor

import (
	"context"
	"slices"
	"time"

	"grimoire/assets/source"
	"grimoire/editor/buffer"
	"grimoire/editor/language"
	"grimoire/editor/ui"
)

const checkDelay = 350 * time.Millisecond

// A problem is a diagnostic whose range follows the edits until the next check.
type problem struct {
	source.Diagnostic
	at buffer.Range
}

// A checker finds a document's problems, in the background whenever the typing pauses.
type checker struct {
	document  *language.Document
	onChecked func(source.Diagnostics)
	// problems has the warnings first, so that errors are drawn over them.
	problems []problem
	pause    ui.Timer
	task     ui.Task
	// edition counts the changes of text and language; checked is the one last analysed.
	edition, checked int
	stopped          bool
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
func (e *Editor) CheckNow() { e.checker.checkNow() }

func (c *checker) checkNow() {
	if c.checked != c.edition && !c.stopped {
		c.adopt(c.document.Language().Analyse(c.document.Text()))
	}
}

// Recheck checks the text again soon, since a file that it depends on has changed.
func (e *Editor) Recheck() {
	e.checker.outdate()
	e.checker.checkSoon()
}

// findSymbols brings the symbols up to date, without waiting for a compiler.
func (c *checker) findSymbols() {
	if c.checked != c.edition && !c.stopped && !c.document.Skim() {
		c.checkNow()
	}
}

// firstCheck reads a text of ordinary size at once, so that its first frame has all its colours.
// It checks again in any case, because the editor's owner has not yet set OnProblems.
func (c *checker) firstCheck(size int) {
	const ordinarySize = 64 << 10
	c.outdate()
	if size <= ordinarySize {
		c.findSymbols()
	}
	if c.checked == c.edition {
		c.checkSoon()
	} else if !c.stopped {
		c.start()
	}
}

func (c *checker) checkSoon() {
	if !c.stopped {
		c.pause.Restart(checkDelay, c.start)
	}
}

func (c *checker) stop() {
	c.stopped = true
	c.pause.Stop()
	c.task.Cancel()
}

func (c *checker) start() {
	if c.task.Busy() { // an analysis cannot be interrupted, so a second would only compete with it
		c.checkSoon()
		return
	}
	edition := c.edition
	text := c.document.Text()
	l := c.document.Language()
	analyse := func(context.Context) (language.Analysis, error) { return l.Analyse(text), nil }
	ui.Start(&c.task, analyse, func(analysis language.Analysis, _ error) {
		if edition == c.edition {
			c.adopt(analysis)
		}
	})
}

func (c *checker) adopt(analysis language.Analysis) {
	c.document.Adopt(analysis)
	c.checked = c.edition
	c.problems = nil
	for _, warnings := range []bool{true, false} {
		for _, d := range analysis.Underlined() {
			if d.Warning == warnings {
				c.problems = append(c.problems, problem{d, c.rangeOf(d)})
			}
		}
	}
	c.onChecked(analysis.Problems)
}

func (c *checker) rangeOf(d source.Diagnostic) buffer.Range {
	start := c.document.Locate(d.Line, d.Column)
	switch {
	case d.Column == 0:
		return buffer.Range{Start: c.document.TextStart(start.Line), End: c.document.LineEnd(start.Line)}
	case d.Length == 0:
		return buffer.Range{Start: start, End: c.document.RunAt(start).End}
	default:
		return buffer.Range{Start: start, End: c.document.Locate(d.Line, d.Column+d.Length)}
	}
}

// problemsWhere returns the problems whose ranges pass a test, errors first.
func (c *checker) problemsWhere(passes func(buffer.Range) bool) (found source.Diagnostics) {
	for _, p := range slices.Backward(c.problems) {
		if passes(p.at) {
			found = append(found, p.Diagnostic)
		}
	}
	return found
}

// nextProblem goes to the next error or warning, round the end if need be, and explains it.
func (e *Editor) nextProblem() {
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
	e.tooltip.showAtCaret()
}
