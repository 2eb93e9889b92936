package buffer

import (
	"math"
	"strings"
)

// editLines calls change for each selected line, as one undo step. A
// selection that began at a line's start still does afterwards.
func (b *Buffer) editLines(change func(line int, text string)) {
	b.Group(Alone, func() {
		before := b.selection
		first, last := b.Selected().Lines()
		for line := first; line <= last; line++ {
			change(line, b.lines[line])
		}
		if before.Origin != before.Caret && before.Origin.Offset == 0 {
			b.selection.Origin = before.Origin
		}
		if before.Origin != before.Caret && before.Caret.Offset == 0 {
			b.selection.Caret = before.Caret
		}
	})
}

// Indent puts unit before each selected line that is not empty.
func (b *Buffer) Indent(unit string) {
	b.editLines(func(line int, text string) {
		if text != "" {
			b.Replace(Span(line, 0, 0), unit)
		}
	})
}

// Outdent moves each selected line left to the previous multiple of unit.
func (b *Buffer) Outdent(unit string) {
	b.editLines(func(line int, text string) {
		indent := Indentation(text)
		b.Replace(Span(line, PreviousStop(indent, unit), len(indent)), "")
	})
}

// PreviousStop is how many bytes of an indentation remain when it loses one level.
func PreviousStop(indent, unit string) int {
	spaces := len(indent) - len(strings.TrimRight(indent, " "))
	if spaces == 0 {
		return max(len(indent)-1, 0)
	}
	if unit == "\t" {
		return len(indent) - (spaces-1)%TabWidth - 1
	}
	return len(indent) - (spaces-1)%len(unit) - 1
}

// ToggleComment starts the selected lines with marker or, if they all do, takes it away.
func (b *Buffer) ToggleComment(marker string) {
	first, last := b.Selected().Lines()
	skipped := func(text string) bool { return first != last && isBlank(text) }
	margin, commented := math.MaxInt, true
	for _, text := range b.lines[first : last+1] {
		if !skipped(text) {
			indent := len(Indentation(text))
			margin = min(margin, indent)
			commented = commented && strings.HasPrefix(text[indent:], marker)
		}
	}
	b.editLines(func(line int, text string) {
		switch indent := len(Indentation(text)); {
		case skipped(text):
		case commented:
			rest := strings.TrimPrefix(text[indent+len(marker):], " ")
			b.Replace(Span(line, indent, len(text)-len(rest)), "")
		default:
			b.Replace(Span(line, margin, margin), marker+" ")
		}
	})
}

// DuplicateLines copies the selected lines below themselves, and selects in the copy.
func (b *Buffer) DuplicateLines() {
	first, last := b.Selected().Lines()
	end := b.LineEnd(last)
	b.shiftingSelection(last-first+1, func() {
		b.Replace(Range{end, end}, "\n"+b.Slice(Range{Position{first, 0}, end}))
	})
}

// DeleteLines removes the selected lines.
func (b *Buffer) DeleteLines() {
	b.Group(Alone, func() {
		first, last := b.Selected().Lines()
		column := b.Column(b.Caret())
		b.replaceLines(first, last+1, nil, nil)
		line := min(first, len(b.lines)-1)
		b.MoveTo(Position{line, OffsetNearest(b.lines[line], float64(column))})
	})
}

// MoveLinesUp swaps the selected lines with the one above.
func (b *Buffer) MoveLinesUp() {
	if first, last := b.Selected().Lines(); first > 0 {
		b.shiftingSelection(-1, func() { b.carryLine(first-1, last) })
	}
}

// MoveLinesDown swaps the selected lines with the one below.
func (b *Buffer) MoveLinesDown() {
	if first, last := b.Selected().Lines(); last+1 < len(b.lines) {
		b.shiftingSelection(1, func() { b.carryLine(last+1, first) })
	}
}

func (b *Buffer) shiftingSelection(lines int, edits func()) {
	b.Group(Alone, func() {
		s := b.selection
		edits()
		b.Select(Position{s.Origin.Line + lines, s.Origin.Offset}, Position{s.Caret.Line + lines, s.Caret.Offset})
	})
}

// carryLine moves one line, with its mark.
func (b *Buffer) carryLine(from, to int) {
	var carried []placement
	for _, a := range b.anchors {
		if a.Line == from {
			carried = append(carried, placement{a, to})
		}
	}
	text := b.lines[from]
	b.replaceLines(from, from+1, nil, nil)
	b.replaceLines(to, to, []string{text}, carried)
}

// replaceLines puts lines in place of those from first up to end. Marks on
// the other lines stay on them, even on blank ones.
func (b *Buffer) replaceLines(first, end int, lines []string, placed []placement) {
	if first == end && len(lines) == 0 {
		return
	}
	e := edit{old: Range{Position{first, 0}, b.Clamp(Position{end, 0})}, text: strings.Join(lines, "\n")}
	separator := "\n"[:min(len(lines), 1)]
	switch {
	case end < len(b.lines):
		e.text += separator
	case first > 0:
		e.old.Start = b.LineEnd(first - 1)
		e.text = separator + e.text
	}
	for _, a := range b.anchors {
		switch {
		case a.Line == deleted:
		case a.Line == first-1:
			placed = append(placed, placement{a, a.Line})
		case a.Line == end:
			placed = append(placed, placement{a, first + len(lines)})
		case a.Line >= first && a.Line < end:
			placed = append(placed, placement{a, deleted})
		}
	}
	e.placed = placed
	b.record(e)
}
