// Package diff compares two texts for a reader, and carries a change over to a third.
package diff

import (
	"regexp"
	"strings"

	udiff "github.com/aymanbagabas/go-udiff"
	"github.com/aymanbagabas/go-udiff/lcs"
)

// A Line is one of either text, or of both.
type Line struct {
	Text string
	// Old and New are its numbers in the two texts, from 1. One is 0 if that text lacks it.
	Old, New int
	// Changed has the parts that differ, if it has a like line on the other side.
	Changed []Span
}

// A Span is the bytes of a line from Start to End.
type Span struct{ Start, End int }

// IsAdded reports whether only the new text has the line.
func (l Line) IsAdded() bool { return l.Old == 0 }

// IsRemoved reports whether only the old text has the line.
func (l Line) IsRemoved() bool { return l.New == 0 }

// IsSame reports whether both have it.
func (l Line) IsSame() bool { return l.Old > 0 && l.New > 0 }

func linesOf(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// Of lists all the lines of two texts in order. In each change, those that were removed come first.
func Of(before, after string) (lines []Line) {
	old, fresh := linesOf(before), linesOf(after)
	inOld, inFresh := 0, 0
	end := lcs.Diff{Start: len(old), End: len(old), ReplStart: len(fresh), ReplEnd: len(fresh)}
	for _, change := range append(lcs.DiffLines(old, fresh), end) {
		for ; inOld < change.Start; inOld, inFresh = inOld+1, inFresh+1 {
			lines = append(lines, Line{Text: old[inOld], Old: inOld + 1, New: inFresh + 1})
		}
		removed := len(lines)
		for ; inOld < change.End; inOld++ {
			lines = append(lines, Line{Text: old[inOld], Old: inOld + 1})
		}
		added := len(lines)
		for ; inFresh < change.ReplEnd; inFresh++ {
			lines = append(lines, Line{Text: fresh[inFresh], New: inFresh + 1})
		}
		for i := range min(added-removed, len(lines)-added) {
			markWords(&lines[removed+i], &lines[added+i])
		}
	}
	return lines
}

var word = regexp.MustCompile(`[\pL\pN_]+|\s+|.`)

// markWords leaves alone two lines that have less than half in common.
func markWords(removed, added *Line) {
	const longest = 2000
	if len(removed.Text) > longest || len(added.Text) > longest {
		return
	}
	old, fresh := word.FindAllString(removed.Text, -1), word.FindAllString(added.Text, -1)
	span := func(words []string, from, to int) Span {
		start := len(strings.Join(words[:from], ""))
		return Span{start, start + len(strings.Join(words[from:to], ""))}
	}
	var gone, come []Span
	changed := 0
	for _, change := range lcs.DiffLines(old, fresh) {
		gone = append(gone, span(old, change.Start, change.End))
		come = append(come, span(fresh, change.ReplStart, change.ReplEnd))
		changed += change.End - change.Start + change.ReplEnd - change.ReplStart
	}
	if 2*changed <= len(old)+len(fresh) {
		removed.Changed, added.Changed = gone, come
	}
}

// Count is how many lines were added, and how many removed.
func Count(lines []Line) (added, removed int) {
	for _, line := range lines {
		if line.IsAdded() {
			added++
		} else if line.IsRemoved() {
			removed++
		}
	}
	return added, removed
}

// Carry makes the change from before to after in a text that has since been edited. It fails if both touch one line.
func Carry(before, after, edited string) (string, bool) {
	edits, fits := udiff.Merge(udiff.Lines(before, after), udiff.Lines(before, edited))
	if !fits {
		return edited, false
	}
	merged, err := udiff.Apply(before, edits)
	return merged, err == nil
}
