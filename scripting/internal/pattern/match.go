package pattern

import "strings"

// A Span is the bytes from Start up to End. A position capture, "()", has only a Start.
type Span struct {
	Start, End int
	IsPosition bool
}

// A Search looks for one pattern in one text.
type Search struct {
	// Whole and Captures describe the latest match.
	Whole    Span
	Captures []Span
	Text     string

	pattern   *Pattern
	stepsLeft int
}

const noMatch = -1

// Search prepares to look in text.
func (p *Pattern) Search(text string) *Search {
	return &Search{Text: text, pattern: p, Captures: make([]Span, p.captures)}
}

// Find looks for the first match at or after an offset. It gives up, having
// found nothing, once it has taken more steps than allowed.
func (s *Search) Find(from, allowed int) (found bool, steps int) {
	s.stepsLeft = allowed
	for start := from; start <= len(s.Text) && s.stepsLeft >= 0; start++ {
		if end := s.match(s.pattern.items, start); end != noMatch {
			s.Whole, found = Span{Start: start, End: end}, true
			break
		}
		if s.pattern.Anchored {
			break
		}
	}
	return found && s.stepsLeft >= 0, allowed - s.stepsLeft
}

// match gives where the items end when they start at an offset. Captures need
// no undoing, because a match that succeeds has passed through all of them.
func (s *Search) match(items []item, at int) int {
	for i := range items {
		s.stepsLeft--
		if s.stepsLeft < 0 {
			return noMatch
		}
		switch it := &items[i]; it.kind {
		case optional:
			return s.longestFirst(it, items[i+1:], at, min(at+1, len(s.Text)))
		case greedy:
			return s.longestFirst(it, items[i+1:], at, len(s.Text))
		case lazy:
			return s.shortestFirst(it, items[i+1:], at)
		default:
			at = s.advance(it, at)
			if at == noMatch {
				return noMatch
			}
		}
	}
	return at
}

func (s *Search) accepts(it *item, at int) bool { return at < len(s.Text) && it.set.has(s.Text[at]) }

func (s *Search) longestFirst(it *item, rest []item, start, limit int) int {
	at := start
	for at < limit && it.set.has(s.Text[at]) {
		at++
	}
	for s.stepsLeft -= at - start; at >= start && s.stepsLeft >= 0; at-- {
		if end := s.match(rest, at); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (s *Search) shortestFirst(it *item, rest []item, at int) int {
	for ; s.stepsLeft >= 0; at++ {
		if end := s.match(rest, at); end != noMatch || !s.accepts(it, at) {
			return end
		}
	}
	return noMatch
}

// advance matches an item that can match in only one way.
func (s *Search) advance(it *item, at int) int {
	switch it.kind {
	case openCapture, position:
		s.Captures[it.capture] = Span{Start: at, End: at, IsPosition: it.kind == position}
		return at
	case closeCapture:
		s.Captures[it.capture].End = at
		return at
	case backReference:
		earlier := s.Captures[it.capture]
		text := s.Text[earlier.Start:earlier.End]
		s.stepsLeft -= len(text)
		return offsetIf(!earlier.IsPosition && strings.HasPrefix(s.Text[at:], text), at+len(text))
	case balanced:
		return s.balance(it, at)
	case frontier:
		return offsetIf(!it.set.has(s.byteAt(at-1)) && it.set.has(s.byteAt(at)), at)
	case textEnd:
		return offsetIf(at == len(s.Text), at)
	default:
		return offsetIf(s.accepts(it, at), at+1)
	}
}

func offsetIf(matched bool, at int) int {
	if matched {
		return at
	}
	return noMatch
}

// byteAt is zero outside the text.
func (s *Search) byteAt(at int) byte {
	if at < 0 || at >= len(s.Text) {
		return 0
	}
	return s.Text[at]
}

func (s *Search) balance(it *item, at int) int {
	if at == len(s.Text) || s.Text[at] != it.left {
		return noMatch
	}
	depth := 1
	for at++; at < len(s.Text) && depth > 0; at++ {
		s.stepsLeft--
		switch s.Text[at] {
		case it.right:
			depth--
		case it.left:
			depth++
		}
	}
	return offsetIf(depth == 0, at)
}
