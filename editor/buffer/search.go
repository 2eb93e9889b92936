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
func (l *Lines) Find(q Query) []Range { return l.FindInLines(q, 0, len(l.lines)-1) }

// FindInLines is Find for the lines from first to last.
func (l *Lines) FindInLines(q Query, first, last int) []Range {
	if q.Text == "" {
		return nil
	}
	var matches []Range
	wanted := q.fold(q.Text)
	for line := first; line <= last; line++ {
		text := q.fold(l.lines[line])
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
