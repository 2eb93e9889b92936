package buffer

import "slices"

// A Run is a kind of edit of which several in a row are undone together.
type Run uint8

// The runs.
const (
	Alone Run = iota
	Typing
	Erasing
)

// A step is what one undo or redo does: its edits, last first, and then the selection.
type step struct {
	edits         []edit
	before, after Selection
}

type history struct {
	undo, redo []step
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
	h.open, s.after = nil, b.selection

	last := len(h.undo) - 1
	switch {
	case run != Alone && run == h.run && h.undo[last].after == s.before:
		h.undo[last].edits = append(h.undo[last].edits, s.edits...)
		h.undo[last].after = s.after
	case len(s.edits) > 0:
		h.undo = append(h.undo, s)
		h.redo = nil
		h.run = run
	}
}

// EndStep keeps the next edit from joining the last undo step.
func (b *Buffer) EndStep() { b.history.run = Alone }

func (b *Buffer) record(e edit) {
	b.Group(Alone, func() { b.history.open.edits = append(b.history.open.edits, b.apply(e)) })
}

// CanUndo reports whether Undo would do anything.
func (b *Buffer) CanUndo() bool { return len(b.history.undo) > 0 }

// CanRedo reports whether Redo would do anything.
func (b *Buffer) CanRedo() bool { return len(b.history.redo) > 0 }

// Undo takes back the last step.
func (b *Buffer) Undo() { b.travel(&b.history.undo, &b.history.redo) }

// Redo repeats the step last undone.
func (b *Buffer) Redo() { b.travel(&b.history.redo, &b.history.undo) }

func (b *Buffer) travel(from, to *[]step) {
	if len(*from) == 0 {
		return
	}
	s := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	back := step{before: s.after, after: s.before}
	for _, e := range slices.Backward(s.edits) {
		back.edits = append(back.edits, b.apply(e))
	}
	*to = append(*to, back)
	b.selection = s.before
	b.EndStep()
}
