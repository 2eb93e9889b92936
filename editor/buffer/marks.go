package buffer

import (
	"cmp"
	"slices"
	"strings"
)

// A Mark is a note on a line. It follows the line's text through edits, goes
// when that is deleted, and returns when the deletion is undone.
type Mark struct {
	Line int
	Note string
}

// An anchor is a mark with an identity, by which the undo history knows it.
type anchor Mark

// deleted is the line of an anchor whose text is gone.
const deleted = -1

type placement struct {
	anchor *anchor
	line   int
}

// Marks returns the marks in order, at most one a line.
func (b *Buffer) Marks() []Mark {
	var marks []Mark
	for _, a := range b.anchors {
		if a.Line != deleted {
			marks = append(marks, Mark(*a))
		}
	}
	slices.SortStableFunc(marks, func(x, y Mark) int { return cmp.Compare(x.Line, y.Line) })
	return slices.CompactFunc(marks, func(x, y Mark) bool { return x.Line == y.Line })
}

// SetMarks replaces the marks, ignoring those on lines that do not exist. It is not an undo step.
func (b *Buffer) SetMarks(marks []Mark) {
	notes := map[int]string{}
	for _, mark := range marks {
		notes[mark.Line] = mark.Note
	}
	b.anchors = slices.DeleteFunc(b.anchors, func(a *anchor) bool {
		_, kept := notes[a.Line]
		return !kept && a.Line != deleted
	})
	anchored := map[int]bool{}
	for _, a := range b.anchors {
		if a.Line != deleted {
			a.Note, anchored[a.Line] = notes[a.Line], true
		}
	}
	for line, note := range notes {
		if !anchored[line] && line >= 0 && line < len(b.lines) {
			b.anchors = append(b.anchors, &anchor{line, note})
		}
	}
}

// moveAnchors follows a change that left head before it and tail after it on
// their lines. It returns the placements that reverse what shifting cannot.
func (b *Buffer) moveAnchors(c Change, head, tail string, placed []placement) (displaced []placement) {
	for _, p := range placed {
		displaced = append(displaced, placement{p.anchor, p.anchor.Line})
	}
	first, last := c.Old.Start.Line, c.Old.End.Line
	for _, a := range b.anchors {
		if a.Line > last {
			a.Line += c.NewEnd.Line - last
		} else if a.Line >= first {
			if !slices.ContainsFunc(placed, func(p placement) bool { return p.anchor == a }) {
				displaced = append(displaced, placement{a, a.Line})
			}
			a.Line = survivor(a.Line, c, head, tail)
		}
	}
	for _, p := range placed {
		p.anchor.Line = p.line
	}
	return displaced
}

// survivor says where the text of a line that a change touched now is.
func survivor(line int, c Change, head, tail string) int {
	first, last := c.Old.Start.Line, c.Old.End.Line
	switch {
	case line == first && !isBlank(head):
		return first
	case line == last && !isBlank(tail):
		return c.NewEnd.Line
	case first == last:
		return first
	default:
		return deleted
	}
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
