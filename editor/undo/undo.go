// Package undo is the history behind Undo and Redo in the code editor, the painter and the designer.
//
// A [History] only keeps steps in order. What a step holds, and how it is applied, is its owner's business:
//
//	if step := history.Undo(); step != nil {
//		text = step.before
//	}
package undo

// A History is a list of steps, of which the first few are done and the rest have been undone.
// The zero value is empty, and counts as saved.
type History[Step any] struct {
	steps []Step
	done  int
	// saved is what done was at the last MarkSaved, or -1 once that state cannot be reached again.
	saved int
}

// Add records a step that has been done, and forgets those that were undone.
func (h *History[Step]) Add(step Step) {
	if h.saved > h.done {
		h.saved = -1
	}
	clear(h.steps[h.done:])
	h.steps = append(h.steps[:h.done], step)
	h.done++
}

// Last returns the step that Undo would, or nil. The caller may change it, to join a further edit to it.
func (h *History[Step]) Last() *Step {
	if !h.CanUndo() {
		return nil
	}
	return &h.steps[h.done-1]
}

// CanUndo reports whether there is a step to undo.
func (h *History[Step]) CanUndo() bool { return h.done > 0 }

// CanRedo reports whether there is a step to redo.
func (h *History[Step]) CanRedo() bool { return h.done < len(h.steps) }

// Undo returns the step that the caller must now take back, or nil if there is none.
func (h *History[Step]) Undo() *Step {
	step := h.Last()
	if step != nil {
		h.done--
	}
	return step
}

// Redo returns the step that the caller must now do again, or nil if there is none.
func (h *History[Step]) Redo() *Step {
	if !h.CanRedo() {
		return nil
	}
	h.done++
	return h.Last()
}

// MarkSaved notes that the file holds the present state.
func (h *History[Step]) MarkSaved() { h.saved = h.done }

// Modified reports whether the steps done differ from those at the last MarkSaved.
func (h *History[Step]) Modified() bool { return h.done != h.saved }
