package buffer

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Lines is a text that can be read, measured and searched. Only the Buffer around it changes it.
// It is valid UTF-8 with "\n" line ends, and always has at least one line.
type Lines struct{ lines []string }

func split(text string) []string { return strings.Split(strings.ToValidUTF8(text, "\uFFFD"), "\n") }

// Text returns the whole text.
func (l *Lines) Text() string { return strings.Join(l.lines, "\n") }

// Holds reports whether Text would equal a text, without building it.
func (l *Lines) Holds(text string) bool {
	line := 0
	for other := range strings.SplitSeq(text, "\n") {
		if line == len(l.lines) || l.lines[line] != other {
			return false
		}
		line++
	}
	return line == len(l.lines)
}

// LineCount is one more than the number of line ends.
func (l *Lines) LineCount() int { return len(l.lines) }

// Line returns a line without its end.
func (l *Lines) Line(line int) string { return l.lines[line] }

// LineEnd is the position after a line's last character.
func (l *Lines) LineEnd(line int) Position { return Position{line, len(l.lines[line])} }

// End is the position after all text.
func (l *Lines) End() Position { return l.LineEnd(len(l.lines) - 1) }

// WholeLines is the range of the lines from first to last, with the last one's end if it has one.
func (l *Lines) WholeLines(first, last int) Range {
	return Range{Position{first, 0}, l.Clamp(Position{last + 1, 0})}
}

// Slice returns the text in a range.
func (l *Lines) Slice(r Range) string {
	lines := slices.Clone(l.lines[r.Start.Line : r.End.Line+1])
	lines[len(lines)-1] = lines[len(lines)-1][:r.End.Offset]
	lines[0] = lines[0][r.Start.Offset:]
	return strings.Join(lines, "\n")
}

// Clamp returns the nearest position that exists.
func (l *Lines) Clamp(p Position) Position {
	switch {
	case p.Line < 0:
		return Position{}
	case p.Line >= len(l.lines):
		return l.End()
	}
	line := l.lines[p.Line]
	p.Offset = min(max(p.Offset, 0), len(line))
	for p.Offset < len(line) && !utf8.RuneStart(line[p.Offset]) {
		p.Offset--
	}
	return p
}

// Locate finds the position nearest to a line and column, which count from 1 as in messages.
func (l *Lines) Locate(line, column int) Position {
	line = min(max(line, 1), len(l.lines)) - 1
	for offset := range l.lines[line] {
		column--
		if column <= 0 {
			return Position{line, offset}
		}
	}
	return l.LineEnd(line)
}

// Place is the inverse of Locate.
func (l *Lines) Place(p Position) (line, column int) {
	return p.Line + 1, utf8.RuneCountInString(l.lines[p.Line][:p.Offset]) + 1
}
