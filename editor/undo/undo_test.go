package undo

import "testing"

func TestStepsComeBackInOrderUntilANewOneReplacesThem(t *testing.T) {
	var h History[string]
	if h.Undo() != nil || h.Redo() != nil || h.Last() != nil {
		t.Fatal("an empty history has a step")
	}
	h.Add("a")
	h.Add("b")
	if got := *h.Undo() + *h.Undo() + *h.Redo(); got != "baa" {
		t.Errorf("undo, undo and redo gave %q", got)
	}
	h.Add("c")
	if h.CanRedo() {
		t.Error("b can still be redone")
	}
	if got := *h.Undo() + *h.Undo(); got != "ca" || h.CanUndo() {
		t.Errorf("undoing everything gave %q", got)
	}
}

func TestTheSavedStateIsLostWithItsStep(t *testing.T) {
	var h History[string]
	h.Add("a")
	h.MarkSaved()
	h.Undo()
	if !h.Modified() {
		t.Error("unmodified before the saved step")
	}
	h.Redo()
	if h.Modified() {
		t.Error("modified at the saved step")
	}
	h.Undo()
	h.Add("b")
	if !h.Modified() {
		t.Error("another step in its place counts as saved")
	}
}
