package buffer

import "cmp"

// A Position lies between two characters. Line counts from 0, and Offset in bytes from the line's start.
type Position struct{ Line, Offset int }

// Compare orders positions as cmp.Compare does numbers.
func (p Position) Compare(other Position) int {
	return cmp.Or(cmp.Compare(p.Line, other.Line), cmp.Compare(p.Offset, other.Offset))
}

// Before reports whether p comes earlier than other.
func (p Position) Before(other Position) bool { return p.Compare(other) < 0 }

// A Range is the text from Start up to End.
type Range struct{ Start, End Position }

// Span is a range within one line.
func Span(line, start, end int) Range { return Range{Position{line, start}, Position{line, end}} }

// Empty reports whether the range holds no text.
func (r Range) Empty() bool { return r.Start == r.End }

// Touches reports whether p is in the range or at either end.
func (r Range) Touches(p Position) bool { return !p.Before(r.Start) && !r.End.Before(p) }

// Lines returns the first and last line, leaving out a last one of which nothing is in the range.
func (r Range) Lines() (first, last int) {
	if r.End.Line > r.Start.Line && r.End.Offset == 0 {
		return r.Start.Line, r.End.Line - 1
	}
	return r.Start.Line, r.End.Line
}

// A Selection runs from where it was begun to the caret, in either direction.
type Selection struct{ Origin, Caret Position }

// Range puts the selection's ends in order.
func (s Selection) Range() Range {
	if s.Caret.Before(s.Origin) {
		return Range{s.Caret, s.Origin}
	}
	return Range{s.Origin, s.Caret}
}

// A Change says that the text in Old was replaced by text that ends at NewEnd.
type Change struct {
	Old    Range
	NewEnd Position
}

// Shift returns where a position is after the change. Text inserted at the position pushes it on.
func (c Change) Shift(p Position) Position {
	switch {
	case p.Before(c.Old.Start):
		return p
	case p.Before(c.Old.End):
		return c.Old.Start
	case p.Line == c.Old.End.Line:
		return Position{c.NewEnd.Line, c.NewEnd.Offset + p.Offset - c.Old.End.Offset}
	default:
		return Position{p.Line + c.NewEnd.Line - c.Old.End.Line, p.Offset}
	}
}

// ShiftRange shifts both ends of a range.
func (c Change) ShiftRange(r Range) Range { return Range{c.Shift(r.Start), c.Shift(r.End)} }
