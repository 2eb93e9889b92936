package buffer

import (
	"slices"
	"sort"
	"strings"
)

// Reload changes the text as one undo step. It edits only the lines that
// differ, so that the selection and the marks stay with their text.
func (b *Buffer) Reload(text string) {
	b.Group(Alone, func() { b.patch(0, slices.Clone(b.lines), split(text)) })
}

// patch turns the old lines, which start at a line, into fresh ones. It works
// upward, so that the numbers of the lines still to do hold.
func (b *Buffer) patch(start int, old, fresh []string) {
	for len(old) > 0 && len(fresh) > 0 && old[0] == fresh[0] {
		start++
		old = old[1:]
		fresh = fresh[1:]
	}
	for len(old) > 0 && len(fresh) > 0 && old[len(old)-1] == fresh[len(fresh)-1] {
		old, fresh = old[:len(old)-1], fresh[:len(fresh)-1]
	}
	pairs := landmarks(old, fresh)
	if len(pairs) == 0 {
		paired := min(len(old), len(fresh))
		b.replaceLines(start+paired, start+len(old), fresh[paired:], nil)
		for i := range paired {
			b.rewrite(start+i, fresh[i])
		}
		return
	}
	for _, p := range slices.Backward(pairs) {
		b.patch(start+p.old+1, old[p.old+1:], fresh[p.fresh+1:])
		b.rewrite(start+p.old, fresh[p.fresh])
		old, fresh = old[:p.old], fresh[:p.fresh]
	}
	b.patch(start, old, fresh)
}

// rewrite changes one line and leaves the caret in its column.
func (b *Buffer) rewrite(line int, text string) {
	s := b.selection
	b.Replace(Span(line, 0, len(b.lines[line])), text)
	b.Select(s.Origin, s.Caret)
}

type pair struct{ old, fresh int }

// landmarks pairs the lines that occur once on each side, indentation apart,
// and keeps the most pairs that do not cross.
func landmarks(old, fresh []string) []pair {
	inOld, inFresh := uniqueLines(old), uniqueLines(fresh)
	type link struct {
		pair
		previous *link
	}
	var ends []*link // ends[n] closes the best chain of n+1 pairs
	for i, line := range old {
		line = strings.TrimSpace(line)
		j, found := inFresh[line]
		if !found || j < 0 || inOld[line] < 0 {
			continue
		}
		n := sort.Search(len(ends), func(n int) bool { return ends[n].fresh > j })
		next := &link{pair: pair{i, j}}
		if n > 0 {
			next.previous = ends[n-1]
		}
		ends = slices.Replace(ends, n, min(n+1, len(ends)), next)
	}
	if len(ends) == 0 {
		return nil
	}
	var pairs []pair
	for l := ends[len(ends)-1]; l != nil; l = l.previous {
		pairs = append(pairs, l.pair)
	}
	slices.Reverse(pairs)
	return pairs
}

// uniqueLines maps each line to its index, or to -1 if it is repeated or blank.
func uniqueLines(lines []string) map[string]int {
	indexes := map[string]int{"": -1}
	for i, line := range lines {
		line = strings.TrimSpace(line)
		if _, repeated := indexes[line]; repeated {
			i = -1
		}
		indexes[line] = i
	}
	return indexes
}
