// Package buffer is text being edited: lines, a selection, grouped undo, marks
// that follow their lines, and search. It knows no language and no screen.
package buffer

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A Buffer holds valid UTF-8 with "\n" line ends. It always has at least one line.
type Buffer struct {
	lines, saved []string
	selection    Selection
	history      history
	anchors      []*anchor
	watchers     []func(Change)
	version      int
}

// New returns an unmodified buffer with the caret at the start.
func New(text string) *Buffer {
	b := &Buffer{lines: split(text)}
	b.MarkSaved()
	return b
}

func split(text string) []string { return strings.Split(strings.ToValidUTF8(text, "\uFFFD"), "\n") }

// Text returns the whole text.
func (b *Buffer) Text() string { return strings.Join(b.lines, "\n") }

// Holds reports whether Text would equal a text, without building it.
func (b *Buffer) Holds(text string) bool {
	line := 0
	for other := range strings.SplitSeq(text, "\n") {
		if line == len(b.lines) || b.lines[line] != other {
			return false
		}
		line++
	}
	return line == len(b.lines)
}

// LineCount is one more than the number of line ends.
func (b *Buffer) LineCount() int { return len(b.lines) }

// Line returns a line without its end.
func (b *Buffer) Line(line int) string { return b.lines[line] }

// LineEnd is the position after a line's last character.
func (b *Buffer) LineEnd(line int) Position { return Position{line, len(b.lines[line])} }

// End is the position after all text.
func (b *Buffer) End() Position { return b.LineEnd(len(b.lines) - 1) }

// WholeLines is the range of the lines from first to last, with the last one's end if it has one.
func (b *Buffer) WholeLines(first, last int) Range {
	return Range{Position{first, 0}, b.Clamp(Position{last + 1, 0})}
}

// Slice returns the text in a range.
func (b *Buffer) Slice(r Range) string {
	lines := slices.Clone(b.lines[r.Start.Line : r.End.Line+1])
	lines[len(lines)-1] = lines[len(lines)-1][:r.End.Offset]
	lines[0] = lines[0][r.Start.Offset:]
	return strings.Join(lines, "\n")
}

// Clamp returns the nearest position that exists.
func (b *Buffer) Clamp(p Position) Position {
	switch {
	case p.Line < 0:
		return Position{}
	case p.Line >= len(b.lines):
		return b.End()
	}
	line := b.lines[p.Line]
	p.Offset = min(max(p.Offset, 0), len(line))
	for p.Offset < len(line) && !utf8.RuneStart(line[p.Offset]) {
		p.Offset--
	}
	return p
}

// Locate finds the position nearest to a line and column, which count from 1 as in messages.
func (b *Buffer) Locate(line, column int) Position {
	line = min(max(line, 1), len(b.lines)) - 1
	for offset := range b.lines[line] {
		column--
		if column <= 0 {
			return Position{line, offset}
		}
	}
	return b.LineEnd(line)
}

// Place is the inverse of Locate.
func (b *Buffer) Place(p Position) (line, column int) {
	return p.Line + 1, utf8.RuneCountInString(b.lines[p.Line][:p.Offset]) + 1
}

// Selection returns the selection, which is empty if there is only a caret.
func (b *Buffer) Selection() Selection { return b.selection }

// Selected is the range of the selection.
func (b *Buffer) Selected() Range { return b.selection.Range() }

// Caret is the end of the selection that moves.
func (b *Buffer) Caret() Position { return b.selection.Caret }

// Select sets the selection, as nearly as the text allows.
func (b *Buffer) Select(origin, caret Position) {
	b.selection = Selection{b.Clamp(origin), b.Clamp(caret)}
}

// MoveTo sets the caret and selects nothing.
func (b *Buffer) MoveTo(p Position) { b.Select(p, p) }

// Version grows with every change, undoing included.
func (b *Buffer) Version() int { return b.version }

// Watch has a function called after every change.
func (b *Buffer) Watch(watcher func(Change)) { b.watchers = append(b.watchers, watcher) }

// Modified reports whether the text differs from the one last saved.
func (b *Buffer) Modified() bool { return !slices.Equal(b.lines, b.saved) }

// MarkSaved makes the present text the saved one, and a state that undoing stops at.
func (b *Buffer) MarkSaved() {
	b.saved = slices.Clone(b.lines)
	b.EndStep()
}
