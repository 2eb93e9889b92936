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
func (b *Buffer) Left(p Position) Position {
	switch {
	case p.Offset > 0:
		return Position{p.Line, cellAt(b.lines[p.Line], p.Offset-1).Start}
	case p.Line > 0:
		return b.LineEnd(p.Line - 1)
	default:
		return p
	}
}

// Right is one character after p.
func (b *Buffer) Right(p Position) Position {
	if p == b.LineEnd(p.Line) {
		return b.Clamp(Position{p.Line + 1, 0})
	}
	return Position{p.Line, cellAt(b.lines[p.Line], p.Offset).End}
}

// WordLeft is the start of the word before p.
func (b *Buffer) WordLeft(p Position) Position {
	if p.Offset == 0 {
		return b.Left(p)
	}
	before := strings.TrimRightFunc(b.lines[p.Line][:p.Offset], unicode.IsSpace)
	last, _ := utf8.DecodeLastRuneInString(before)
	return Position{p.Line, len(strings.TrimRightFunc(before, classOf(last)))}
}

// WordRight is the end of the word after p.
func (b *Buffer) WordRight(p Position) Position {
	line := b.lines[p.Line]
	if p.Offset == len(line) {
		return b.Right(p)
	}
	after := strings.TrimLeftFunc(line[p.Offset:], unicode.IsSpace)
	first, _ := utf8.DecodeRuneInString(after)
	return Position{p.Line, len(line) - len(strings.TrimLeftFunc(after, classOf(first)))}
}

// TextStart is the position after a line's indentation.
func (b *Buffer) TextStart(line int) Position { return Position{line, len(Indentation(b.lines[line]))} }

// Home is the start of the line's text or, from there, of the line.
func (b *Buffer) Home(p Position) Position {
	if start := b.TextStart(p.Line); p != start {
		return start
	}
	return Position{p.Line, 0}
}

// WordAt is the word that touches p. It is empty if there is none.
func (b *Buffer) WordAt(p Position) Range { return b.runAround(p, IsWordRune) }

// RunAt is the word that touches p, or else the spaces or signs after it.
func (b *Buffer) RunAt(p Position) Range {
	if word := b.WordAt(p); !word.Empty() {
		return word
	}
	next, _ := utf8.DecodeRuneInString(b.lines[p.Line][p.Offset:])
	return b.runAround(p, classOf(next))
}

func (b *Buffer) runAround(p Position, belongs func(rune) bool) Range {
	line := b.lines[p.Line]
	start := len(strings.TrimRightFunc(line[:p.Offset], belongs))
	return Span(p.Line, start, len(line)-len(strings.TrimLeftFunc(line[p.Offset:], belongs)))
}
