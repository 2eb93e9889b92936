package buffer

import (
	"slices"
	"strings"
)

// An edit replaces a range, and then puts some anchors on given lines.
type edit struct {
	old    Range
	text   string
	placed []placement
}

// Replace changes a range to text. The selection and the marks follow.
func (b *Buffer) Replace(r Range, text string) {
	if b.Slice(r) != text {
		b.record(edit{old: r, text: text})
	}
}

// Insert replaces the selection with text, and leaves the caret after it.
func (b *Buffer) Insert(text string) {
	b.Group(Alone, func() {
		selected := b.Selected()
		b.MoveTo(selected.End)
		b.Replace(selected, text)
	})
}

// apply is the only way in which the text changes. It returns the edit that reverses e.
func (b *Buffer) apply(e edit) edit {
	first, last := e.old.Start.Line, e.old.End.Line
	head, tail := b.lines[first][:e.old.Start.Offset], b.lines[last][e.old.End.Offset:]
	removed := b.Slice(e.old)

	lines := split(e.text)
	lines[0] = head + lines[0]
	end := len(lines) - 1
	change := Change{e.old, Position{first + end, len(lines[end])}}
	lines[end] += tail
	b.lines = slices.Replace(b.lines, first, last+1, lines...)

	displaced := b.moveAnchors(change, head, tail, e.placed)
	b.selection = Selection{change.Shift(b.selection.Origin), change.Shift(b.selection.Caret)}
	b.version++
	for _, watcher := range b.watchers {
		watcher(change)
	}
	return edit{Range{e.old.Start, change.NewEnd}, removed, displaced}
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
