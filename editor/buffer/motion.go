package buffer

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsWordRune reports whether r can be part of a name.
func IsWordRune(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

func isSign(r rune) bool { return !IsWordRune(r) && !unicode.IsSpace(r) }

// classOf returns the test for characters that belong in one run with r.
func classOf(r rune) func(rune) bool {
	switch {
	case IsWordRune(r):
		return IsWordRune
	case unicode.IsSpace(r):
		return unicode.IsSpace
	default:
		return isSign
	}
}

// Indentation returns the spaces and tabs that a line starts with.
func Indentation(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// Left is one character before p.
func (l *Lines) Left(p Position) Position {
	switch {
	case p.Offset > 0:
		return Position{p.Line, cellAt(l.lines[p.Line], p.Offset-1).Start}
	case p.Line > 0:
		return l.LineEnd(p.Line - 1)
	default:
		return p
	}
}

// Right is one character after p.
func (l *Lines) Right(p Position) Position {
	if p == l.LineEnd(p.Line) {
		return l.Clamp(Position{p.Line + 1, 0})
	}
	return Position{p.Line, cellAt(l.lines[p.Line], p.Offset).End}
}

// WordLeft is the start of the word before p.
func (l *Lines) WordLeft(p Position) Position {
	if p.Offset == 0 {
		return l.Left(p)
	}
	before := strings.TrimRightFunc(l.lines[p.Line][:p.Offset], unicode.IsSpace)
	last, _ := utf8.DecodeLastRuneInString(before)
	return Position{p.Line, len(strings.TrimRightFunc(before, classOf(last)))}
}

// WordRight is the end of the word after p.
func (l *Lines) WordRight(p Position) Position {
	line := l.lines[p.Line]
	if p.Offset == len(line) {
		return l.Right(p)
	}
	after := strings.TrimLeftFunc(line[p.Offset:], unicode.IsSpace)
	first, _ := utf8.DecodeRuneInString(after)
	return Position{p.Line, len(line) - len(strings.TrimLeftFunc(after, classOf(first)))}
}

// TextStart is the position after a line's indentation.
func (l *Lines) TextStart(line int) Position { return Position{line, len(Indentation(l.lines[line]))} }

// Home is the start of the line's text or, from there, of the line.
func (l *Lines) Home(p Position) Position {
	if start := l.TextStart(p.Line); p != start {
		return start
	}
	return Position{p.Line, 0}
}

// WordAt is the word that touches p. It is empty if there is none.
func (l *Lines) WordAt(p Position) Range { return l.runAround(p, IsWordRune) }

// RunAt is the word that touches p, or else the spaces or signs after it.
func (l *Lines) RunAt(p Position) Range {
	if word := l.WordAt(p); !word.Empty() {
		return word
	}
	next, _ := utf8.DecodeRuneInString(l.lines[p.Line][p.Offset:])
	return l.runAround(p, classOf(next))
}

func (l *Lines) runAround(p Position, belongs func(rune) bool) Range {
	line := l.lines[p.Line]
	start := len(strings.TrimRightFunc(line[:p.Offset], belongs))
	return Span(p.Line, start, len(line)-len(strings.TrimLeftFunc(line[p.Offset:], belongs)))
}
