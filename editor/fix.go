package editor

import (
	"runtime"
	"slices"

	"grimoire/assets/source"
	"grimoire/editor/buffer"
)

// FixKey is how the key that applies a fix is written.
func FixKey() string {
	if runtime.GOOS == "darwin" {
		return "⌘."
	}
	return "Ctrl+."
}

// fixable lists the problems that have a fix, in the order of the text.
func (c *checker) fixable() []problem {
	c.checkNow()
	found := slices.DeleteFunc(slices.Clone(c.problems), func(p problem) bool { return p.Fix == "" })
	slices.SortFunc(found, func(a, b problem) int { return a.at.Start.Compare(b.at.Start) })
	return found
}

// fixAtCaret applies the fix that is nearest the caret in its line. If the line has none, it shows the next.
func (e *Editor) fixAtCaret() {
	caret, all := e.document.Caret(), e.checker.fixable()
	if len(all) == 0 {
		return
	}
	distance := func(p problem) int { return max(p.at.Start.Offset-caret.Offset, caret.Offset-p.at.End.Offset, 0) }
	inLine := slices.DeleteFunc(slices.Clone(all), func(p problem) bool { return p.at.Start.Line != caret.Line })
	if len(inLine) > 0 {
		e.applyFix(slices.MinFunc(inLine, func(a, b problem) int { return distance(a) - distance(b) }))
		return
	}
	next := all[max(slices.IndexFunc(all, func(p problem) bool { return caret.Before(p.at.Start) }), 0)].at.Start
	e.jump(buffer.Range{Start: next, End: next})
	e.tooltip.showAtCaret()
}

// Fix applies the fix of one of the Problems, unless the text has changed so that it is no longer there.
func (e *Editor) Fix(wanted source.Diagnostic) {
	for _, p := range e.checker.fixable() {
		if p.Line == wanted.Line && p.Column == wanted.Column && p.Fix == wanted.Fix {
			e.applyFix(p)
			return
		}
	}
}

func (e *Editor) applyFix(p problem) {
	e.command(func() {
		e.document.Group(buffer.Alone, func() {
			e.document.MoveTo(p.at.End)
			e.document.Replace(p.at, p.Fix)
		})
	})
	e.CheckNow() // so that the underline goes with the mistake
}
