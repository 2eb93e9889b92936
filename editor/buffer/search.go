package buffer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Query is text to look for within lines.
type Query struct {
	Text                 string
	MatchCase, WholeWord bool
}

// Find returns the matches in order. They do not overlap.
func (b *Buffer) Find(q Query) []Range { return b.FindInLines(q, 0, len(b.lines)-1) }

// FindInLines is Find for the lines from first to last.
func (b *Buffer) FindInLines(q Query, first, last int) []Range {
	if q.Text == "" {
		return nil
	}
	var matches []Range
	wanted := q.fold(q.Text)
	for line := first; line <= last; line++ {
		text := q.fold(b.lines[line])
		for from := 0; ; {
			i := strings.Index(text[from:], wanted)
			if i < 0 {
				break
			}
			start, end := from+i, from+i+len(wanted)
			if q.WholeWord && !standsAlone(text, start, end) {
				from = start + 1
				continue
			}
			matches = append(matches, Span(line, start, end))
			from = end
		}
	}
	return matches
}

// fold drops letter case, and keeps every character at its offset.
func (q Query) fold(text string) string {
	switch {
	case q.MatchCase:
		return text
	case plainPrefix(text) == len(text):
		return strings.ToLower(text)
	}
	return strings.Map(func(r rune) rune {
		if lower := unicode.ToLower(unicode.ToUpper(r)); utf8.RuneLen(lower) == utf8.RuneLen(r) {
			return lower
		}
		return r
	}, text)
}

func standsAlone(text string, start, end int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:start])
	after, _ := utf8.DecodeRuneInString(text[end:])
	return !IsWordRune(before) && !IsWordRune(after)
}

// FirstFrom returns the index of the first match that starts at or after p, or len(matches).
func FirstFrom(matches []Range, p Position) int {
	i, _ := slices.BinarySearchFunc(matches, p, func(m Range, p Position) int { return m.Start.Compare(p) })
	return i
}

// ReplaceAll replaces every match as one undo step.
func (b *Buffer) ReplaceAll(q Query, text string) {
	b.Group(Alone, func() {
		// One edit a line, since each edit copies its line.
		for matches := b.Find(q); len(matches) > 0; {
			line := matches[len(matches)-1].Start.Line
			first := FirstFrom(matches, Position{line, 0})
			start := matches[first].Start.Offset
			var replaced strings.Builder
			end := start
			for _, match := range matches[first:] {
				replaced.WriteString(b.lines[line][end:match.Start.Offset])
				replaced.WriteString(text)
				end = match.End.Offset
			}
			b.Replace(Span(line, start, end), replaced.String())
			matches = matches[:first]
		}
	})
}
