package buffer

import (
	"slices"

	"grimoire/editor/undo"
)

// A Run is a kind of edit of which several in a row are undone together.
type Run uint8

// The runs.
const (
	Alone Run = iota
	Typing
	Erasing
	Adjusting
)

// A step is what one undo or redo does: its edits, last first, and then the selection.
type step struct {
	edits         []edit
	before, after Selection
}

type history struct {
	undo.History[step]
	// run is the kind of edit that may still join the last step.
	run Run
	// open collects edits during Group.
	open *step
}

// Group makes one undo step of the edits that a function makes. It joins the
// last step if that is of the same run and the caret has not moved since.
func (b *Buffer) Group(run Run, edits func()) {
	h := &b.history
	if h.open != nil {
		edits()
		return
	}
	s := step{before: b.selection}
	h.open = &s
	edits()
	h.open = nil
	s.after = b.selection

	last := h.Last()
	switch {
	case run != Alone && run == h.run && (last.after == s.before || run == Adjusting):
		last.edits = append(last.edits, s.edits...)
		last.after = s.after
	case len(s.edits) > 0:
		h.Add(s)
		h.run = run
	}
}

// InRun reports whether the last step is of some run, and may still be joined.
func (b *Buffer) InRun(run Run) bool { return b.history.run == run }

// EndStep keeps the next edit from joining the last undo step.
func (b *Buffer) EndStep() { b.history.run = Alone }

func (b *Buffer) record(e edit) {
	b.Group(Alone, func() { b.history.open.edits = append(b.history.open.edits, b.apply(e)) })
}

// CanUndo reports whether Undo would do anything.
func (b *Buffer) CanUndo() bool { return b.history.CanUndo() }

// CanRedo reports whether Redo would do anything.
func (b *Buffer) CanRedo() bool { return b.history.CanRedo() }

// Undo takes back the last step.
func (b *Buffer) Undo() { b.reverse(b.history.Undo()) }

// Redo repeats the step last undone.
func (b *Buffer) Redo() { b.reverse(b.history.Redo()) }

// reverse applies a step, if there is one, and turns it into the step that leads back again.
func (b *Buffer) reverse(s *step) {
	if s == nil {
		return
	}
	back := step{before: s.after, after: s.before}
	for _, e := range slices.Backward(s.edits) {
		back.edits = append(back.edits, b.apply(e))
	}
	b.selection = s.before
	*s = back
	b.EndStep()
}
