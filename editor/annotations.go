package editor

import (
	"fmt"
	"maps"
	"slices"

	"grimoire/assets/wording"
	"grimoire/editor/buffer"
	"grimoire/editor/language"
	"grimoire/editor/ui"
)

// annotations are what an Assembly shows in the editors at its two sides. Their lines count from 0.
type annotations struct {
	// costs are by present line, and follow the edits. They are nil if the gutter has no column for them.
	costs map[int]language.Cost
	// lit lines answer to the line that is chosen at the other side. They are in order.
	lit []int
	// stale says that the costs are of an earlier text.
	stale bool
	// pointed is the line under the pointer, counted from 1, or 0.
	pointed int
	// These tell the Assembly of a new analysis, and that the caret or the pointer has moved.
	onAnalysis, onCaret, onPointer func()
}

func (a *annotations) follow(change buffer.Change) {
	if a.costs == nil || change.NewEnd.Line == change.Old.End.Line {
		return
	}
	shifted := make(map[int]language.Cost, len(a.costs))
	for _, line := range slices.Sorted(maps.Keys(a.costs)) {
		start := buffer.Position{Line: line}
		if isDeleted := !start.Before(change.Old.Start) && line < change.Old.End.Line; isDeleted {
			continue
		}
		if to := change.Shift(start).Line; shifted[to].Instructions == 0 {
			shifted[to] = a.costs[line]
		}
	}
	a.costs = shifted
}

// present returns where some lines that were compiled stand now, in order.
func (a *annotations) present(compiled []int) (lines []int) {
	for line, cost := range a.costs {
		if slices.Contains(compiled, cost.Line) {
			lines = append(lines, line)
		}
	}
	slices.Sort(lines)
	return lines
}

func (a *annotations) point(line int) {
	moved := line != a.pointed
	a.pointed = line
	notify(moved, a.onPointer)
}

// litInView returns the lit lines of which any part is on screen.
func (a *annotations) litInView(v *viewport) []int {
	first, last := v.visibleLines()
	from, _ := slices.BinarySearch(a.lit, first)
	to, _ := slices.BinarySearch(a.lit, last+1)
	return a.lit[from:max(from, to)]
}

func (a *annotations) washLines(s *layer, v *viewport) {
	for _, line := range a.litInView(v) {
		s.Paint(v.lineBox(line, s.Size().Width), ui.Faded(ui.Selection, 0.55), 0)
	}
}

// dimIfStale veils assembly that came of an earlier text.
func (e *Editor) dimIfStale(s *layer) {
	if e.isListing && e.notes.stale {
		s.Paint(ui.Whole(s.Size()), ui.Faded(ui.Page, 0.55), 0)
	}
}

// costHelp explains the number beside a line.
func (a *annotations) costHelp(line int) language.Help {
	cost, found := a.costs[line]
	if !found {
		return language.Help{}
	}
	help := language.Help{
		Signature: fmt.Sprintf("%d gas", cost.Gas), Note: wording.Count(cost.Instructions, "instruction"),
	}
	if cost.Instructions > 1 {
		help.Doc = "This counts each instruction once, with those of any function that the line calls. " +
			"In a tick, a loop repeats some and a test skips some."
	}
	return help
}
